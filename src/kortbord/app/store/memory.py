"""A store that works in memory, and keeps its rows in anything that maps keys to text.

| Key | JSON value |
|---|---|
| `table/ID` | `{code, seq, status, at, bot_due_at}` |
| `entry/ID/SEQ` | an entry of the table's log. SEQ has seven digits |
| `command/ID/HASH` | the number of the entry that the command made |
| `sheet/ID` | `{version, body, created_at, updated_at}` |
| `family/KEY` | `{body, created_at}` |
| `link/tables/ID/KEY`, `link/sheets/ID/KEY` | `true` |
| `result/KEY/ID` | `{at, body, sheet}` |
| `scorecard/KEY/ID` | `{at, body}` |
| `deal/ID` | `{record, seat, points, created_at}` |
| `removed/sheets/ID/ID`, `removed/families/KEY/ID` | `{at, body}` |

Logs are most of what is kept, so they are read only when they are asked for.
"""

from __future__ import annotations

import asyncio
import json
from collections.abc import Mapping
from typing import Protocol, TypeVar

from kortbord.app.store.port import Log, LogEntry, Work
from kortbord.app.store.rows import Rows

T = TypeVar("T")

_HELD = ("table/", "sheet/", "family/", "link/", "result/", "scorecard/", "deal/", "removed/")


class Backend(Protocol):
    """Where the rows are kept. A failure is a `StorageError`."""

    async def read(self, prefix: str) -> Mapping[str, str]:
        """The rows whose keys begin with `prefix`."""

    async def write(self, changes: Mapping[str, str | None]) -> None:
        """Make all the changes or none. None deletes a row."""


class DictBackend:
    """Keeps the rows for as long as the program runs."""

    def __init__(self) -> None:
        self.rows: dict[str, str] = {}

    async def read(self, prefix: str) -> Mapping[str, str]:
        return {key: value for key, value in self.rows.items() if key.startswith(prefix)}

    async def write(self, changes: Mapping[str, str | None]) -> None:
        _apply(self.rows, changes)


class MemoryStore:
    """It must be the backend's only writer."""

    def __init__(self, backend: Backend | None = None) -> None:
        self._backend = backend or DictBackend()
        self._held: dict[str, str] | None = None
        self._lock = asyncio.Lock()

    async def run(self, work: Work[T]) -> T:
        async with self._lock:
            rows = await self._begin()
            outcome = work(rows)
            await self._commit(rows)
            return outcome

    async def create_table(self, first: LogEntry, code: str, most: int) -> bool:
        async with self._lock:
            rows = await self._begin()
            if rows.lock_table(first.table) or rows.table_with(code):
                return False
            rows.make_room("tables", most)
            _add_entry(rows, first, code)
            await self._commit(rows)
            return True

    async def append(self, entry: LogEntry, also: Work[None] | None = None) -> bool:
        async with self._lock:
            rows = await self._begin()
            table = rows.get(f"table/{entry.table}")
            if table is None or table["seq"] != entry.seq - 1:
                return False
            if await self._answer(entry.table, entry.command):
                return False
            _add_entry(rows, entry, table["code"])
            if also:
                also(rows)
            await self._commit(rows)
            return True

    async def read_after(self, table_id: str, seq: int, command: str | None = None) -> Log | None:
        async with self._lock:
            table = (await self._begin()).get(f"table/{table_id}")
            if table is None:
                return None
            log = await self._backend.read(f"entry/{table_id}/") if table["seq"] > seq else {}
            numbers = range(seq + 1, table["seq"] + 1)
            # A missing entry reads as a damaged one.
            entries = [log.get(_entry_key(table_id, number), "") for number in numbers]
            return Log(entries, table["bot_due_at"], await self._answer(table_id, command))

    async def find_table(self, code: str) -> str | None:
        async with self._lock:
            return (await self._begin()).table_with(code)

    async def _answer(self, table_id: str, command: str | None) -> int | None:
        if command is None:
            return None
        key = f"command/{table_id}/{command}"
        found = (await self._backend.read(key)).get(key)
        return None if found is None else int(found)

    async def _begin(self) -> Rows:
        if self._held is None:
            parts = await asyncio.gather(*map(self._backend.read, _HELD))
            self._held = {key: value for part in parts for key, value in part.items()}
        return Rows(self._held)

    async def _commit(self, rows: Rows) -> None:
        if not rows.changes:
            return
        # Unless the write is seen to succeed, memory is read anew from the backend.
        held, self._held = self._held or {}, None
        await self._backend.write(rows.changes)
        _apply(held, {key: row for key, row in rows.changes.items() if key.startswith(_HELD)})
        self._held = held


def _entry_key(table_id: str, seq: int) -> str:
    return f"entry/{table_id}/{seq:07}"


def _add_entry(rows: Rows, entry: LogEntry, code: str) -> None:
    rows.put(
        f"table/{entry.table}",
        code=code,
        seq=entry.seq,
        status=entry.status,
        at=entry.at,
        bot_due_at=entry.bot_due_at,
    )
    rows.changes[_entry_key(entry.table, entry.seq)] = entry.body
    if entry.command:
        rows.changes[f"command/{entry.table}/{entry.command}"] = json.dumps(entry.seq)


def _apply(rows: dict[str, str], changes: Mapping[str, str | None]) -> None:
    for key, value in changes.items():
        if value is None:
            rows.pop(key, None)
        else:
            rows[key] = value
