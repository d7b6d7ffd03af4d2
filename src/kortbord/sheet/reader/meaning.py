"""What a table's numbers mean: which game, and points by round or running totals.

Every way to read them is held against the rules and the table's own sums. Exactly one result may
be left: none is a fault, and two are a question that only the sheet's keeper can answer.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product

from kortbord.games import OPTIONS, Rules, make_rules
from kortbord.options import Number, RuleError, Value
from kortbord.sheet.errors import SheetError
from kortbord.sheet.games import SCORERS, check_round
from kortbord.sheet.model import MAX_ROUNDS
from kortbord.sheet.reader.table import Line, Table
from kortbord.sheet.rounds import Points

Rows = tuple[Points, ...]


@dataclass(frozen=True)
class Reading:
    lines: list[Line]
    running: bool = False
    blank_is_unchanged: bool = False

    def steps(self, players: int) -> Iterator[tuple[Line, Points, Points]]:
        """Each line with its round's points, and the totals after it."""
        totals = nothing = (0,) * players
        for index, line in enumerate(self.lines):
            points = nothing if line.is_sum else line.values
            if self.running and not line.is_sum:
                points = tuple(
                    0 if self.blank_is_unchanged and cell.is_nothing else value - total
                    for cell, value, total in zip(line.scores, points, totals, strict=True)
                )
                if index == 0 and points == nothing and len(self.lines) > 1:
                    continue  # Everyone starts on 0.
            totals = tuple(map(sum, zip(totals, points, strict=True)))
            yield line, points, totals

    def rows(self, players: int) -> Rows:
        return tuple(points for line, points, _ in self.steps(players) if not line.is_sum)


def game_of(table: Table) -> str:
    sizes = [size for line in table.rounds if (size := sum(map(abs, line.values)))][:3]
    return next(game for game, scorer in SCORERS.items() if scorer.resembles(sizes))


def rules_for(table: Table, game: str, options: Mapping[str, object]) -> Rules:
    players, allowed = len(table.names), OPTIONS[game]["players"]
    assert isinstance(allowed, Number)
    if not allowed.lowest <= players <= allowed.highest:
        error = SheetError("players_for_game", count=players, names=", ".join(table.names))
        raise error.at(next(cell for cell in table.layout.header if cell.is_name).place)
    try:
        rules = make_rules(game, {"players": players, **options})
    except RuleError as error:
        raise SheetError("bad_rule", fault=error) from None
    if rules.players != players:
        raise SheetError("row_length", count=players, expected=rules.players)
    return rules


def rows_of(table: Table, game: str, options: Mapping[str, object]) -> Rows:
    """The points of each round, or a `SheetError` for the first fault of the likeliest reading."""
    rules = rules_for(table, game, options)
    tally = next((cell for line in table.lines for cell in line.scores if cell.is_tally), None)
    if tally and not SCORERS[game].has_strokes:
        raise tally.fault("not_a_number")
    judged = [(reading, list(_faults(table, reading, rules))) for reading in _readings(table)]
    sound = [reading for reading, faults in judged if not faults]
    if not sound:
        plain = (pair for pair in judged if pair[0].lines is table.lines)
        _, faults = min(plain, key=lambda pair: (len(pair[1]), _unevenness(pair[0], rules)))
        faults[0].fitting_rules = _fitting_rules(table, game, options)
        raise faults[0]
    # Taking an unlabelled last row for the sums is a last resort, except under a single round,
    # where sums look just like a second one.
    if len(table.rounds) > 2:
        sound = [reading for reading in sound if reading.lines is table.lines] or sound
    first, *others = (reading.rows(rules.players) for reading in sound)
    for other in others:
        if other != first:
            differs = (i for i, (a, b) in enumerate(zip(first, other, strict=False)) if a != b)
            line = table.rounds[next(differs, -1)]
            raise SheetError("points_or_totals").at(table.layout.place(line.scores))
    if len(first) > MAX_ROUNDS:
        raise SheetError("too_many_rounds", limit=MAX_ROUNDS)
    return first


def _readings(table: Table) -> Iterator[Reading]:
    yield Reading(table.lines)
    if len(table.rounds) > 1:
        yield Reading(table.lines, running=True)
        if any(cell.is_nothing for line in table.rounds[1:] for cell in line.scores):
            yield Reading(table.lines, running=True, blank_is_unchanged=True)
        *above, last = table.lines
        if not last.is_sum and last.number is None:
            summed = [*above, replace(last, is_sum=True)]
            # Single marks, or a copy of the only round, may just as well be another round.
            is_larger = len(table.rounds) > 2 and max(map(abs, last.values)) > 1
            if is_larger or table.rounds[0].number is not None:
                yield Reading(summed)
                yield Reading(summed, running=True)


def _unevenness(reading: Reading, rules: Rules) -> int:
    """How much the rounds' sums differ, which is little in the reading that was meant."""
    sums = [sum(points) for points in reading.rows(rules.players)] or [0]
    return max(sums) - min(sums)


def _faults(table: Table, reading: Reading, rules: Rules) -> Iterator[SheetError]:
    steps = list(reading.steps(rules.players))
    for line, points, totals in steps:
        if line.is_sum:
            yield from _sum_faults(table, line, totals, steps[-1][2])
            continue
        yield from _column_faults(table, line, points, totals)
        try:
            check_round(rules, table.names, points)
        except SheetError as error:
            if reading.running and points != line.values:
                shown = "; ".join(map(str, points))
                error = SheetError("as_running", points=shown, fault=error.remark)
            yield error.at(table.layout.place(line.scores))


def _sum_faults(table: Table, line: Line, so_far: Points, final: Points) -> Iterator[SheetError]:
    """A row of sums holds the totals so far or, above the rounds, the final ones."""
    expected = final if line is table.lines[0] else so_far
    for name, cell, total in zip(table.names, line.scores, expected, strict=True):
        if cell and not cell.is_formula and cell.value() != total:
            yield cell.fault("wrong_total", name=name, total=total)
            return


def _column_faults(
    table: Table, line: Line, points: Points, totals: Points
) -> Iterator[SheetError]:
    """A column that is no player's must add up the round, the match, or the player beside it."""
    for head, cell, seat in zip(table.sum_headers, line.sums, table.beside, strict=True):
        if cell.is_nothing or cell.is_formula:
            continue
        has_each = len(table.beside) >= len(table.names)
        allowed = (totals[seat],) if has_each and seat >= 0 else ()
        if cell.is_words or cell.value() not in (sum(points), sum(totals), *allowed):
            if head.heading == "sum":
                yield cell.fault("wrong_row_sum", total=(*allowed, sum(line.values))[0])
            else:
                yield cell.fault("no_name")
            return


def _fitting_rules(table: Table, game: str, options: Mapping[str, object]) -> Mapping[str, Value]:
    """The fewest house rules, beyond those given, that would make the table right."""
    variants = {
        name: values for name, values in SCORERS[game].variants.items() if name not in options
    }
    for values in product(*variants.values()):
        extra = {name: v for name, v in zip(variants, values, strict=True) if v is not None}
        rules = rules_for(table, game, {**options, **extra})
        if any(not any(_faults(table, reading, rules)) for reading in _readings(table)):
            return extra
    return {}
