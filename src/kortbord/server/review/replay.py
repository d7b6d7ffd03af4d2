"""One finished round of a record: what happened, and which choices cost most."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, reduce
from itertools import islice
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from kortbord import spardame, svarteper
from kortbord.game import Standing
from kortbord.match import PlayedRound
from kortbord.server.costly import COSTLY, costly_turn
from kortbord.server.errors import RefusalError
from kortbord.server.limits import client_of, limiter
from kortbord.server.review.frames import Frame, frames_of
from kortbord.server.review.reading import OneRound, OneSeat, read_round

router = APIRouter()

_MAX_FRAMES = 2000
_REVIEWS_PER_MINUTE = 30
_REVIEWS_PER_MINUTE_IN_ALL = 45

# A thread of its own, so that a review never holds up a bot's move. It takes no costly
# turn, since the first one may have to wait while the search is compiled.
_COACH = ThreadPoolExecutor(1, "reviewing")


class Replay(BaseModel):
    frames: list[Frame]
    dealer: int
    pass_offset: int = Field(default=0, description="How many seats to the left the pass went.")
    svartepers: Sequence[str] = []
    pictures: bool = Field(
        default=False, description="Whether the X cards are drawn as the black cat."
    )


class Mistake(BaseModel):
    """A choice that cost points, judged by what the seat could know at the time."""

    move: int = Field(description="How many of the round's moves came before it.")
    played: Sequence[str]
    better: Sequence[str]
    saved: float = Field(description="Expected points.")
    reason: str = Field(description="The key of a text in the area `coach`.")
    details: dict[str, Any]


@router.post("/api/records/replay", dependencies=COSTLY)
async def replay_round(request: Request, asked: OneRound) -> Replay:
    """The round trick by trick, or draw by draw, with every hand open."""
    _, played = await read_round(request, asked)
    frames = await asyncio.to_thread(lambda: list(islice(frames_of(played), _MAX_FRAMES + 1)))
    if len(frames) > _MAX_FRAMES:
        raise RefusalError("review.too_long", status=413, limit=_MAX_FRAMES)
    start = played.start
    replay = Replay(frames=frames, dealer=start.dealer)
    if isinstance(start, svarteper.Round):
        replay.svartepers = start.rules.svarteper_cards
        replay.pictures = start.rules.deck == "pictures"
    else:
        replay.pass_offset = start.rules.pass_offset(start.number)
    return replay


@router.post("/api/records/mistakes")
async def review_round(request: Request, asked: OneSeat) -> list[Mistake]:
    """The seat's few costliest choices in Spardame, in order of play. Svarteper has none."""
    async with costly_turn(request):
        record, played = await read_round(request, asked)
    if not isinstance(played.start, spardame.Round):
        return []
    limiter(request, "reviews", _REVIEWS_PER_MINUTE, 60).spend(client_of(request))
    limiter(request, "all reviews", _REVIEWS_PER_MINUTE_IN_ALL, 60).spend("")
    match = record.match
    standing = reduce(Standing.after, match.rows[: asked.round], match.rules.standing())
    return await asyncio.wrap_future(_COACH.submit(_mistakes, played, asked.seat, standing))


@lru_cache(maxsize=128)
def _mistakes(played: PlayedRound, seat: int, standing: Standing) -> list[Mistake]:
    from kortbord.bots.review import review

    assert isinstance(played.start, spardame.Round)
    moves = [(mover, str(move)) for mover, move in played.moves]
    return [
        Mistake(
            move=found.index,
            played=found.played,
            better=found.better.cards,
            saved=found.saved,
            reason=found.better.reason,
            details=dict(found.better.details),
        )
        for found in review(played.start, moves, seat, standing)
    ]
