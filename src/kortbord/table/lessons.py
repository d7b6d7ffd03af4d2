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


# The pupil's side of the Spardame script is in web/scripts/table/spardame/lesson.js.
_LESSONS = {
    "svarteper": Lesson(
        options={"deck": "pictures", "picture_pairs": 6},
        hands=("P01a P02a P01b P03a X1 P04a P05a", "P02b P06a P03b", "P04b P06b P05b"),
        moves=((), ("draw 0",), ()),
    ),
    "spardame": Lesson(
        options={"rounds": 1},
        hands=(
            "C2 C6 C9 CK D9 H2 H4 H7 HQ S3 S4 SK SA",
            "C3 C7 CQ D2 D7 DQ DK H3 HT HJ S2 S9 ST",
            "C5 C8 CA D4 D6 DJ DA H6 H9 HA S5 S6 S8",
            "C4 CT CJ D3 D5 D8 DT H5 H8 HK S7 SJ SQ",
        ),
        moves=(
            (),
            ("pass S9 ST DQ", "play C7", "play C3", "play DK", "play D7", "play HT"),
            ("pass S8 DA HA", "play CA", "play C8", "play D4", "play DJ", "play H6"),
            ("pass SQ C4 H5", "play CT", "play CJ", "play D5", "play D3", "play H8"),
        ),
    ),
}


def lesson_for(game: str) -> Lesson:
    return _LESSONS[game]
