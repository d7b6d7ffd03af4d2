"""A family's results. Each function runs inside `Database.run`.

A table or a sheet reports here in the transaction that changes it, so a result is never lost to a
crash. Locks are taken on the game first and the family second.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy import Connection, delete, func, insert, select

from kortbord.family.model import FamilyError
from kortbord.family.results import MAX_RESULTS, Result, paper_result, screen_result
from kortbord.sheet.ledger import Ledger
from kortbord.storage import space
from kortbord.storage.families import read as read_family
from kortbord.storage.schema.families import families, family_results, family_sheets, family_tables
from kortbord.storage.schema.sheets import sheets
from kortbord.storage.schema.tables import tables
from kortbord.table.state import Table

MAX_FAMILIES_A_GAME = 10


class Stored(NamedTuple):
    """A result that is not yet parsed, since that is slow for many and needs no transaction."""

    body: str
    sheet: str | None


def readable(stored: Sequence[Stored]) -> Iterator[tuple[Result, str | None]]:
    """Each result with its sheet, leaving out those that are damaged."""
    for body, sheet in stored:
        with suppress(ValueError):
            yield Result.model_validate_json(body), sheet


def read(connection: Connection, key: str) -> list[Stored]:
    """The newest first."""
    columns = family_results.c
    query = select(columns.body, columns.sheet).where(columns.family == key)
    return [Stored(*row) for row in connection.execute(query.order_by(columns.at.desc()))]


def add(connection: Connection, key: str, results: Sequence[Result]) -> None:
    if results:
        space.mark_used(connection, "families", key)
        connection.execute(insert(family_results), [_row(key, result) for result in results])


def remove(connection: Connection, key: str, result_id: str) -> None:
    """Remove a result. Its sheet stops counting, or the next correction would bring it back."""
    read_family(connection, key, lock=True)
    gone = delete(family_results).filter_by(family=key, id=result_id)
    if sheet := connection.scalar(
        select(family_results.c.sheet).filter_by(family=key, id=result_id)
    ):
        unlink_sheet(connection, key, sheet)
    connection.execute(gone)


def link_table(connection: Connection, key: str, table_id: str) -> bool:
    """Let a table's matches count from now on. False if they already did."""
    if not connection.scalar(select(tables.c.id).filter_by(id=table_id).with_for_update()):
        return False
    return _link(connection, family_tables, key, table_id)


def link_sheet(connection: Connection, key: str, sheet_id: str) -> None:
    _link(connection, family_sheets, key, sheet_id)


def unlink_sheet(connection: Connection, key: str, sheet_id: str) -> None:
    read_family(connection, key, lock=True)
    connection.execute(delete(family_sheets).filter_by(family=key, source=sheet_id))
    connection.execute(delete(family_results).filter_by(family=key, sheet=sheet_id))


def has_sheet(connection: Connection, key: str, sheet_id: str) -> bool:
    link = select(family_sheets.c.source).filter_by(family=key, source=sheet_id)
    return connection.scalar(link) is not None


def open_sheets(connection: Connection, key: str, limit: int) -> list[str]:
    """The family's sheets that have no result yet, the last used first."""
    ours = select(family_sheets.c.source).filter_by(family=key)
    finished = select(family_results.c.id).filter_by(family=key, sheet=sheets.c.id).exists()
    query = select(sheets.c.id).where(sheets.c.id.in_(ours), ~finished)
    return list(connection.scalars(query.order_by(sheets.c.updated_at.desc()).limit(limit)))


def table_finished(connection: Connection, table: Table, *, only: str | None = None) -> None:
    """Keep the match that has just ended, in every family it counts in or `only` in one."""
    for key in _families_of(connection, family_tables, table.id):
        if only in (None, key):
            _keep(connection, key, screen_result(table, datetime.now(UTC)))


def sheet_changed(connection: Connection, sheet_id: str, ledger: Ledger) -> None:
    """Bring the sheet's result up to date. A sheet that is open again has none."""
    for key in _families_of(connection, family_sheets, sheet_id):
        if ledger.sheet.standing.is_over:
            _keep(connection, key, paper_result(sheet_id, ledger, datetime.now(UTC)), sheet_id)
        else:
            connection.execute(delete(family_results).filter_by(family=key, sheet=sheet_id))


def sheet_followed(connection: Connection, sheet_id: str, rematch_id: str) -> None:
    """A rematch counts wherever the match before it does."""
    for key in _families_of(connection, family_sheets, sheet_id):
        connection.execute(insert(family_sheets), {"family": key, "source": rematch_id})


def _families_of(connection: Connection, links: sa.Table, source: str) -> list[str]:
    linked = select(links.c.family).filter_by(source=source)
    query = select(families.c.key).where(families.c.key.in_(linked)).order_by(families.c.key)
    return list(connection.scalars(query.with_for_update()))


def _link(connection: Connection, links: sa.Table, key: str, source: str) -> bool:
    read_family(connection, key, lock=True)
    linked = connection.scalars(select(links.c.family).filter_by(source=source)).all()
    if key in linked:
        return False
    if len(linked) >= MAX_FAMILIES_A_GAME:
        raise FamilyError("too_many_families", limit=MAX_FAMILIES_A_GAME)
    if _is_full(connection, key):
        raise FamilyError("full", limit=MAX_RESULTS)
    space.mark_used(connection, "families", key)
    connection.execute(insert(links), {"family": key, "source": source})
    return True


def _is_full(connection: Connection, key: str) -> bool:
    kept = connection.scalar(select(func.count()).where(family_results.c.family == key))
    return (kept or 0) >= MAX_RESULTS


def _keep(connection: Connection, key: str, result: Result, sheet_id: str | None = None) -> None:
    """Add a result, or put it in place of the same match's earlier one, which keeps its date."""
    place = {"family": key, "id": result.id}
    earlier = connection.scalar(select(family_results.c.at).filter_by(**place))
    if earlier is not None:
        result = result.model_copy(update={"at": datetime.fromtimestamp(earlier, UTC)})
        connection.execute(delete(family_results).filter_by(**place))
    elif _is_full(connection, key):
        return
    connection.execute(insert(family_results), _row(key, result) | {"sheet": sheet_id})


def _row(key: str, result: Result) -> dict[str, object]:
    body = result.model_dump_json(exclude_defaults=True)
    return {"family": key, "id": result.id, "at": result.at.timestamp(), "body": body}
