"""The choices in a Spardame round that cost a seat most, judged by what it knew at the time."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from kortbord.bots.coach import Hint, explain
from kortbord.cards import Hand, sort_cards
from kortbord.game import Standing, check_seat
from kortbord.spardame import Move, Pass, Round, View, parse_move

__all__ = ["Mistake", "review"]

_MOST = 3
_LEAST_SAVED = 4
"""In Spardame points. A smaller difference is a matter of taste."""
_STANDARD_ERRORS = 3.5


@dataclass(frozen=True)
class Mistake:
    index: int
    """The move's place among the round's moves."""
    played: Hand
    better: Hint
    saved: float
    """The points that the better choice was expected to save, in the table's own count."""


def review(
    start: Round,
    moves: Iterable[tuple[int, Move | str]],
    seat: int,
    standing: Standing | None = None,
) -> tuple[Mistake, ...]:
    """At most three mistakes, in the order of play. The same round always gets the same review.

    With the `standing` before the round, points that were spent to win the match are not blamed.
    """
    if not isinstance(start, Round):
        raise ValueError("only Spardame has reviews")
    check_seat("seat", seat, start.rules.players)
    round_, mistakes = start, []
    for index, (mover, given) in enumerate(moves):
        move = parse_move(given) if isinstance(given, str) else given
        before, round_ = round_, round_.apply(mover, move)
        if mover == seat and not before.is_settled:
            played = sort_cards(move.cards) if isinstance(move, Pass) else (move.card,)
            if mistake := _judge(index, before.view(seat), played, standing):
                mistakes.append(mistake)
    worst = sorted(mistakes, key=lambda mistake: -mistake.saved)[:_MOST]
    return tuple(mistake for mistake in mistakes if mistake in worst)


def _judge(index: int, view: View, played: Hand, standing: Standing | None) -> Mistake | None:
    from kortbord.bots import comparing, search, stakes

    source = Random(0)
    choice = search.choose(view, standing, source)
    if choice.cards == played:
        return None
    # The choice was picked for looking best, so it is measured again on worlds it has not seen.
    saved, error = comparing.compare(view, played, choice, source)
    if saved < max(_LEAST_SAVED * stakes.point_size(view.rules), _STANDARD_ERRORS * error):
        return None
    return Mistake(index, played, explain(view, choice.cards, for_slam=choice.for_slam), saved)
