"""One finished round of a record: what happened, and which choices cost most."""

from __future__ import annotations

from functools import partial, reduce
from itertools import islice

from kortbord.app.call import Call
from kortbord.app.errors import RefusalError
from kortbord.app.review.frames import Mistake, Replay
from kortbord.app.review.games import game_of
from kortbord.app.review.reading import OneRound, OneSeat, read_round
from kortbord.app.routing import Routes
from kortbord.game import Standing

routes = Routes("records")

_MAX_FRAMES = 2000


@routes("POST", "/api/records/replay", costly=True, upload=True)
async def replay_round(call: Call, body: OneRound) -> Replay:
    """The round trick by trick, or draw by draw, with every hand open."""
    _, played = await read_round(call, body)
    game = game_of(played)
    frames = await call.app.thinking.aside(
        lambda: list(islice(game.frames_of(played), _MAX_FRAMES + 1))
    )
    if len(frames) > _MAX_FRAMES:
        raise RefusalError("review.too_long", status=413, limit=_MAX_FRAMES)
    return game.replay_of(played.start, frames)


@routes("POST", "/api/records/mistakes", upload=True)
async def review_round(call: Call, body: OneSeat) -> list[Mistake]:
    """The seat's few costliest choices in Spardame, in order of play. Svarteper has none."""
    async with call.costly_turn():
        record, played = await read_round(call, body)
    mistakes = game_of(played).mistakes
    if mistakes is None:
        return []
    call.spend("reviews")
    call.spend("all reviews", "")
    match = record.match
    standing = reduce(Standing.after, match.rows[: body.round], match.rules.standing())
    # It takes no costly turn, since the first review may have to wait while the search is compiled.
    return await call.app.thinking.review(partial(mistakes, played, body.seat, standing))
