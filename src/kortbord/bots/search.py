"""The expert's search: the policy proposes, and playouts on the same worlds decide.

Worlds come in batches, and a plan that has fallen clearly behind is dropped after each. The
policy's own opinion counts as so many more worlds, so a small search still plays well.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby
from random import Random

import numpy as np

from kortbord.bots import sensible, stakes
from kortbord.bots.facts import Facts
from kortbord.bots.kernel import policy
from kortbord.bots.kernel.compiler import COMPILED
from kortbord.bots.kernel.encoding import bits, cards_of
from kortbord.bots.kernel.position import Plan, Position
from kortbord.cards import Hand
from kortbord.game import Standing
from kortbord.spardame import View
from kortbord.spardame.scoring import PENALTY_CARDS, card_points

_WORLDS = 96 if COMPILED else 2
"""In each batch, at full effort."""
_SWAPS = 20 if COMPILED else 0
_BATCHES = 6
_PLANS = {policy.CAREFUL: 8, policy.SHOOTER: 2}
_PRIOR_WORLDS = 150
_POINTS_PER_NAT = 1.5
_SHOOTER_DOUBT = 10
"""The points that a slam attempt starts behind by."""
_CLEARLY = 2.0
"""Standard errors."""
_COMPARISONS = 16


@dataclass(frozen=True)
class Choice:
    cards: Hand
    for_slam: bool = False


def choose(view: View, standing: Standing | None, source: Random, effort: float = 1) -> Choice:
    position = Position(view, source)
    opinions = propose(position, standing)
    plans, prior = list(opinions), np.array(list(opinions.values()))
    costs = np.empty((0, len(plans)))
    for _ in range(_BATCHES):
        if len({cards for cards, _ in plans}) == 1 and (len(costs) or len(plans) == 1):
            break
        boards = position.sample(max(1, round(_WORLDS * effort)), _SWAPS)
        points = position.try_plans(boards, plans).points
        costs = np.vstack((costs, stakes.costs(view.rules, position.seat, points, standing)))
        worlds = len(costs)
        means = (costs.sum(axis=0) + _PRIOR_WORLDS * prior) / (worlds + _PRIOR_WORLDS)
        best = means.argmin()
        errors = (costs - costs[:, [best]]).std(axis=0) * np.sqrt(worlds) / (worlds + _PRIOR_WORLDS)
        ranked = means.argsort(kind="stable")
        kept = [plan for plan in ranked if means[plan] - means[best] <= _CLEARLY * errors[plan]]
        plans, prior, costs = [plans[plan] for plan in kept], prior[kept], costs[:, kept]
    cards, player = plans[0]
    return Choice(cards_of(cards), for_slam=player == policy.SHOOTER)


def compare(view: View, played: Hand, better: Choice, source: Random) -> tuple[float, float]:
    """The points that `better` is expected to save, and the standard error, on new worlds.

    The cards played get the benefit of the doubt: they count as a slam attempt if that is better.
    """
    position = Position(view, source)
    plans = [(bits(better.cards), policy.SHOOTER if better.for_slam else policy.CAREFUL)]
    plans += [(bits(played), player) for player in _players(view)]
    batches = (position.sample(_WORLDS, 2 * _SWAPS) for _ in range(_COMPARISONS))
    points = np.array([position.try_plans(boards, plans).points for boards in batches])
    # Worlds within a batch resemble each other, so the error comes from the batches' means.
    costs = stakes.costs(view.rules, position.seat, points, None).mean(axis=1)
    saved = costs[:, 1 + costs[:, 1:].mean(axis=0).argmin()] - costs[:, 0]
    saved *= stakes.point_size(view.rules)
    return float(saved.mean()), float(saved.std(ddof=1) / np.sqrt(_COMPARISONS))


def _players(view: View) -> tuple[int, ...]:
    lost = (cards for seat, cards in enumerate(view.taken) if seat != view.seat)
    can_slam = view.rules.slam != "off" and all(map(PENALTY_CARDS.isdisjoint, lost))
    return (policy.CAREFUL, policy.SHOOTER) if can_slam else (policy.CAREFUL,)


def propose(position: Position, standing: Standing | None) -> dict[Plan, float]:
    """The plans worth trying, best first, each with the points that the policy holds against it."""
    opinions: dict[Plan, float] = {}
    for player in _players(position.view):
        passing = position.view.phase == "pass"
        moves = (
            _passes(position, player)
            if passing
            else _plays(position, player, Facts(position.view), standing)
        )
        doubt = _SHOOTER_DOUBT if player == policy.SHOOTER else 0
        for cards, rating in _best(moves, _PLANS[player]).items():
            opinions[cards, player] = doubt + _POINTS_PER_NAT * (max(moves.values()) - rating)
    return opinions


def _best(ratings: dict[int, float], number: int) -> dict[int, float]:
    return dict(sorted(ratings.items(), key=lambda item: -item[1])[:number])


def _passes(position: Position, player: int) -> dict[int, float]:
    """A beam search, one card at a time."""
    beam = {0: 0.0}
    for _ in range(position.view.rules.pass_count):
        longer: dict[int, float] = {}
        for passed, rating in _best(beam, _PLANS[player]).items():
            for card, more in position.ratings(player, passed).items():
                longer[passed | card] = max(rating + more, longer.get(passed | card, -np.inf))
        beam = longer
    return beam


def _plays(
    position: Position, player: int, facts: Facts, standing: Standing | None
) -> dict[int, float]:
    """One sensible card from each run of equals that count the same."""
    rules, ratings, plays = position.view.rules, position.ratings(player), {}
    for run in sensible.equals(facts, sensible.plays(facts, standing)):
        for _, alike in groupby(run, key=lambda card: card_points(rules, card)):
            cards = list(alike)
            rated = max(bit for bit in ratings if bit <= bits(cards[:1]))
            # It makes no difference, but people expect to see a low lead, and a high card shed.
            plays[bits([cards[-1] if facts.led else cards[0]])] = ratings[rated]
    return plays
