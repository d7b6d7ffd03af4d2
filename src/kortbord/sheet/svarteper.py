"""Svarteper on paper: a mark for each who is left with a Svarteper."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from kortbord.options import Value
from kortbord.sheet.errors import SheetError
from kortbord.sheet.rounds import Board, Points, Seats, Taken
from kortbord.svarteper import Round, Rules

_MOST_MARKS = 12  # In one of a file's first rows, which may hold running totals.
_LONGEST_MATCH = 99


@dataclass(frozen=True)
class SvarteperScorer:
    rules: Rules

    variants: ClassVar[Mapping[str, tuple[Value, ...]]] = {"svartepers": (None, 2, 3)}
    has_strokes: ClassVar[bool] = True
    counting = None

    @staticmethod
    def resembles(sizes: Sequence[int]) -> bool:
        return 2 * sum(size <= _MOST_MARKS for size in sizes) > len(sizes)

    @staticmethod
    def length_for(rounds: int) -> Mapping[str, Value]:
        return {"rounds": min(rounds, _LONGEST_MATCH)}

    @property
    def board(self) -> Board:
        return "svarteper"

    @property
    def most_losers(self) -> int:
        return self.rules.svartepers

    def passes(self, rounds: int) -> None:
        return None

    def check(self, names: Sequence[str], points: Points) -> None:
        for name, mark in zip(names, points, strict=True):
            if mark not in (0, 1):
                raise SheetError("one_mark", name=name, value=mark)
        if not any(points):
            raise SheetError("no_loser")
        if sum(points) > self.rules.svartepers:
            raise SheetError("many_losers", losers=sum(points), count=self.rules.svartepers)

    def points_for(self, taken: Taken) -> Points:
        raise SheetError("no_loser")

    def explains(self, taken: Taken, points: Points) -> bool:
        return False

    def caught(self, points: Points, taken: Taken | None) -> Seats:
        return tuple(seat for seat, marks in enumerate(points) if marks > 0)

    def caught_in(self, played: Round) -> Seats:
        return self.caught(played.points, None)
