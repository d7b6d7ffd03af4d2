"""Starting, reading, editing and following a sheet. Whoever has its id may do all of it."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Body, Request, WebSocket
from pydantic import BaseModel, Field

from kortbord.server.errors import RefusalError, as_refusal
from kortbord.server.limits import client_of, limiter
from kortbord.server.services import services
from kortbord.server.sheets.access import count_new_sheet, create, found, read, refusals
from kortbord.server.sheets.edits import Edit, NewSheet
from kortbord.server.sheets.state import SheetState, state_of
from kortbord.server.sockets import guarded_socket
from kortbord.sheet.ledger import Ledger
from kortbord.storage import sheets
from kortbord.storage.errors import DamagedError

router = APIRouter(prefix="/api/sheets", tags=["sheets"])

_EDITS_A_MINUTE = 600


class SheetMade(BaseModel):
    sheet: str = Field(description="Its id. The page is /sheet/ID.")


class Edited(BaseModel):
    row: str | None = Field(description="The row concerned: another's, if they entered it first.")
    sheet: SheetState


def _topic(sheet_id: str) -> str:
    return f"sheet:{sheet_id}"


@router.post("", status_code=201)
async def start_sheet(request: Request, new: NewSheet) -> SheetMade:
    with refusals(request):
        ledger = new.ledger()
    return SheetMade(sheet=await create(request, ledger))


@router.get("/{sheet_id}")
async def get_sheet(request: Request, sheet_id: str) -> SheetState:
    """The sheet now. The WebSocket at `/live` under this path sends it again on every change."""
    return state_of(await read(request, sheet_id))


@router.post("/{sheet_id}/edits")
async def edit_sheet(
    request: Request, sheet_id: str, edit: Annotated[Edit, Body(discriminator="type")]
) -> Edited:
    """Make one edit. It is stored before it is answered; 409 means that another came first."""
    limiter(request, "sheet edits", _EDITS_A_MINUTE, 60).spend(client_of(request))
    shared = services(request)

    def once(ledger: Ledger) -> Ledger:
        return edit.apply(ledger) if ledger.row_of(edit.id) is None else ledger

    with refusals(request):
        kept = found(await shared.database.run(lambda c: sheets.change(c, sheet_id, once)))
    shared.hub.wake(_topic(sheet_id))
    return Edited(row=kept.ledger.row_of(edit.id) or None, sheet=state_of(kept))


@router.post("/{sheet_id}/rematch")
async def rematch_sheet(request: Request, sheet_id: str) -> SheetMade:
    """An empty sheet with the same players and rules. All who ask get the same one."""
    count_new_sheet(request)
    shared = services(request)
    most = shared.settings.max_tables
    with refusals(request):
        following = found(await shared.database.run(lambda c: sheets.rematch(c, sheet_id, most)))
    shared.hub.wake(_topic(sheet_id))
    return SheetMade(sheet=following)


@router.delete("/{sheet_id}", status_code=204)
async def delete_sheet(request: Request, sheet_id: str) -> None:
    shared = services(request)
    await shared.database.run(lambda c: sheets.remove(c, sheet_id))
    shared.hub.wake(_topic(sheet_id))


@router.websocket("/{sheet_id}/live")
async def follow_sheet(websocket: WebSocket, sheet_id: str) -> None:
    shared = services(websocket)
    sent = 0

    async def refresh() -> None:
        nonlocal sent
        try:
            found(sheet_id if sheet_id.isalnum() else None)
            if await shared.database.run(lambda c: sheets.version_of(c, sheet_id)) != sent:
                kept = found(await shared.database.run(lambda c: sheets.read(c, sheet_id)))
                sent = kept.version
                socket.send(state_of(kept).model_dump_json())
        except (RefusalError, DamagedError) as error:
            socket.refuse(as_refusal(error))

    async with (
        guarded_socket(websocket) as socket,
        shared.hub.following(_topic(sheet_id), refresh),
    ):
        async for _ in socket:
            pass  # Only pings come this way, and the socket answers those itself.
