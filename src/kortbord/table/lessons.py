"""The prepared deal of a guided round. The pupil has seat 0, and no hand is shuffled."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from kortbord.game import IllegalMoveError
from kortbord.games import Move, game_named
from kortbord.match import PlayedRound
from kortbord.options import Value


@dataclass(frozen=True)
class Lesson:
    options: Mapping[str, Value]
    hands: tuple[str, ...]
    moves: tuple[tuple[str, ...], ...]
    """By seat, the passes, plays or draws that its bot makes, in order."""

    def scripted(self, played: PlayedRound, seat: int) -> Move | None:
        """The seat's next move in the script, if it has one and that is legal."""
        game = game_named(played.start.rules.game)
        made = sum(s == seat and game.is_decision(move) for s, move in played.moves)
        if made >= len(self.moves[seat]):
            return None
        move = game.parse_move(self.moves[seat][made])
        try:
            played.after(seat, move)
        except IllegalMoveError:
            return None
        return move
