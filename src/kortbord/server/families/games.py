"""Which tables and sheets count in a family. It takes both the family's secret and the game's."""

from __future__ import annotations

from fastapi import APIRouter, Request
from pydantic import BaseModel
from sqlalchemy import Connection

from kortbord.server.errors import RefusalError
from kortbord.server.services import services
from kortbord.server.tables.rooms import rooms
from kortbord.server.tables.tokens import Device
from kortbord.storage import family_results, sheets

router = APIRouter(prefix="/api/families/{key}", tags=["families"])


class Counted(BaseModel):
    counts: bool


@router.put("/tables/{table_id}", status_code=204)
async def count_table(request: Request, key: str, table_id: str, device: Device) -> None:
    """Count the table's present match, and every rematch."""
    database, room = services(request).database, await rooms(request).get(table_id)
    await room.admitted(device)
    if await database.run(lambda c: family_results.link_table(c, key, table_id)):
        # Link first and then look, so that a match which ends meanwhile is seen by one of the two.
        await room.ledger.refresh()
        if (table := room.ledger.table).status == "over":
            await database.run(lambda c: family_results.table_finished(c, table, only=key))


@router.put("/sheets/{sheet_id}", status_code=204)
async def count_sheet(request: Request, key: str, sheet_id: str) -> None:
    """Count the sheet's match, with any later correction, and every rematch."""

    def link(connection: Connection) -> None:
        kept = sheets.read(connection, sheet_id, lock=True)
        if kept is None:
            raise RefusalError("refusal.not_found", status=404)
        family_results.link_sheet(connection, key, sheet_id)
        family_results.sheet_changed(connection, sheet_id, kept.ledger)

    await services(request).database.run(link)


@router.get("/sheets/{sheet_id}")
async def sheet_counts(request: Request, key: str, sheet_id: str) -> Counted:
    """Whether the sheet counts in this family."""
    database = services(request).database
    return Counted(counts=await database.run(lambda c: family_results.has_sheet(c, key, sheet_id)))


@router.delete("/sheets/{sheet_id}", status_code=204)
async def stop_counting_sheet(request: Request, key: str, sheet_id: str) -> None:
    """Take the sheet and its result out of the family."""
    await services(request).database.run(lambda c: family_results.unlink_sheet(c, key, sheet_id))
