"""One table in memory, kept in step with its log. This is the one path that changes a table."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from kortbord.game import IllegalMoveError
from kortbord.server.errors import RefusalError
from kortbord.server.services import Services
from kortbord.storage import tables as store
from kortbord.table.draft import Draft
from kortbord.table.errors import TableError
from kortbord.table.pace import pause_after

Change = Callable[[Draft], None]


def no_such_table() -> RefusalError:
    return RefusalError("refusal.no_such_table", status=404)


def topic_of(table_id: str) -> str:
    return f"table:{table_id}"


def bot_due_at(draft: Draft, earlier: float | None, now: float, bot_delay: float) -> float | None:
    """When the bot's turn after an entry is due. Only a deal or a decision restarts the wait."""
    if draft.table.bot_to_act is None:
        return None
    if earlier is not None and draft.table.turns == draft.before.turns:
        return earlier
    return now + pause_after(draft.table, draft.events) * bot_delay


class Ledger:
    def __init__(
        self, shared: Services, last: Draft, due_at: float | None, show: Callable[[Draft], None]
    ) -> None:
        self.table = last.table
        self.bot_ready_at = bot_due_at(last, None, time.monotonic(), shared.settings.bot_delay)
        """When the bot's turn is due, on the monotonic clock, which nobody can set back."""
        if self.bot_ready_at is not None and due_at is not None:
            # The stored time is by the wall clock, so it may only shorten the wait.
            self.bot_ready_at = min(self.bot_ready_at, time.monotonic() + due_at - time.time())
        self._bot_due_at = due_at
        self._shared = shared
        self._show = show
        self._lock = asyncio.Lock()

    async def submit(self, change: Change, command: str | None = None) -> int:
        """Decide, store, show, and return the entry's number. A repeated command gets its first.

        Memory may be behind the database. So a refusal or a write conflict is followed by a
        read, and if that brings news, the change is decided again.
        """
        async with self._lock:
            while True:
                draft, refusal = Draft(self.table), None
                try:
                    change(draft)
                    if draft.facts and await self._store(draft, command):
                        return draft.table.seq
                except (TableError, IllegalMoveError) as error:
                    refusal = error
                if answer := await self._catch_up(command):
                    return answer
                if self.table is draft.before:
                    if refusal:
                        raise refusal
                    if draft.facts:
                        # The log is shorter than memory: a backup has been put in its place.
                        raise RefusalError("refusal.storage", status=503)
                    return self.table.seq

    async def refresh(self) -> None:
        """Take in what other processes have stored."""
        async with self._lock:
            await self._catch_up(None)

    async def _store(self, draft: Draft, command: str | None) -> bool:
        shared, now = self._shared, time.time()
        if draft.table.seq > shared.settings.max_table_entries:
            raise TableError("table_worn_out")
        due_at = bot_due_at(draft, self._bot_due_at, now, shared.settings.bot_delay)
        try:
            if not await shared.database.run(
                lambda c: store.append(c, draft, command, now, due_at)
            ):
                return False
        except IntegrityError:
            return False
        self._advance(draft, due_at)
        shared.hub.tell_others(topic_of(draft.table.id))
        return True

    async def _catch_up(self, command: str | None) -> int | None:
        table = self.table

        def read(connection: Connection) -> tuple[int | None, store.Stored | None]:
            stored = store.read(connection, table.id, table.seq)
            return store.answer_to(connection, table.id, command) if command else None, stored

        answer, stored = await self._shared.database.run(read)
        if stored is None:
            raise no_such_table()
        for entry in store.drafts_of(table.id, stored.entries, len(stored.entries), table):
            self._advance(entry, stored.bot_due_at)
        return answer

    def _advance(self, entry: Draft, due_at: float | None) -> None:
        self.table, self._bot_due_at = entry.table, due_at
        delay = self._shared.settings.bot_delay
        self.bot_ready_at = bot_due_at(entry, self.bot_ready_at, time.monotonic(), delay)
        self._show(entry)
