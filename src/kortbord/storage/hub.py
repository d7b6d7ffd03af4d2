"""Wake-ups by topic, within this process and between processes that share PostgreSQL.

A wake-up only says that there may be something new to read. NOTIFY is lost while a listener is
disconnected and does not pass a transaction pooler, so with PostgreSQL every topic is also woken
after each reconnect, and at a slow interval.
"""

from __future__ import annotations

import asyncio
import json
import logging
import secrets
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial

from sqlalchemy import Connection, func, select

from kortbord.storage.database import Database
from kortbord.storage.errors import StorageError

Listener = Callable[[str], None]
"""Called on the event loop with a passing message, or with "" for a wake-up."""

_CHANNEL = "kortbord"
_MAX_UNSENT = 10_000
_NOT_LISTENING = "Not listening to PostgreSQL, so moves from other processes come late: %s"
_log = logging.getLogger(__name__)


class Hub:
    def __init__(self, database: Database, poll_seconds: float) -> None:
        self.process = secrets.token_hex(8)
        """This process's name among those that share the database."""
        self._database = database
        self._poll_seconds = poll_seconds
        self._listeners: dict[str, list[Listener]] = {}
        self._unsent: asyncio.Queue[str] = asyncio.Queue(_MAX_UNSENT)

    def wake(self, topic: str) -> None:
        """Tell everyone who follows the topic to read again. Call it after the commit."""
        self._deliver(topic, "")
        self.tell_others(topic)

    def tell_others(self, topic: str, message: str = "") -> None:
        """Wake the topic in the other processes, or pass them a short message that may be lost."""
        if self._database.is_shared:
            with suppress(asyncio.QueueFull):
                self._unsent.put_nowait(json.dumps([self.process, topic, message]))

    @contextmanager
    def listening(self, topic: str, listener: Listener) -> Iterator[None]:
        self._listeners.setdefault(topic, []).append(listener)
        try:
            yield
        finally:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]

    @asynccontextmanager
    async def following(
        self, topic: str, refresh: Callable[[], Awaitable[None]]
    ) -> AsyncIterator[None]:
        """Await `refresh` now, and again after wake-ups, one call at a time, while in the block."""
        woken = asyncio.Event()

        async def keep_fresh() -> None:
            while True:
                await woken.wait()
                woken.clear()
                try:
                    await refresh()
                except StorageError:
                    await asyncio.sleep(1)
                    woken.set()

        with self.listening(topic, lambda _message: woken.set()):
            await refresh()
            task = asyncio.create_task(keep_fresh())
            try:
                yield
            finally:
                task.cancel()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Keep in touch with the other processes, if there can be any."""
        if not self._database.is_shared:
            yield
            return
        stop = threading.Event()
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._listen, args=(loop, stop), daemon=True).start()
        tasks = [asyncio.create_task(self._poll()), asyncio.create_task(self._send())]
        try:
            yield
        finally:
            stop.set()
            for task in tasks:
                task.cancel()

    def _deliver(self, topic: str, message: str) -> None:
        for listener in tuple(self._listeners.get(topic, ())):
            listener(message)

    def _wake_all(self) -> None:
        for topic in tuple(self._listeners):
            self._deliver(topic, "")

    async def _poll(self) -> None:
        while True:
            # Spread over the interval, so that many topics do not make a burst of reads.
            topics = tuple(self._listeners) or ("",)
            for topic in topics:
                await asyncio.sleep(self._poll_seconds / len(topics))
                self._deliver(topic, "")

    async def _send(self) -> None:
        while True:
            payloads = [await self._unsent.get()]
            payloads += [self._unsent.get_nowait() for _ in range(min(self._unsent.qsize(), 200))]
            with suppress(StorageError):
                await self._database.run(partial(_notify, payloads))

    def _listen(self, loop: asyncio.AbstractEventLoop, stop: threading.Event) -> None:
        import psycopg

        arguments, has_warned = self._database.driver_arguments(), False
        # The loop may close between two looks at `stop`, and then refuses calls.
        with suppress(RuntimeError):
            while not stop.is_set():
                try:
                    with psycopg.connect(**arguments, autocommit=True) as connection:
                        connection.execute(f"LISTEN {_CHANNEL}")
                        has_warned = False
                        loop.call_soon_threadsafe(self._wake_all)
                        while not stop.is_set():
                            for notice in connection.notifies(timeout=0.5):
                                loop.call_soon_threadsafe(self._receive, notice.payload)
                except psycopg.Error as error:
                    if not has_warned:
                        _log.warning(_NOT_LISTENING, str(error).strip().partition("\n")[0])
                    has_warned = True
                    stop.wait(1)

    def _receive(self, payload: str) -> None:
        process, topic, message = json.loads(payload)
        if process != self.process:
            self._deliver(topic, message)


def _notify(payloads: list[str], connection: Connection) -> None:
    connection.execute(select(*(func.pg_notify(_CHANNEL, payload) for payload in payloads)))
