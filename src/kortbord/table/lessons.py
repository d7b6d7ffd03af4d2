"""The prepared deals of the guided rounds. The pupil has seat 0, and no fan is shuffled."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from kortbord.game import IllegalMoveError
from kortbord.match import PlayedRound
from kortbord.options import Value


@dataclass(frozen=True)
class Lesson:
    options: Mapping[str, Value]
    hands: tuple[str, ...]
    moves: tuple[tuple[str, ...], ...]
    """By seat, the passes, plays or draws that its bot makes, in order."""

    def scripted(self, played: PlayedRound, seat: int) -> str | None:
        """The seat's next move in the script, if it has one and that is legal."""
        made = sum(s == seat and not str(move).startswith("arrange") for s, move in played.moves)
        if made >= len(self.moves[seat]):
            return None
        try:
            played.state.apply(seat, self.moves[seat][made])
        except IllegalMoveError:
            return None
        return self.moves[seat][made]


_LESSONS = {
    "svarteper": Lesson(
        options={"deck": "pictures", "picture_pairs": 6},
        hands=("P01a P01b P02a P03a P04a", "P02b X1 P05a P03b", "P04b P05b P06a P06b"),
        moves=((), ("draw 1",), ("draw 0",)),
    ),
    "spardame": Lesson(
        options={"rounds": 1},
        hands=(
            "C2 C5 C9 D4 D8 H3 H6 HA S2 S4 S7 SK SA",
            "C3 C7 CQ D2 D9 DK H2 H8 HJ S3 S8 ST SQ",
            "C4 C8 CK D3 D6 DT DA H4 H9 HQ S5 S9 SJ",
            "C6 CT CJ CA D5 D7 DJ DQ H5 H7 HT HK S6",
        ),
        moves=((), ("pass CQ DK HJ",), ("pass CK DA HQ",), ("pass CA DQ HK",)),
    ),
}


def lesson_for(game: str) -> Lesson:
    return _LESSONS[game]
