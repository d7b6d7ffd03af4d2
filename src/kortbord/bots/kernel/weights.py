"""The policy's weights on disk: whole numbers of `_STEP`, which compress well."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np

from kortbord.bots.kernel.primitives import WIDTH, Floats

PATH = Path(__file__).with_name("weights.npz")
_STEP = 1 / 64
_CACHE_LINE = 64


def zeros(rows: int) -> Floats:
    """Rows of weights that each start on a cache line, which makes them faster to add."""
    memory = np.zeros(rows * WIDTH + _CACHE_LINE, np.float32)
    start = -memory.ctypes.data % _CACHE_LINE // memory.itemsize
    return memory[start : start + rows * WIDTH].reshape(rows, WIDTH)


def save(weights: Floats, path: Path) -> None:
    np.savez_compressed(path, steps=np.round(weights / _STEP).astype(np.int16))


@cache
def load(path: Path = PATH) -> Floats:
    with np.load(path) as stored:
        steps = stored["steps"]
    weights = zeros(len(steps))
    weights[:] = steps * _STEP
    return weights
