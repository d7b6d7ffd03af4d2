"""Reads a stored thing as the server would, to find damage."""

from __future__ import annotations

from contextlib import suppress

from kortbord.family.model import FamilyError
from kortbord.storage import deals, families, family_results, sheets, tables
from kortbord.storage.database import Database
from kortbord.storage.errors import DamagedError
from kortbord.storage.retention import Kind


def check(database: Database, kind: Kind, row_id: str) -> None:
    """Raise `DamagedError` if it cannot be read. One that has been deleted meanwhile is sound."""
    run = database.run_blocking
    match kind:
        case "tables":
            if stored := run(lambda c: tables.read(c, row_id)):
                tables.table_of(row_id, stored.entries)
        case "sheets":
            run(lambda c: sheets.read(c, row_id))
        case "deals":
            if deal := run(lambda c: deals.get(c, row_id)):
                deal.decoded()
        case "families":
            with suppress(FamilyError):
                run(lambda c: families.read(c, row_id))
            results = run(lambda c: family_results.read(c, row_id))
            if lost := len(results) - len(list(family_results.readable(results))):
                raise DamagedError(kind, row_id, f"only {lost} of its results")
