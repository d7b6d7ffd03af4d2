"""What the end of a round costs a seat: its points or, late in a match, its chance of winning."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from kortbord.game import Standing
from kortbord.spardame import Rules
from kortbord.spardame.rules import QUEEN
from kortbord.spardame.scoring import card_points

Costs = NDArray[np.float64]

# All in Spardame points, where the queen counts 100.
_ROUND = 240
_SPREAD = 50
"""How far behind makes a win e times less likely, with one round to go."""
_WIN = 300
_POINTS_STILL_COUNT = 0.25
"""Even when the match seems won or lost, a point is worth avoiding."""


def point_size(rules: Rules) -> float:
    """What one Spardame point is in the table's own count."""
    return card_points(rules, QUEEN) / 100


def costs(rules: Rules, seat: int, points: NDArray[np.int64], standing: Standing | None) -> Costs:
    """In Spardame points, for each outcome; the last axis of `points` is the seat.

    Points are measured from the table's mean, since a slam may add to the others' instead.
    """
    size = point_size(rules)
    relative: Costs = (points[..., seat] - points.mean(axis=-1)) / size
    if standing is None or not _is_late(standing, size):
        return relative
    return _POINTS_STILL_COUNT * relative - _WIN * _chance_to_win(standing, points, size)[..., seat]


def _is_late(standing: Standing, size: float) -> bool:
    if standing.rounds is not None:
        return standing.rounds - standing.played <= 2
    return standing.limit is not None and standing.limit - max(standing.totals) <= _ROUND * size


def _chance_to_win(standing: Standing, points: NDArray[np.int64], size: float) -> Costs:
    totals = points + np.array(standing.totals)
    if standing.rounds is not None:
        rounds_left = np.full((*totals.shape[:-1], 1), standing.rounds - standing.played - 1.0)
    else:
        assert standing.limit is not None
        room = standing.limit + (standing.limit_ends == "passed") - totals.max(-1, keepdims=True)
        rounds_left = np.where(room > 0, 1 + room / (_ROUND * size / totals.shape[-1]), 0)
    behind = (totals - totals.min(axis=-1, keepdims=True)) / size
    spread = _SPREAD * np.sqrt(np.maximum(rounds_left, 1))
    shares = np.where(rounds_left > 0, np.exp(-behind / spread), behind == 0)
    chances: Costs = shares / shares.sum(axis=-1, keepdims=True)
    return chances
