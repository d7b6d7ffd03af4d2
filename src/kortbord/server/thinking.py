"""Slow work on threads. The more searches wait, the less each one searches."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from kortbord import bots

T = TypeVar("T")
# Beyond this many waiting searches for each thread, rules of thumb answer without a search.
_MAX_QUEUE = 50


class Threads:
    def __init__(self) -> None:
        self._workers = max(1, min(4, (os.cpu_count() or 1) - 1))
        self._threads = ThreadPoolExecutor(self._workers, "thinking")
        self._reviewing = ThreadPoolExecutor(1, "reviewing")
        self._waiting = 0

    def prepare(self) -> None:
        bots.warm()

    async def think(self, search: Callable[[float], T]) -> T:
        """Call `search` with the effort, from 0 to 1, that the server can spare."""
        queue = self._waiting // self._workers
        effort = 1 / (1 + queue) if queue < _MAX_QUEUE and bots.warm() else 0
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(search, effort))
        finally:
            self._waiting -= 1

    async def review(self, search: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._reviewing.submit(search))

    async def aside(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)

    def close(self) -> None:
        self._reviewing.shutdown(wait=False, cancel_futures=True)
        self._threads.shutdown(wait=False, cancel_futures=True)
