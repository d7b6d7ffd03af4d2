"""Measuring one choice against another, for the review."""

from __future__ import annotations

from random import Random

import numpy as np

from kortbord.bots import stakes
from kortbord.bots.facts import Facts
from kortbord.bots.kernel import policy
from kortbord.bots.kernel.encoding import bits
from kortbord.bots.kernel.position import Position
from kortbord.bots.search import SWAPS, WORLDS, Choice
from kortbord.cards import Hand
from kortbord.spardame import View

_COMPARISONS = 16


def compare(view: View, played: Hand, better: Choice, source: Random) -> tuple[float, float]:
    """The points that `better` is expected to save, and the standard error, on new worlds.

    The cards played get the benefit of the doubt: they count as a slam attempt if that is better.
    """
    position = Position(view, source)
    plans = [(bits(better.cards), policy.SHOOTER if better.for_slam else policy.CAREFUL)]
    plans += [(bits(played), player) for player in _players(view)]
    batches = (position.sample(WORLDS[view.phase], SWAPS) for _ in range(_COMPARISONS))
    points = np.array([position.try_plans(boards, plans).points for boards in batches])
    # Worlds within a batch resemble each other, so the error comes from the batches' means.
    costs = stakes.costs(view.rules, position.seat, points, None).mean(axis=1)
    saved = costs[:, 1 + costs[:, 1:].mean(axis=0).argmin()] - costs[:, 0]
    saved *= stakes.point_size(view.rules)
    return float(saved.mean()), float(saved.std(ddof=1) / np.sqrt(_COMPARISONS))


def _players(view: View) -> tuple[int, ...]:
    return (policy.CAREFUL, policy.SHOOTER) if Facts(view).may_slam else (policy.CAREFUL,)
