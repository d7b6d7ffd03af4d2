"""Sharing the processor between costly requests.

They take turns, because every busy thread makes a move wait longer for the interpreter. A client
pays for its turn with the processor time that passed, also when the request is refused.
"""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from kortbord.app.limits import RateLimiter
from kortbord.app.ports import Clock


class Turns:
    def __init__(self, seconds_a_minute: float, clock: Clock) -> None:
        self._milliseconds = RateLimiter(seconds_a_minute * 1000, 60, clock.monotonic)
        self._processor_time = clock.processor_time
        self._turn = asyncio.Lock()
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, client: str) -> AsyncIterator[None]:
        # A client has one place in the common line, however many requests it sends.
        async with self._lines.setdefault(client, asyncio.Lock()):
            self._milliseconds.check(client)
            async with self._turn:
                began = self._processor_time()
                try:
                    yield
                finally:
                    self._milliseconds.charge(client, (self._processor_time() - began) * 1000)
