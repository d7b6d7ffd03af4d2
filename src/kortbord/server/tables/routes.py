"""Opening a table, looking at it, and asking for a hint."""

from __future__ import annotations

from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from kortbord import spardame
from kortbord.bots import coach
from kortbord.match import Match
from kortbord.server.limits import client_of, limiter
from kortbord.server.pages import render
from kortbord.server.services import services
from kortbord.server.tables import wire
from kortbord.server.tables.rooms import rooms
from kortbord.server.tables.tokens import Device, digest, new_secret
from kortbord.server.tables.updates import Viewer
from kortbord.table.errors import TableError
from kortbord.table.opening import Setup
from kortbord.table.views import Views

router = APIRouter(tags=["tables"])

_AREAS = ("table", "illegal", "coach", "lobby", "person", "rules_form", "lesson", "scores")


class Admission(BaseModel):
    """A device's place at a table. The token is shown only this once."""

    table: str
    token: str


class Hint(BaseModel):
    cards: list[str]
    reason: str
    details: dict[str, Any]


async def new_table(request: Request, setup: Setup, match: Match | None = None) -> Admission:
    """Open a table for the client that asks, new or from a match that is played on."""
    tables_per_hour = services(request).settings.max_tables_per_hour
    opened = limiter(request, "tables", tables_per_hour, 3600)
    opened.spend(client_of(request), "refusal.too_many_tables")
    token = new_secret()
    table = await rooms(request).open(digest(token), setup, match)
    return Admission(table=table.id, token=token)


@router.post("/api/tables", status_code=201)
async def open_table(request: Request, setup: Setup) -> Admission:
    """Open a table."""
    return await new_table(request, setup)


@router.get("/api/tables/{table_id}", response_model=wire.Update)
async def look_at_table(
    request: Request, table_id: str, device: Device, seat: int | None = None
) -> Response:
    """The table as it stands, from one of the device's seats or as a spectator."""
    room = await rooms(request).get(table_id)
    table = await room.admitted(device)
    viewer = Viewer.at(table.company, device, seat)
    if seat is not None:
        room.heard_from(device)
    update = viewer.update(Views(table), (), fresh=True)
    return Response(orjson.dumps(update), media_type="application/json")


@router.get("/api/tables/{table_id}/hint")
async def ask_for_hint(request: Request, table_id: str, device: Device, seat: int) -> Hint:
    """The coach's choice of pass or play in Spardame, made from this seat's view alone."""
    table = await (await rooms(request).get(table_id)).admitted(device)
    table.company.check_own(device, seat)
    match = table.started
    view = match.round.view(seat)
    if not table.company.hints or not isinstance(view, spardame.View):
        raise TableError("no_hints")
    limiter(request, "hints", 120, 60).spend(device)
    hint = await rooms(request).thinker.think(
        lambda effort: coach.hint(view, match.standing, effort=effort)
    )
    return Hint(cards=list(hint.cards), reason=hint.reason, details=dict(hint.details))


@router.get("/table/{table_id}", include_in_schema=False)
async def table_page(request: Request, table_id: str) -> Response:
    return render(request, "table.html", areas=_AREAS, table_id=table_id)
