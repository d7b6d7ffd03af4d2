"""The application's store, on a database. `kortbord.app.store.port` says what each method does."""

from __future__ import annotations

from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from kortbord.app.store.port import Log, LogEntry, Work
from kortbord.storage import tables
from kortbord.storage.database import Database
from kortbord.storage.transaction import SqlTransaction

T = TypeVar("T")


class SqlStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def run(self, work: Work[T]) -> T:
        return await self._database.run(lambda connection: work(SqlTransaction(connection)))

    async def create_table(self, first: LogEntry, code: str, most: int) -> bool:
        try:
            await self._database.run(
                lambda connection: tables.create(connection, first, code, most)
            )
        except IntegrityError:
            return False
        return True

    async def append(self, entry: LogEntry, also: Work[None] | None = None) -> bool:
        def write(connection: Connection) -> bool:
            is_next = tables.append(connection, entry)
            if is_next and also:
                also(SqlTransaction(connection))
            return is_next

        try:
            return await self._database.run(write)
        except IntegrityError:
            return False

    async def read_after(self, table_id: str, seq: int, command: str | None = None) -> Log | None:
        def read(connection: Connection) -> Log | None:
            log = tables.read(connection, table_id, seq)
            if log is None or command is None:
                return log
            return log._replace(answer=tables.answer_to(connection, table_id, command))

        return await self._database.run(read)

    async def find_table(self, code: str) -> str | None:
        return await self._database.run(lambda connection: tables.find(connection, code))
