"""The few operations that become single machine instructions; `lowering` holds their other form."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

WIDTH = 32
"""The hidden units of a network, which fill a few vector registers."""
BLOCK = 256
"""The rows of weights set aside for one feature: one for each value that it can take."""


def count(cards: int) -> int:
    return int(cards).bit_count()


def lowest(cards: int) -> int:
    """The place of the lowest bit; there must be one."""
    return int(cards & -cards).bit_length() - 1


def gather(weights: Floats, block: int, features: tuple[int, ...]) -> Floats:
    """The sum of one row for each feature, from consecutive blocks."""
    rows = [(block + place) * BLOCK + value for place, value in enumerate(features)]
    total: Floats = weights[rows].sum(axis=0)
    return total


def activate(units: Floats) -> float:
    """A network's output: the rectified first half of the units, less the rectified second half."""
    active = np.maximum(units, 0)
    return float((active[: WIDTH // 2] - active[WIDTH // 2 :]).sum())
