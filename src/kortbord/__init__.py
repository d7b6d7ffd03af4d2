"""Svarteper and Spardame as a library. docs/library.md lists the public surface."""

from importlib import import_module
from types import ModuleType

from kortbord import bots, spardame, svarteper
from kortbord.cards import Card
from kortbord.game import IllegalMoveError, Standing
from kortbord.match import Match

__all__ = ["Card", "IllegalMoveError", "Match", "Standing", "bots", "spardame", "svarteper"]


def __getattr__(name: str) -> ModuleType:
    """Let `kortbord.env.make` and the like work after `import kortbord`, without its cost."""
    if name in ("env", "record", "simulate"):
        return import_module(f"kortbord.{name}")
    raise AttributeError(f"module 'kortbord' has no attribute {name!r}")
