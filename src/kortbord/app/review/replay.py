"""One finished round of a record: what happened, and which choices cost most."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial, reduce
from itertools import islice
from typing import Any

from pydantic import BaseModel, Field

from kortbord import spardame, svarteper
from kortbord.app.call import Call
from kortbord.app.errors import RefusalError
from kortbord.app.review.frames import Frame, frames_of
from kortbord.app.review.reading import OneRound, OneSeat, read_round
from kortbord.app.routing import Routes
from kortbord.game import Standing
from kortbord.match import PlayedRound

routes = Routes("records")

_MAX_FRAMES = 2000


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


@routes("POST", "/api/records/replay", costly=True, upload=True)
async def replay_round(call: Call, body: OneRound) -> Replay:
    """The round trick by trick, or draw by draw, with every hand open."""
    _, played = await read_round(call, body)
    frames = await call.app.thinking.aside(lambda: list(islice(frames_of(played), _MAX_FRAMES + 1)))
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


@routes("POST", "/api/records/mistakes", upload=True)
async def review_round(call: Call, body: OneSeat) -> list[Mistake]:
    """The seat's few costliest choices in Spardame, in order of play. Svarteper has none."""
    async with call.costly_turn():
        record, played = await read_round(call, body)
    if not isinstance(played.start, spardame.Round):
        return []
    call.spend("reviews")
    call.spend("all reviews", "")
    match = record.match
    standing = reduce(Standing.after, match.rows[: body.round], match.rules.standing())
    # It takes no costly turn, since the first review may have to wait while the search is compiled.
    return await call.app.thinking.review(partial(_mistakes, played, body.seat, standing))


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
