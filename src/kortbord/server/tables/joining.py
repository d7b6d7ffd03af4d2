"""Getting to a table: by its code, or by a link to one seat."""

from __future__ import annotations

import re
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from kortbord.server.errors import RefusalError
from kortbord.server.limits import client_of, limiter
from kortbord.server.services import services
from kortbord.server.tables import wire
from kortbord.server.tables.room import Room
from kortbord.server.tables.rooms import rooms
from kortbord.server.tables.routes import Admission
from kortbord.server.tables.tokens import Device, OptionalToken, digest, new_secret
from kortbord.storage import tables as store
from kortbord.table import decide, seating, waiting
from kortbord.table.commands import Count, Message, Name, Options
from kortbord.table.names import Animal
from kortbord.table.state import Status
from kortbord.table.views import Views

router = APIRouter(tags=["joining"])

_GUESSING_SECONDS = 600
_Attempt = Annotated[
    str | None,
    Field(
        min_length=16,
        max_length=80,
        description="Random and secret. A repeat with the same id gets the same token.",
    ),
]


class Invitation(BaseModel):
    """What a guest sees before joining."""

    table: str
    game: str
    rules: Options
    seats: list[wire.Seat]
    waiting: list[wire.Latecomer]
    status: Status
    locked: bool
    full: bool


class Guest(Message):
    name: Name = ""
    animal: Animal | None = None
    screen: bool = Field(False, description="Take no seat, and see only what is public.")
    wait: bool = Field(False, description="If no seat can be had now, watch until one can.")
    id: _Attempt = None


class SeatWanted(Message):
    player: Count


class SeatKey(Message):
    key: str = Field(max_length=100)


class SeatLink(SeatKey):
    seq: int = Field(description="From this update on, `has_link` says whether it is unused.")


class Claim(SeatKey):
    id: _Attempt = None


@router.get("/api/codes/{code}")
async def look_up_code(request: Request, code: str) -> Invitation:
    """The table that has this code. Wrong guesses are limited."""
    room = await _room_with(request, code)
    await room.ledger.refresh()
    table = room.table
    return Invitation(**Views(table).summary, table=table.id, full=table.is_full)


@router.post("/api/codes/{code}/join")
async def join_table(request: Request, code: str, guest: Guest) -> Admission:
    """Take a seat in the lobby, wait for one, or come as a screen."""
    room = await _room_with(request, code)
    token = _token_for(room, guest.id)
    device, person = digest(token), None if guest.screen else (guest.name, guest.animal)
    if person and guest.wait:
        await room.ledger.submit(lambda d: waiting.wait_for_seat(d, device, *person), device)
    else:
        await room.ledger.submit(lambda d: seating.join(d, device, person), device)
    return Admission(table=room.table.id, token=token)


@router.post("/api/tables/{table_id}/seat-links")
async def make_seat_link(
    request: Request, table_id: str, device: Device, wanted: SeatWanted
) -> SeatLink:
    """A key that moves a seat to another device, once. The link is `/table/ID#seat=KEY`."""
    room, key = await rooms(request).get(table_id), new_secret()
    seq = await room.ledger.submit(
        lambda draft: decide.offer_seat(
            draft, device, wanted.player, digest(key), room.presence.away
        )
    )
    return SeatLink(key=key, seq=seq)


@router.post("/api/tables/{table_id}/claim")
async def claim_seat(
    request: Request, table_id: str, claim: Claim, token: OptionalToken
) -> Admission:
    """Take the seat that a key belongs to. A device that is at the table keeps its token."""
    room = await rooms(request).get(table_id)
    await room.ledger.refresh()
    if token is None or digest(token) not in room.table.company.devices:
        token = _token_for(room, claim.id)
    device, key = digest(token), digest(claim.key)
    await room.ledger.submit(
        lambda draft: seating.claim_seat(draft, device, key), digest(f"{device} {key}")
    )
    return Admission(table=table_id, token=token)


def _token_for(room: Room, attempt: str | None) -> str:
    # Made from the attempt's id, since a token that is stored only as a hash cannot be resent.
    return digest(f"{room.table.id} {attempt}") if attempt else new_secret()


async def _room_with(request: Request, code: str) -> Room:
    shared, client = services(request), client_of(request)
    guesses = limiter(request, "codes", shared.settings.max_wrong_codes, _GUESSING_SECONDS)
    # Paid in advance and given back if right, so that guesses sent all at once count too.
    guesses.spend(client, "refusal.too_many_guesses")
    table_id = None
    if re.fullmatch("[0-9]{6}", code):
        table_id = await shared.database.run(lambda c: store.find(c, code))
    if table_id is None:
        raise RefusalError("refusal.no_such_code", status=404)
    guesses.give_back(client)
    return await rooms(request).get(table_id)
