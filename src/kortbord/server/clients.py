"""Telling clients apart, and bounding what each may hold at once."""

from __future__ import annotations

import ipaddress
import math
from collections import Counter

from starlette.requests import HTTPConnection

from kortbord.app.errors import RefusalError

_RETRY_SECONDS = 10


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
