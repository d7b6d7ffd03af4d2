"""The tables that this process has in memory, and the opening of new ones."""

from __future__ import annotations

import asyncio
import re
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from random import SystemRandom

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError
from starlette.requests import HTTPConnection

from kortbord.match import Match
from kortbord.server.services import Services
from kortbord.server.tables.audience import REMEMBERED_EVENTS
from kortbord.server.tables.ledger import bot_due_at, no_such_table, topic_of
from kortbord.server.tables.room import Room
from kortbord.server.tables.thinking import Thinker
from kortbord.storage import tables as store
from kortbord.storage.errors import StorageError, decoding
from kortbord.table import log
from kortbord.table.draft import Draft
from kortbord.table.opening import Setup, open_table
from kortbord.table.state import Table

_IDLE_SECONDS = 60


class Rooms:
    def __init__(self, shared: Services) -> None:
        self.thinker = Thinker()
        self._shared = shared
        self._rooms: dict[str, tuple[Room, ExitStack]] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}

    async def get(self, table_id: str) -> Room:
        """A table's room, or a refusal with status 404."""
        if table_id in self._rooms:
            room, _ = self._rooms[table_id]
            room.used_at = time.monotonic()
            return room
        if table_id not in self._loading:
            task = self._loading[table_id] = asyncio.create_task(self._load(table_id))
            task.add_done_callback(lambda _: self._loading.pop(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def open(self, host: str, setup: Setup, match: Match | None = None) -> Table:
        """Store a new table, under a code that no other has."""
        while True:
            names = secrets.token_hex(8), f"{secrets.randbelow(900_000) + 100_000}"
            draft = await asyncio.to_thread(open_table, *names, host, setup, SystemRandom(), match)
            with suppress(IntegrityError):
                await self._shared.database.run(partial(self._create, draft))
                return draft.table

    async def matches(self, table_id: str) -> list[Table]:
        """A table as it stood at the end of each match, with the one in play last."""
        stored = await self._read(table_id)
        with decoding("tables", table_id):
            return await asyncio.to_thread(lambda: list(log.every_match(stored.entries)))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._keep_house())
        try:
            yield
        finally:
            task.cancel()
            for table_id in tuple(self._rooms):
                self._close(table_id)
            self.thinker.close()

    def _create(self, draft: Draft, connection: Connection) -> None:
        settings, now = self._shared.settings, time.time()
        due_at = bot_due_at(draft, None, now, settings.bot_delay)
        store.create(connection, draft, now, due_at, settings.max_tables)

    async def _read(self, table_id: str) -> store.Stored:
        stored = None
        if re.fullmatch("[0-9a-f]{16}", table_id):
            stored = await self._shared.database.run(lambda c: store.read(c, table_id))
        if stored is None:
            raise no_such_table()
        return stored

    async def _load(self, table_id: str) -> Room:
        stored = await self._read(table_id)
        # The last entries keep their events, for those who come back and have missed them.
        recent = await asyncio.to_thread(
            store.drafts_of, table_id, stored.entries, REMEMBERED_EVENTS
        )
        room = Room(self._shared, self.thinker, recent[-1], stored.bot_due_at)
        for entry in recent:
            room.audience.show(entry)
        closing = ExitStack()
        closing.callback(room.close)
        closing.enter_context(self._shared.hub.listening(topic_of(table_id), room.hear))
        self._rooms[table_id] = room, closing
        if self._shared.database.is_shared:
            # Listen first and then read, so that nothing can fall between the two.
            await room.refresh()
        return room

    def _close(self, table_id: str) -> None:
        self._rooms.pop(table_id)[1].close()

    async def _keep_house(self) -> None:
        shared = self._shared
        while True:
            await asyncio.sleep(shared.settings.poll_seconds)
            idle_since = time.monotonic() - _IDLE_SECONDS
            for table_id, (room, _) in tuple(self._rooms.items()):
                if not room.audience and room.used_at < idle_since:
                    self._close(table_id)
            if shared.database.is_shared:
                with suppress(StorageError):
                    await shared.database.run(
                        lambda c: store.still_watching(c, shared.hub.process, time.time())
                    )


def rooms(connection: HTTPConnection) -> Rooms:
    """The rooms behind a request or a WebSocket."""
    found: Rooms = connection.app.state.rooms
    return found
