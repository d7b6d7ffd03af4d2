"""What the end of a round costs a seat: its points or, in a match, its chance of winning."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from kortbord.game import Standing
from kortbord.spardame import Rules
from kortbord.spardame.count import COUNTS

Costs = NDArray[np.float64]

# All in Spardame points, where the queen counts 100.
_SPARDAME = COUNTS["spardame"]
_ROUND = _SPARDAME.total
_SPREAD = 50
"""How far behind makes a win e times less likely, with one round to go."""
_PACE = 1.2
"""The highest total grows faster than the mean does."""
_POINTS_STILL_COUNT = 0.15
"""Even when the match seems won or lost, a point is worth avoiding."""


def point_size(rules: Rules) -> float:
    """What one Spardame point is in the table's own count."""
    return rules.count.queen / _SPARDAME.queen


def whole_round(rules: Rules) -> float:
    """The most that a round can give a seat, in Spardame points."""
    slam = 0 if rules.slam == "off" else rules.slam_points
    return max(rules.count.total, slam) / point_size(rules)


def slams(rules: Rules) -> tuple[float, float]:
    """What the seat's own slam, and another's, cost it against a round in which it takes nothing.

    A slam counts as it is written down. Where that is zero for the seat, it counts by how far it
    moves the seat from the table's mean.
    """
    size, players = point_size(rules), rules.players
    slam, total = rules.slam_points / size, rules.count.total / size
    if rules.slam == "others":
        return (total - slam * (players - 1)) / players, slam
    return -slam, (total + slam) / players


def costs(rules: Rules, seat: int, points: NDArray[np.int64], standing: Standing | None) -> Costs:
    """In Spardame points, for each outcome; the last axis of `points` is the seat.

    Points are measured from the table's mean, since a slam may add to the others' instead.
    """
    size = point_size(rules)
    relative: Costs = (points[..., seat] - points.mean(axis=-1)) / size
    if standing is None or (standing.rounds is None and standing.limit is None):
        return relative
    # In an even match, one point then costs about 1 whichever way it is counted.
    win = 4 * _spread(_rounds_left(standing, np.array(standing.totals, np.int64), size))
    lost = -win * _chance_to_win(standing, points, size)[..., seat]
    blend: Costs = _POINTS_STILL_COUNT * relative + (1 - _POINTS_STILL_COUNT) * lost
    return blend


def cost_of_a_point(rules: Rules, seat: int, standing: Standing | None) -> float:
    """Little when the match is as good as decided, and more when it hangs on this round."""
    shares = np.full((2, rules.players), _ROUND / (rules.players - 1))
    shares[0, seat] = 0
    shares[1] /= 2
    shares[1, seat] = _ROUND / 2
    none, half = costs(rules, seat, np.round(shares * point_size(rules)).astype(np.int64), standing)
    return max(_POINTS_STILL_COUNT, float(half - none) / (_ROUND / 2))


def may_end(rules: Rules, standing: Standing | None) -> bool:
    """Whether this round may well be the last of the match."""
    if standing is None:
        return False
    if standing.rounds is not None:
        return standing.rounds - standing.played <= 1
    reach = _ROUND * point_size(rules)
    return standing.limit is not None and standing.limit - max(standing.totals) <= reach


def _rounds_left(standing: Standing, totals: NDArray[np.int64], size: float) -> Costs:
    """After this round, when it ends with these totals."""
    if standing.rounds is not None:
        return np.full((*totals.shape[:-1], 1), standing.rounds - standing.played - 1.0)
    assert standing.limit is not None
    room = standing.limit + (standing.limit_ends == "passed") - totals.max(-1, keepdims=True)
    return np.where(room > 0, 1 + room / (_PACE * _ROUND * size / totals.shape[-1]), 0)


def _spread(rounds_left: Costs) -> Costs:
    return _SPREAD * np.sqrt(np.maximum(rounds_left, 1))


def _chance_to_win(standing: Standing, points: NDArray[np.int64], size: float) -> Costs:
    totals = points + np.array(standing.totals, np.int64)
    rounds_left = _rounds_left(standing, totals, size)
    behind = (totals - totals.min(axis=-1, keepdims=True)) / size
    shares = np.where(rounds_left > 0, np.exp(-behind / _spread(rounds_left)), behind == 0)
    chances: Costs = shares / shares.sum(axis=-1, keepdims=True)
    return chances
