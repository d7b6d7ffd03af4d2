"""Limits on how often a client may do something. Each process counts for itself."""

from __future__ import annotations

import ipaddress
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable

from starlette.requests import HTTPConnection

from kortbord.server.errors import RefusalError

_MAX_KEYS = 20_000
_RETRY_SECONDS = 10


class RateLimiter:
    """Allows each key `count` uses at once, and gives them back evenly over `seconds`."""

    def __init__(
        self, count: float, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._cost = seconds / count
        self._credit = seconds - self._cost / 2
        self._clock = clock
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

    def check(self, key: str, text: str = "refusal.too_often") -> None:
        """Refuse with status 429 if the key has no use left. The text gets `count` seconds."""
        if wait := self.wait(key):
            raise RefusalError(text, status=429, count=math.ceil(wait))

    def spend(self, key: str, text: str = "refusal.too_often") -> None:
        """Count one use, or refuse."""
        self.check(key, text)
        self.allow(key)


class Quota:
    """How much of something each key, and all keys together, may hold at once."""

    def __init__(self, each: int, in_all: float = math.inf) -> None:
        self._each = each
        self._left = in_all
        self._held: Counter[str] = Counter()

    def fits(self, key: str, amount: int = 1) -> bool:
        return amount <= min(self._left, self._each - self._held[key])

    def take(self, key: str, amount: int = 1) -> None:
        """Hold so much more, or refuse with status 429."""
        if not self.fits(key, amount):
            raise RefusalError("refusal.too_often", status=429, count=_RETRY_SECONDS)
        self._left -= amount
        self._held[key] += amount

    def free(self, key: str, amount: int = 1) -> None:
        self._left += amount
        self._held[key] -= amount
        if not self._held[key]:
            del self._held[key]


def limiter(connection: HTTPConnection, name: str, count: int, seconds: float) -> RateLimiter:
    """This server's limiter of that name."""
    limiters: dict[str, RateLimiter] = connection.app.state.limiters
    if name not in limiters:
        limiters[name] = RateLimiter(count, seconds)
    return limiters[name]


def client_of(connection: HTTPConnection) -> str:
    """The client's address. An IPv6 home has a whole /64 to pick from, so that counts as one."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
