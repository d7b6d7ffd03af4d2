"""Limits on how often a client may do something. Each process counts for itself."""

from __future__ import annotations

import math
from collections import OrderedDict
from collections.abc import Callable
from typing import Literal, NamedTuple

from kortbord.app.errors import RefusalError
from kortbord.app.ports import Clock
from kortbord.app.settings import AppSettings

_MAX_KEYS = 20_000
_HOUR = 3600
_TOO_OFTEN = "refusal.too_often"

LimitName = Literal[
    "tables", "wrong codes", "qr codes", "hints", "all hints", "reactions", "signals",
    "reviews", "all reviews", "deals",
    "sheets", "sheet edits", "sheet files",
    "families", "family files", "family pages",
    "scorecards", "days", "all days",
]  # fmt: skip


class Rate(NamedTuple):
    uses: int
    seconds: float
    text: str = _TOO_OFTEN


class RateLimiter:
    """Allows each key `count` uses at once, and gives them back evenly over `seconds`."""

    def __init__(
        self, count: float, seconds: float, clock: Callable[[], float], text: str = _TOO_OFTEN
    ) -> None:
        self._cost = seconds / count
        self._credit = seconds - self._cost / 2
        self._clock = clock
        self._text = text
        self._rested_at: OrderedDict[str, float] = OrderedDict()

    def wait(self, key: str = "") -> float:
        """Seconds until the key may be used again; 0 when it may be used now."""
        return max(0.0, self._rested_at.get(key, -math.inf) - self._clock() - self._credit)

    def allow(self, key: str = "") -> bool:
        """Count one use, if there is one left."""
        if self.wait(key):
            return False
        self.charge(key, 1)
        return True

    def charge(self, key: str, uses: float) -> None:
        """Count uses that are already made. Those beyond the limit make the wait longer."""
        now = self._clock()
        self._rested_at[key] = max(self._rested_at.pop(key, now), now) + self._cost * uses
        if len(self._rested_at) > _MAX_KEYS:
            self._rested_at.popitem(last=False)

    def give_back(self, key: str) -> None:
        if key in self._rested_at:
            self._rested_at[key] -= self._cost

    def check(self, key: str) -> None:
        """Refuse with status 429 if the key has no use left. The text gets `count` seconds."""
        if wait := self.wait(key):
            raise RefusalError(self._text, status=429, count=math.ceil(wait))

    def spend(self, key: str) -> None:
        """Count one use, or refuse."""
        self.check(key)
        self.allow(key)


def _rates(settings: AppSettings) -> dict[LimitName, Rate]:
    return {
        "tables": Rate(settings.max_tables_per_hour, _HOUR, "refusal.too_many_tables"),
        "wrong codes": Rate(settings.max_wrong_codes, 600, "refusal.too_many_guesses"),
        "qr codes": Rate(300, 60),
        "hints": Rate(120, 60),
        "all hints": Rate(300, 60),
        "reactions": Rate(5, 10),
        "signals": Rate(60, 3),
        "reviews": Rate(300, 60),
        "all reviews": Rate(450, 60),
        "deals": Rate(120, _HOUR),
        "sheets": Rate(settings.max_tables_per_hour, _HOUR),
        "sheet edits": Rate(600, 60),
        "sheet files": Rate(60, 60),
        "families": Rate(settings.max_families_per_hour, _HOUR),
        "family files": Rate(60, 60),
        "family pages": Rate(120, 60),
        "scorecards": Rate(300, 60),
        "days": Rate(30, 60),
        "all days": Rate(120, 60),
    }


def named_limiters(settings: AppSettings, clock: Clock) -> dict[LimitName, RateLimiter]:
    return {
        name: RateLimiter(count, seconds, clock.monotonic, text)
        for name, (count, seconds, text) in _rates(settings).items()
    }
