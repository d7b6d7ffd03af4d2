"""The entries as WebAssembly, for a browser, where there is no Numba.

`script/pocket/kernel.py` builds the library from the same source. It has one function for each
entry and each kind of arguments, and takes an array the way Numba does, so nothing is copied.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

LIBRARY = Path(__file__).with_name("kernel.wasm")
_RESULTS: dict[str, Any] = {
    "None": ctypes.c_void_p,
    "int": ctypes.c_int64,
    "float": ctypes.c_double,
}


def symbol(function: Callable[..., Any], kinds: Iterable[str]) -> str:
    """A function's name in the library. A kind is "int64", "float64" or "float32x2" (2 axes)."""
    return "_".join((function.__module__.rpartition(".")[2], function.__name__, *kinds))


def entry(function: Callable[..., Any]) -> Callable[..., Any]:
    result_type = _RESULTS[function.__annotations__["return"]]

    def call(*arguments: Any) -> Any:
        result, error = result_type(), ctypes.c_void_p()
        compiled = getattr(_library(), symbol(function, map(_kind, arguments)))
        flat = [part for argument in arguments for part in _flatten(argument)]
        # Numba's status is 0 for a value and -2 for None.
        if compiled(ctypes.byref(result), ctypes.byref(error), *flat) not in (0, -2):
            raise RuntimeError(f"{function.__name__} failed")
        return result.value

    return call


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(LIBRARY))


def _kind(value: Any) -> str:
    if isinstance(value, np.ndarray):
        if not value.flags.c_contiguous:
            raise ValueError("the kernel takes only contiguous arrays")
        return f"{value.dtype.name}x{value.ndim}"
    return "float64" if isinstance(value, float) else "int64"


def _flatten(value: Any) -> list[Any]:
    if isinstance(value, np.ndarray):
        # The two nulls are Numba's reference count and the array's owner, which are not used.
        sizes = map(ctypes.c_int64, (value.size, value.itemsize))
        axes = map(ctypes.c_int64, (*value.shape, *value.strides))
        return [None, None, *sizes, ctypes.c_void_p(value.ctypes.data), *axes]
    return [ctypes.c_double(value) if isinstance(value, float) else ctypes.c_int64(value)]
