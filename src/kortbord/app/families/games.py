"""Which tables and sheets count in a family. It takes both the family's secret and the game's."""

from __future__ import annotations

from pydantic import BaseModel

from kortbord.app.call import Call
from kortbord.app.errors import RefusalError
from kortbord.app.families import counting
from kortbord.app.routing import Routes
from kortbord.app.sheets import keeping as sheets
from kortbord.app.store.port import Transaction

routes = Routes("families", prefix="/api/families/{key}")


class Counted(BaseModel):
    counts: bool


@routes("PUT", "/tables/{table_id}", status=204)
async def count_table(call: Call, key: str, table_id: str, device: str) -> None:
    """Count the table's present match, and every rematch."""
    store, room = call.app.store, await call.app.rooms.get(table_id)
    await room.admitted(device)
    if await store.run(
        lambda t: t.lock_table(table_id) and counting.link(t, key, "tables", table_id)
    ):
        # Link first and then look, so that a match which ends meanwhile is seen by one of the two.
        await room.ledger.refresh()
        if (table := room.ledger.table).status == "over":
            now = call.app.clock.time()
            await store.run(lambda t: counting.table_finished(t, table, now, only=key))


@routes("PUT", "/sheets/{sheet_id}", status=204)
async def count_sheet(call: Call, key: str, sheet_id: str) -> None:
    """Count the sheet's match, with any later correction, and every rematch."""

    now = call.app.clock.time()

    def link(transaction: Transaction) -> None:
        kept = sheets.find(transaction, sheet_id, lock=True)
        if kept is None:
            raise RefusalError("refusal.not_found", status=404)
        counting.link(transaction, key, "sheets", sheet_id)
        counting.sheet_changed(transaction, sheet_id, kept.shared, now)

    await call.app.store.run(link)


@routes("GET", "/sheets/{sheet_id}")
async def sheet_counts(call: Call, key: str, sheet_id: str) -> Counted:
    """Whether the sheet counts in this family."""
    keys = await call.app.store.run(lambda t: t.families_of("sheets", sheet_id, lock=False))
    return Counted(counts=key in keys)


@routes("DELETE", "/sheets/{sheet_id}", status=204)
async def stop_counting_sheet(call: Call, key: str, sheet_id: str) -> None:
    """Take the sheet and its result out of the family."""
    await call.app.store.run(lambda t: counting.unlink_sheet(t, key, sheet_id))
