"""The averages of each option's playouts."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kortbord.bots import stakes
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.kernel import board as b
from kortbord.bots.kernel.encoding import bits
from kortbord.bots.kernel.primitives import Ints
from kortbord.cards import SUITS, Card, Hand
from kortbord.game import Standing
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN

Batches = NDArray[np.float64]
"""One mean a batch. Deals within a batch are correlated, so errors are computed from these."""
Flags = NDArray[np.bool_]

_QUEEN_ODDS, _QUEEN_POWER = 1.2, 0.9
"""A logistic fit of what happened between experts to what the playouts said (docs/coach.md)."""


def queen_chance(share: float) -> float:
    """The chance of taking the queen, from the share of playouts that did.

    Seats in a playout do not search, so they land her on a seat at risk less often than experts
    do. None and all stay as they are.
    """
    takes = _QUEEN_ODDS * math.pow(share, _QUEEN_POWER)
    return takes / (takes + math.pow(1 - share, _QUEEN_POWER))


class Estimate(NamedTuple):
    mean: float
    error: float

    @classmethod
    def of(cls, batches: Batches) -> Estimate:
        return cls(float(batches.mean()), float(batches.std(ddof=1) / np.sqrt(len(batches))))

    def exceeds(self, least: float, errors: float) -> bool:
        return self.mean >= max(least, errors * self.error)


@dataclass(frozen=True, eq=False)
class Forecast:
    """`points` are in the table's own count. Scores and costs are in Spardame points."""

    cards: Hand
    points: Estimate
    points_by_seat: tuple[float, ...]
    score: Batches
    """The seat's points, with a slam at its worth by `stakes.slams`."""
    match_cost: Batches
    """What the round's end does to the seat's place in the match, in the same unit."""
    hearts: float
    """How many the seat takes."""
    parts: dict[str, float]
    """How much of `score` is due to the queen, the hearts, the jack and either slam."""
    chances: dict[str, float]
    """Of the queen, the jack, a slam, another's slam, and a match that is lost in this round."""
    wins: float
    """The chance of taking this trick."""
    queen_now: float
    """The chance of taking the queen in this trick."""
    all_follow: float
    """The chance that all who play after the card can follow its suit."""
    trick_cost: float
    """Roughly what this trick costs."""
    winning: dict[Card, float]
    """For each card in the hand, the chance that it takes a trick while points remain."""

    def match_cost_above(self, other: Forecast) -> Estimate:
        return Estimate.of(self.match_cost - other.match_cost)

    def score_above(self, other: Forecast) -> Estimate:
        return Estimate.of(self.score - other.score)


class Playouts:
    """The arrays' axes are the batch and the deal, and then the plan and the seat."""

    def __init__(
        self, known: Deduction, standing: Standing | None, boards: Ints, points: Ints, taken: Ints
    ) -> None:
        assert known.view.seat is not None
        self._known, self._standing, self._seat = known, standing, known.view.seat
        self._rules = rules = known.view.rules
        self._boards, self._points, self._taken = boards, points, taken
        point = stakes.cost_of_a_point(rules, self._seat, standing)
        self._match_cost = stakes.costs(rules, self._seat, points, standing) / point

    def cost(self, plan: int) -> float:
        return float(self._match_cost[:, :, plan].mean())

    def forecast(self, plan: int, cards: Hand, tried: Hand) -> Forecast:
        """`tried` is what was played out, which is `cards` or their equal."""
        points, taken = self._points[:, :, plan], self._taken[:, :, plan]
        own = taken[..., self._seat]
        slams = (taken & b.PENALTIES == b.PENALTIES) & (self._rules.slam != "off")
        events = {
            "queen": _has(own, QUEEN),
            "jack": _has(own, DIAMOND_JACK) & self._rules.diamond_jack,
            "slam": slams[..., self._seat],
            "their_slam": slams.any(axis=-1) & ~slams[..., self._seat],
            "match_lost": self._match_lost(points),
        }
        usual = ~(events["slam"] | events["their_slam"])
        own_slam, their_slam = stakes.slams(self._rules)
        parts = {
            "queen": self._value(QUEEN) * (events["queen"] & usual),
            "hearts": sum(self._value(card) * _has(own, card) for card in self._hearts()) * usual,
            "jack": self._value(DIAMOND_JACK) * events["jack"],
            "slam": own_slam * events["slam"],
            "their_slam": their_slam * events["their_slam"],
        }
        wins = _has(own, tried[0]) & (self._known.view.phase == "play")
        queen_now = wins & events["queen"] & self._queen_may_fall(cards[0])
        hand = self._known.view.hand
        swapped = {cards[0]: tried[0], tried[0]: cards[0]}
        return Forecast(
            cards=cards,
            points=Estimate.of(points[..., self._seat].mean(axis=1)),
            points_by_seat=tuple(points.mean(axis=(0, 1)).tolist()),
            score=np.sum(list(parts.values()), axis=0).mean(axis=1),
            match_cost=self._match_cost[:, :, plan].mean(axis=1),
            hearts=float(sum(_has(own, card).mean() for card in self._hearts())),
            parts=_means(parts),
            chances=_means(events) | {"queen": queen_chance(float(events["queen"].mean()))},
            wins=float(wins.mean()),
            queen_now=float(queen_now.mean()),
            all_follow=float(1 - self._hands_behind(cards[0])[1].any(axis=-1).mean()),
            trick_cost=float(
                np.mean(self._value(QUEEN) * queen_now + wins * self._hearts_now(cards[0]))
            ),
            winning={card: float(_has(own, swapped.get(card, card)).mean()) for card in hand},
        )

    def _value(self, card: Card) -> float:
        return self._rules.points(card) / stakes.point_size(self._rules)

    def _hearts(self) -> list[Card]:
        return [card for card in self._rules.cards if card.suit == "H"]

    def _hands_behind(self, card: Card) -> tuple[Ints, Flags]:
        """The hands that play after this one, and whether each is out of the suit led."""
        hands = self._boards[..., [b.HANDS + seat for seat in self._known.behind]]
        suit = b.SUIT << 13 * SUITS.index(self._known.led or card.suit)
        return hands, hands & suit == 0

    def _queen_may_fall(self, card: Card) -> Flags:
        hands, is_out = self._hands_behind(card)
        under_it = card.suit == "S" and card > QUEEN
        alone = (hands & b.ALL_SPADES == b.QUEEN) & (card.suit == "S")
        falls = (_has(hands, QUEEN) & (is_out | under_it | alone)).any(axis=-1)
        return np.asarray(falls | (QUEEN in (*self._known.table, card)))

    def _hearts_now(self, card: Card) -> NDArray[np.float64]:
        """The hearts in the trick, if all who can add one do."""
        hands, is_out = self._hands_behind(card)
        adding = (hands & b.ALL_HEARTS != 0) & (is_out | (card.suit == "H"))
        lying = sum(self._value(one) for one in (*self._known.table, card) if one.suit == "H")
        return np.asarray(lying + self._value(Card("H2")) * adding.sum(axis=-1))

    def _match_lost(self, points: Ints) -> Flags:
        if self._standing is None or not stakes.may_end(self._rules, self._standing):
            return np.zeros(points.shape[:-1], bool)
        rows, places = np.unique(points.reshape(-1, points.shape[-1]), axis=0, return_inverse=True)
        ends = map(self._standing.after, rows.tolist())
        lost = np.array([end.is_over and self._seat not in end.winners for end in ends])
        return np.asarray(lost[places].reshape(points.shape[:-1]))


def _has(cards: Ints, card: Card) -> Flags:
    return np.asarray(cards & bits([card]) != 0)


def _means(arrays: dict[str, Any]) -> dict[str, float]:
    return {name: float(np.mean(values)) for name, values in arrays.items()}
