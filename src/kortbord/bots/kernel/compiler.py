"""Decorators that compile with Numba where it can be imported, and otherwise do nothing."""

from __future__ import annotations

import logging
import sys
import zlib
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

from kortbord.bots.kernel import prebuilt

_Function = TypeVar("_Function", bound=Callable[..., Any])

_PREBUILT = sys.platform == "emscripten"
"""A browser has no Numba, but is given the entries as WebAssembly."""


def _load_numba() -> Any:
    try:
        import_module("kortbord.bots.kernel.lowering")
        return import_module("numba")
    except (ImportError, OSError) as error:  # llvmlite raises OSError if its library will not load.
        logging.getLogger(__name__).warning(
            "Numba could not be loaded, so the expert searches less and plays worse: %s",
            str(error).partition("\n")[0],
        )
        return None


numba: Any = None if _PREBUILT else _load_numba()
_JIT = numba is not None and not numba.config.DISABLE_JIT
COMPILED = _PREBUILT or _JIT

# The kernel allocates nothing, so it can do without Numba's reference counts.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}
_SOURCES = zlib.crc32(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py")))))


def inner(function: _Function) -> _Function:
    """Compile a function into those that call it. Called from Python, it stays as it is."""
    if _JIT:
        numba.extending.register_jitable(forceinline=True, **_OPTIONS)(function)
    return function


def entry(function: _Function) -> _Function:
    """Compile a function for Python to call: on first use, free of the GIL, and kept on disk."""
    if _PREBUILT:
        return cast(_Function, prebuilt.entry(function))
    if not _JIT:
        return function
    # Numba's cache watches only the function's own file. The name makes it watch the others too.
    function.__qualname__ += f"_{_SOURCES:08x}"
    try:
        return cast(_Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:  # There is no folder that the cache can be written to.
        return cast(_Function, numba.njit(nogil=True, **_OPTIONS)(function))
