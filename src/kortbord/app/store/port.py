"""What the application needs of a store. A store holds text and links, and decides nothing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol, TypeVar

T = TypeVar("T")

Kind = Literal["tables", "sheets", "families", "deals"]
Source = Literal["tables", "sheets"]
"""What can count in a family."""


class LogEntry(NamedTuple):
    """One entry of a table's log, with what the store must know of the table after it."""

    table: str
    seq: int
    body: str
    command: str | None
    """The hash of the request that made it. No two entries of a table have the same."""
    status: str
    at: float
    bot_due_at: float | None


class Log(NamedTuple):
    entries: list[str]
    bot_due_at: float | None
    answer: int | None = None
    """The number of the entry that the command which was asked about has made."""


class SheetRow(NamedTuple):
    id: str
    version: int
    body: str
    created_at: float
    updated_at: float


class ResultRow(NamedTuple):
    id: str
    at: float
    body: str
    sheet: str | None = None
    """The sheet that it came from, for as long as that exists."""


class ScorecardRow(NamedTuple):
    id: str
    at: float
    body: str


class DealRow(NamedTuple):
    id: str
    record: str
    """The text of a record with the one deal and no moves."""
    seat: int
    points: int
    """What that seat scored when the deal was first played."""
    created_at: float


class RemovedRow(NamedTuple):
    """Something that has been deleted, and can still be brought back."""

    owner: str
    """Where it is looked for: `sheets/ID` or `families/KEY`."""
    id: str
    at: float
    body: str


class Transaction(Protocol):
    """Sheets, families and deals. What is locked cannot be changed by others until it ends.

    Lock a table or a sheet before a family.
    """

    def make_room(self, kind: Kind, most: int) -> None:
        """Make room for one more among at most `most`, or raise `FullError`."""

    def mark_used(self, kind: Literal["sheets", "families"], row_id: str) -> None:
        """Keep it from ever being deleted to make room. One that is changed is marked too."""

    def lock_table(self, table_id: str) -> bool:
        """Whether the table exists."""

    def sheet(self, sheet_id: str, *, lock: bool = False) -> SheetRow | None: ...

    def sheet_version(self, sheet_id: str) -> int | None: ...

    def add_sheet(self, row: SheetRow) -> None: ...

    def change_sheet(self, row: SheetRow) -> None: ...

    def remove_sheet(self, sheet_id: str) -> None:
        """Its links go with it, and its results stay."""

    def family(self, key: str, *, lock: bool = False) -> str | None: ...

    def add_family(self, key: str, body: str, created_at: float) -> None: ...

    def change_family(self, key: str, body: str) -> None: ...

    def remove_family(self, key: str) -> bool:
        """Whether there was one. Its links, results and scorecards go with it."""

    def families_of(self, kind: Source, source: str, *, lock: bool = True) -> list[str]:
        """The keys of the families that a table or a sheet counts in, in order."""

    def link(self, key: str, kind: Source, source: str) -> None: ...

    def unlink(self, key: str, kind: Source, source: str) -> None: ...

    def open_sheets(self, key: str, limit: int) -> list[str]:
        """The family's sheets that have no result, the last changed first."""

    def results(self, key: str) -> list[ResultRow]:
        """The newest first."""

    def result(self, key: str, result_id: str) -> ResultRow | None: ...

    def count_results(self, key: str) -> int: ...

    def add_results(self, key: str, rows: Sequence[ResultRow]) -> None: ...

    def remove_result(self, key: str, result_id: str) -> None: ...

    def scorecards(self, key: str) -> list[ScorecardRow]:
        """The newest first."""

    def scorecard(self, key: str, card_id: str) -> ScorecardRow | None: ...

    def put_scorecard(self, key: str, row: ScorecardRow) -> None:
        """Keep it in place of any with its id."""

    def trim_scorecards(self, key: str, most: int) -> None:
        """Beyond `most`, the oldest go."""

    def deal(self, deal_id: str) -> DealRow | None: ...

    def add_deal(self, row: DealRow) -> None: ...

    def removed(self, owner: str) -> list[RemovedRow]:
        """The last removed first."""

    def add_removed(self, row: RemovedRow, most: int) -> None:
        """Keep it in place of any with its owner and id. Beyond `most` in all, the oldest go."""

    def forget_removed(self, owner: str, row_id: str | None = None) -> None:
        """Forget one, or all that the owner has."""


Work = Callable[[Transaction], T]


class Store(Protocol):
    """Each method returns once its writes are safe, or raises `StorageError`."""

    async def run(self, work: Work[T]) -> T:
        """Call `work` in a transaction. An exception undoes its writes.

        It may be called on another thread, so it must touch nothing but the transaction.
        """

    async def create_table(self, first: LogEntry, code: str, most: int) -> bool:
        """Begin a log, as one of at most `most`. False if the id or the code is taken."""

    async def append(self, entry: LogEntry, also: Work[None] | None = None) -> bool:
        """Add to a log, and do `also` in the same transaction.

        False if the entry is not the next one, or its command is already in the log.
        """

    async def read_after(self, table_id: str, seq: int, command: str | None = None) -> Log | None:
        """The entries numbered above `seq`, or None if there is no such table."""

    async def find_table(self, code: str) -> str | None:
        """The id of the table that has this code."""
