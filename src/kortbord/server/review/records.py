"""Getting a record to look at: from a table, or from a file."""

from __future__ import annotations

import asyncio
from dataclasses import replace

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from kortbord import i18n
from kortbord.record import Player, Record, dumps
from kortbord.server.costly import COSTLY
from kortbord.server.errors import RefusalError
from kortbord.server.pages import language_of, render
from kortbord.server.review.company import animals_for
from kortbord.server.review.reading import read_record
from kortbord.server.tables.rooms import rooms
from kortbord.server.tables.tokens import Device
from kortbord.table.names import Animal

router = APIRouter()

_AREAS = ("review", "coach", "scores")
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


class Seated(BaseModel):
    name: str
    animal: Animal
    bot: str | None


class Opened(BaseModel):
    """A record, and what a page needs to know of it."""

    record: str = Field(description="Its text, as it is saved in a file.")
    game: str
    players: list[Seated]
    seat: int = Field(description="The seat that is most likely the reader's.")
    rows: list[list[int]]
    winners: list[int]
    limit: int | None
    rounds: int | None
    match: int | None = Field(None, description="Its number at the table, from 0.")


def _opened(record: Record, animals: list[Animal], seat: int, number: int | None = None) -> Opened:
    match = record.match
    return Opened(
        record=dumps(record),
        game=match.rules.game,
        players=[
            Seated(name=player.name, animal=animal, bot=player.bot)
            for player, animal in zip(record.players, animals, strict=True)
        ],
        seat=seat,
        rows=[list(row) for row in match.rows],
        winners=list(match.winners),
        limit=match.standing.limit,
        rounds=match.standing.rounds,
        match=number,
    )


@router.get("/api/tables/{table_id}/record", dependencies=COSTLY)
async def record_of_table(
    request: Request, table_id: str, device: Device, match: int | None = None
) -> Opened:
    """The finished rounds of one of the table's matches; by default the last that has any."""
    table = await (await rooms(request).get(table_id)).admitted(device)
    if match not in (None, table.match_number) or not (table.match and table.match.finished):
        played = await rooms(request).matches(table_id)
        # A match that was called off has no finished round.
        finished = (t for t in reversed(played) if t.started.finished)
        table = next((t for t in finished if match in (None, t.match_number)), table)
    if match not in (None, table.match_number) or not (table.match and table.match.finished):
        raise RefusalError("review.nothing_finished", status=409)
    language = language_of(request)
    players = tuple(
        Player(seat.name or i18n.text(language, f"common.animal.{seat.animal}"), seat.level)
        for seat in table.seats
    )
    # The round in progress is left out, since a record holds every hand.
    record = Record(replace(table.match, current=None), players)
    animals = [seat.animal for seat in table.seats]
    own = min(table.company.seats_of(device), default=0)
    return await asyncio.to_thread(_opened, record, animals, own, table.match_number)


@router.post(
    "/api/records/import", dependencies=COSTLY, openapi_extra={"requestBody": {"content": _FILE}}
)
async def open_record_file(request: Request) -> Opened:
    """Check a record file, which is the request's body. Nothing is stored."""
    record = await read_record(request, await request.body())
    own = next((seat for seat, player in enumerate(record.players) if not player.bot), 0)
    return await asyncio.to_thread(_opened, record, animals_for(record.players), own)


@router.get("/table/{table_id}/review", include_in_schema=False)
async def review_page(request: Request, table_id: str) -> Response:
    return render(request, "review.html", areas=_AREAS, table_id=table_id)


@router.get("/record", include_in_schema=False)
async def record_page(request: Request) -> Response:
    return render(request, "review.html", areas=_AREAS, table_id=None)
