"""What the review needs to know of a game. `spardame.py` and `svarteper.py` each fill this in."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, Protocol

from kortbord.app.review import spardame, svarteper
from kortbord.app.review.frames import Frame, Replay
from kortbord.bots.review import Turn
from kortbord.match import PlayedRound


class ReviewGame(Protocol):
    def frames_of(self, played: PlayedRound) -> Iterator[Frame]: ...

    def replay_of(self, start: Any, frames: list[Frame]) -> Replay:
        """The frames, with what a page must know of the round as dealt in order to draw them."""

    def turns_of(self, played: PlayedRound, seat: int) -> list[Turn]:
        """The seat's moves that the coach is to judge; none in a game of pure luck."""


_GAMES: Mapping[str, ReviewGame] = {"svarteper": svarteper, "spardame": spardame}


def game_of(played: PlayedRound) -> ReviewGame:
    return _GAMES[played.start.rules.game]
