"""The ways to read a table's lines: as points or running totals, and which of them are sums."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from kortbord.sheet.reader.table import Line, Table
from kortbord.sheet.rounds import Points


class Step(NamedTuple):
    line: Line
    points: Points
    """All zero for a line of sums."""


@dataclass(frozen=True)
class Reading:
    key: str
    lines: list[Line]
    is_last_resort: bool = False
    """Whether it counts only when no plainer reading fits."""
    running: bool = False
    blank_is_unchanged: bool = False
    repeats_are_unplayed: bool = False
    """A spreadsheet's running totals stand still through the rounds that are not played yet."""

    @cached_property
    def steps(self) -> list[Step]:
        """Each line with its round's points, less the rounds at the end that were never played."""
        steps = []
        totals = nothing = (0,) * (len(self.lines[0].scores) if self.lines else 0)
        for index, (line, _) in enumerate(_played([Step(one, one.values) for one in self.lines])):
            points = nothing if line.is_sum else self._points(line, totals)
            if self.running and index == 0 and not line.is_sum and _is_empty(line, points):
                continue  # Everyone starts on 0.
            totals = tuple(map(sum, zip(totals, points, strict=True)))
            steps.append(Step(line, points))
        return _played(steps) if self.repeats_are_unplayed else steps

    @cached_property
    def rounds(self) -> list[Step]:
        return [step for step in self.steps if not step.line.is_sum]

    @property
    def rows(self) -> tuple[Points, ...]:
        return tuple(step.points for step in self.rounds)

    @property
    def unplayed(self) -> int:
        """How many rounds at the end were left out."""
        last = self.rounds[-1].line if self.rounds else None
        rounds = [line for line in self.lines if not line.is_sum]
        return next((n for n, line in enumerate(reversed(rounds)) if line is last), len(rounds))

    def _points(self, line: Line, totals: Points) -> Points:
        if not self.running:
            return line.values
        return tuple(
            0 if cell.problem or (self.blank_is_unchanged and cell.is_nothing) else value - total
            for cell, value, total in zip(line.scores, line.values, totals, strict=True)
        )


def _played(steps: list[Step]) -> list[Step]:
    """Without the empty rounds at the end, and any empty subtotals among them."""
    played = (i for i, (line, points) in enumerate(steps) if not _is_empty(line, points))
    last = max((index for index in played if not steps[index].line.is_sum), default=-1)
    sums = [step for step in steps[last + 1 :] if step.line.is_sum]
    return steps[: last + 1] + [step for step in sums if len(sums) == 1 or any(step.line.values)]


def _is_empty(line: Line, points: Points) -> bool:
    return not (any(points) or line.is_kept or line.problem)


def readings_of(table: Table) -> Iterator[Reading]:
    """Every way to read the table, the plainest first."""
    lines, rounds = table.lines, table.rounds
    yield Reading("points", lines)
    if len(rounds) < 2 or table.layout.only_marks:
        return
    yield from _running("running", lines, is_last_resort=False)
    bases = {"": lines}
    if _may_end_in_sums(table):
        bases["-summed"] = summed = _with_sums(lines, lambda _, line: line is lines[-1])
        # Under a single round, sums look just like a second one, and that must be asked.
        yield Reading("points-summed", summed, is_last_resort=len(rounds) > 2)
        yield from _running("running-summed", summed, is_last_resort=len(rounds) > 2)
    if len(rounds) < 3:
        return
    if any(line.number is not None for line in rounds):
        yield Reading("subtotals", _with_sums(lines, lambda _, line: line.number is None), True)
        return
    for ending, base in bases.items():
        # It takes two lines of totals to make a pattern. Many write none under the first round.
        if len(rounds) > 3:
            yield Reading(f"subtotals{ending}", _with_sums(base, lambda n, _: n % 2 == 1), True)
        if len(rounds) > 4:
            from_second = _with_sums(base, lambda n, _: n > 0 and n % 2 == 0)
            yield Reading(f"subtotals-later{ending}", from_second, True)


def _running(key: str, lines: list[Line], is_last_resort: bool) -> Iterator[Reading]:
    reading = Reading(key, lines, is_last_resort, running=True)
    yield reading
    if any(cell.is_nothing for line in lines[1:] if not line.is_sum for cell in line.scores):
        yield replace(reading, key=f"{key}-blanks", blank_is_unchanged=True)
    if reading.rounds and not any(reading.rounds[-1].points):
        yield replace(reading, key=f"{key}-ahead", is_last_resort=True, repeats_are_unplayed=True)


def _may_end_in_sums(table: Table) -> bool:
    last, rounds = table.lines[-1], table.rounds
    if last.is_sum or last.number is not None or not any(last.values):
        return False
    # Single marks, or a copy of the only round, may just as well be another round.
    stands_out = max(map(abs, last.values)) > 1 or not any(rounds[-2].values)
    return rounds[0].number is not None or (len(rounds) > 2 and stands_out)


def _with_sums(lines: list[Line], is_sum: Callable[[int, Line], bool]) -> list[Line]:
    """The lines, with more of them as sums. `is_sum` gets each round, and its place among them."""
    rounds = (line for line in lines if not line.is_sum)
    chosen = {id(line) for index, line in enumerate(rounds) if is_sum(index, line)}
    return [replace(line, is_sum=True) if id(line) in chosen else line for line in lines]
