"""A link that gives a friend the same deal. Its id is random, and says nothing of the cards."""

from __future__ import annotations

import secrets
import time

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from kortbord.record import Record, dumps
from kortbord.rulebook import our_rules
from kortbord.server.costly import COSTLY
from kortbord.server.errors import RefusalError
from kortbord.server.limits import client_of, limiter
from kortbord.server.pages import language_of, render
from kortbord.server.review.company import alone_among_bots
from kortbord.server.review.reading import OneSeat, read_round
from kortbord.server.review.tables import Sitting, check_playable, lone_round, sit_down
from kortbord.server.services import services
from kortbord.server.tables.routes import Admission
from kortbord.storage import deals as store
from kortbord.storage.retention import MAX_DEALS

router = APIRouter()

_LINKS_PER_HOUR = 120


class Link(BaseModel):
    """The page is /deal/ and this id."""

    deal: str


@router.post("/api/records/deals", status_code=201, dependencies=COSTLY)
async def share_deal(request: Request, asked: OneSeat) -> Link:
    """Keep a round's deal, so that others can play it from that seat."""
    record, played = await read_round(request, asked)
    check_playable(match := lone_round(played))
    limiter(request, "deals", _LINKS_PER_HOUR, 3600).spend(client_of(request))
    shared, now = services(request), time.time()
    text, points = dumps(Record(match, record.players)), played.state.points[asked.seat]
    deal = store.Deal(secrets.token_hex(8), text, asked.seat, points, now)
    await shared.database.run(lambda connection: store.add(connection, deal, MAX_DEALS))
    return Link(deal=deal.id)


@router.post("/api/deals/{deal_id}/tables", status_code=201, dependencies=COSTLY)
async def play_deal(request: Request, deal_id: str, asked: Sitting) -> Admission:
    """A table against bots, with the shared deal."""
    deal, record = await _find(request, deal_id)
    seats = alone_among_bots(record.players, deal.seat, asked.person)
    return await sit_down(request, record.match, seats, asked.pace)


@router.get("/deal/{deal_id}", include_in_schema=False)
async def deal_page(request: Request, deal_id: str) -> Response:
    deal, record = await _find(request, deal_id)
    return render(
        request,
        "deal.html",
        deal_id=deal.id,
        game=record.match.rules.game,
        name=record.players[deal.seat].name,
        points=deal.points,
        rules=our_rules(record.match.rules, language_of(request)),
    )


async def _find(request: Request, deal_id: str) -> tuple[store.Deal, Record]:
    deal = await services(request).database.run(lambda connection: store.get(connection, deal_id))
    if deal is None:
        raise RefusalError("review.no_such_deal", status=404)
    return deal, deal.decoded()
