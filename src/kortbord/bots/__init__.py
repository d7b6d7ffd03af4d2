"""Computer players for both games. docs/bots.md describes the levels and their strength."""

from __future__ import annotations

from kortbord.bots.base import Bot, Level
from kortbord.bots.easy import EasyBot
from kortbord.bots.normal import NormalBot
from kortbord.bots.random_bot import RandomBot

__all__ = ["LEVELS", "Bot", "make"]

_KINDS: dict[str, type[Level]] = {"random": RandomBot, "easy": EasyBot, "normal": NormalBot}
LEVELS = tuple(_KINDS)


def make(level: str, seed: int | None = None) -> Bot:
    """A bot for either game. With a seed, it makes the same choices every time."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r:.40}")
    return _KINDS[level](seed)
