"""Limits on how often a client may do something. Each process counts for itself."""

from __future__ import annotations

import ipaddress
import math
import time
from collections import OrderedDict
from collections.abc import Callable

from starlette.requests import HTTPConnection

from kortbord.server.errors import RefusalError

_MAX_KEYS = 20_000


class RateLimiter:
    """Allows each key `count` uses at once, and gives them back evenly over `seconds`."""

    def __init__(
        self, count: int, seconds: float, clock: Callable[[], float] = time.monotonic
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
        now = self._clock()
        self._rested_at[key] = max(self._rested_at.pop(key, now), now) + self._cost
        if len(self._rested_at) > _MAX_KEYS:
            self._rested_at.popitem(last=False)
        return True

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
