"""Reads a stored thing as the server would, to find damage."""

from __future__ import annotations

from kortbord import record
from kortbord.app.families import keeping as families
from kortbord.app.progress import keeping as progress
from kortbord.app.sheets import keeping as sheets
from kortbord.app.store.errors import DamagedError, decoding
from kortbord.app.store.port import Kind
from kortbord.app.tables.reading import table_of
from kortbord.storage import tables
from kortbord.storage.database import Database
from kortbord.storage.transaction import SqlTransaction


def check(database: Database, kind: Kind, row_id: str) -> None:
    """Raise `DamagedError` if it cannot be read. One that has been deleted meanwhile is sound."""
    run = database.run_blocking
    match kind:
        case "tables":
            if stored := run(lambda c: tables.read(c, row_id)):
                table_of(row_id, stored.entries)
        case "sheets":
            run(lambda c: sheets.find(SqlTransaction(c), row_id))
        case "deals":
            if deal := run(lambda c: SqlTransaction(c).deal(row_id)):
                with decoding(kind, row_id):
                    record.loads(deal.record)
        case "families":
            if (body := run(lambda c: SqlTransaction(c).family(row_id))) is not None:
                families.decoded(row_id, body)
            results = run(lambda c: SqlTransaction(c).results(row_id))
            if lost := len(results) - len(families.readable(results)):
                raise DamagedError(kind, row_id, f"only {lost} of its results")
            cards = run(lambda c: SqlTransaction(c).scorecards(row_id))
            if lost := len(cards) - len(progress.readable(cards)):
                raise DamagedError(kind, row_id, f"only {lost} of its scorecards")
