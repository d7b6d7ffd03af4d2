"""Which rounds a table's rules can produce, and what is off with the others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from kortbord import spardame, svarteper
from kortbord.cards import Card
from kortbord.game import is_seat
from kortbord.games import Rules
from kortbord.sheet.errors import SheetError
from kortbord.spardame.rules import ACE_OF_HEARTS, DIAMOND_JACK, QUEEN
from kortbord.spardame.scoring import PENALTY_CARDS, card_points, points_in, score

Points = tuple[int, ...]

PLAIN_HEARTS = tuple(sorted(PENALTY_CARDS - {QUEEN, ACE_OF_HEARTS}))


@dataclass(frozen=True)
class Taken:
    """Who took the cards that count in a round of Spardame."""

    queen: int
    ace: int
    hearts: tuple[int, ...]
    """How many hearts each seat took, not counting the ace."""
    jack: int | None = None

    def points(self, rules: spardame.Rules) -> Points:
        seats = (self.queen, self.ace, *([self.jack] if rules.diamond_jack else []))
        if len(self.hearts) != rules.players or not all(is_seat(s, rules.players) for s in seats):
            raise SheetError("cards_missing")
        if min(self.hearts) < 0 or sum(self.hearts) != len(PLAIN_HEARTS):
            raise SheetError("heart_count", sum=sum(self.hearts), expected=len(PLAIN_HEARTS))
        left = iter(PLAIN_HEARTS)
        cards = [[next(left) for _ in range(count)] for count in self.hearts]
        for seat, card in ((self.queen, QUEEN), (self.ace, ACE_OF_HEARTS)):
            cards[seat].append(card)
        if rules.diamond_jack and self.jack is not None:
            cards[self.jack].append(DIAMOND_JACK)
        return score(rules, cards)


def round_sum(rules: spardame.Rules) -> int:
    """What a round without a slam adds up to."""
    return points_in(rules, (*PENALTY_CARDS, DIAMOND_JACK))


def slam_points(rules: spardame.Rules, seat: int) -> Points:
    """The round in which a seat takes every heart and the queen, before the jack is counted."""
    return score(rules, [PENALTY_CARDS if s == seat else () for s in range(rules.players)])


def ways_to(rules: spardame.Rules, points: Points) -> Iterator[Taken]:
    """Every way the cards can have fallen to give these points."""
    seats = range(rules.players)
    for jack in _jack_seats(rules):
        for seat in seats if rules.slam != "off" else ():
            hearts = tuple(len(PLAIN_HEARTS) * (s == seat) for s in seats)
            if (slam := Taken(seat, seat, hearts, jack)).points(rules) == points:
                yield slam
    yield from (taken for taken in _plain_ways(rules, points) if not _is_slam(rules, taken))


def check_round(rules: Rules, names: Sequence[str], points: Points) -> None:
    """Raise a `SheetError` that says what is off, unless the rules can produce the round."""
    if len(points) != rules.players:
        raise SheetError("row_length", count=len(points), expected=rules.players)
    if isinstance(rules, svarteper.Rules):
        _check_marks(rules, names, points)
    elif not any(ways_to(rules, points)):
        raise _what_is_off(rules, names, points)


def _check_marks(rules: svarteper.Rules, names: Sequence[str], marks: Points) -> None:
    for name, mark in zip(names, marks, strict=True):
        if mark not in (0, 1):
            raise SheetError("one_mark", name=name, value=mark)
    if not any(marks):
        raise SheetError("no_loser")
    if sum(marks) > rules.svartepers:
        raise SheetError("many_losers", losers=sum(marks), count=rules.svartepers)


def _jack_seats(rules: spardame.Rules) -> Sequence[int | None]:
    return range(rules.players) if rules.diamond_jack else (None,)


def _is_slam(rules: spardame.Rules, taken: Taken) -> bool:
    has_all = taken.queen == taken.ace and taken.hearts[taken.queen] == len(PLAIN_HEARTS)
    return has_all and rules.slam != "off"


def _plain_ways(rules: spardame.Rules, points: Points) -> Iterator[Taken]:
    """The ways to these points when every card counts as usual."""
    heart = card_points(rules, PLAIN_HEARTS[0])
    if sum(points) != round_sum(rules) or any(value % heart for value in points):
        return
    seats = range(rules.players)
    for queen, ace, jack in product(seats, seats, _jack_seats(rules)):
        rest = list(points)
        held: tuple[tuple[int | None, Card], ...]
        held = ((queen, QUEEN), (ace, ACE_OF_HEARTS), (jack, DIAMOND_JACK))
        for seat, card in held:
            if seat is not None:
                rest[seat] -= card_points(rules, card)
        if min(rest) >= 0:
            yield Taken(queen, ace, tuple(value // heart for value in rest), jack)


def _what_is_off(rules: spardame.Rules, names: Sequence[str], points: Points) -> SheetError:
    if slam := next(_plain_ways(rules, points), None):
        right = ", ".join(map(str, slam.points(rules)))
        return SheetError("is_slam", name=names[slam.queen], points=right)
    if sum(points) != round_sum(rules):
        reason = "wrong_sum" if rules.slam == "off" else "wrong_sum_or_slam"
        return SheetError(reason, sum=sum(points), expected=round_sum(rules))
    heart = card_points(rules, PLAIN_HEARTS[0])
    for name, value in zip(names, points, strict=True):
        if value % heart:
            return SheetError("not_a_step", name=name, value=value, step=heart)
        if value < (lowest := card_points(rules, DIAMOND_JACK)):
            return SheetError("too_low", name=name, value=value, lowest=lowest)
    if sum(value < 0 for value in points) > 1:
        return SheetError("one_jack")
    if not rules.diamond_jack and max(points) < card_points(rules, QUEEN):
        return SheetError("no_queen", points=card_points(rules, QUEEN))
    return SheetError("impossible")
