"""Reading and writing score sheets. Each function runs inside `Database.run`."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from kortbord.sheet import stored
from kortbord.sheet.errors import SheetError
from kortbord.sheet.ledger import Ledger
from kortbord.storage import family_results
from kortbord.storage.schema.sheets import sheets


class Kept(NamedTuple):
    id: str
    version: int
    """Goes up by one with every change."""
    ledger: Ledger
    created_at: float


def create(connection: Connection, ledger: Ledger, most: int) -> str:
    """Store a new sheet and give its id, unless the server already holds `most` of them."""
    if connection.execute(select(func.count()).select_from(sheets)).scalar_one() >= most:
        raise SheetError("server_full")
    sheet_id, now = secrets.token_hex(12), time.time()
    row = {"id": sheet_id, "version": 1, "created_at": now, "updated_at": now}
    connection.execute(insert(sheets), row | {"body": stored.dumps(ledger)})
    return sheet_id


def read(connection: Connection, sheet_id: str, *, lock: bool = False) -> Kept | None:
    """A sheet, or None. With `lock`, other writers wait until this transaction ends."""
    query = select(sheets).where(sheets.c.id == sheet_id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        return None
    return Kept(row.id, row.version, stored.loads(row.body), row.created_at)


def version_of(connection: Connection, sheet_id: str) -> int | None:
    version: int | None = connection.scalar(select(sheets.c.version).where(sheets.c.id == sheet_id))
    return version


def change(connection: Connection, sheet_id: str, edit: Callable[[Ledger], Ledger]) -> Kept | None:
    """Store what `edit` makes of a sheet. Every change goes through here, one at a time."""
    kept = read(connection, sheet_id, lock=True)
    if kept is None or (ledger := edit(kept.ledger)) == kept.ledger:
        return kept
    kept = kept._replace(version=kept.version + 1, ledger=ledger)
    values = {"version": kept.version, "body": stored.dumps(ledger), "updated_at": time.time()}
    connection.execute(update(sheets).where(sheets.c.id == sheet_id), values)
    family_results.sheet_changed(connection, sheet_id, ledger)
    return kept


def rematch(connection: Connection, sheet_id: str, most: int) -> str | None:
    """The id of the sheet that follows this one. All who ask get the same."""

    def follow(ledger: Ledger) -> Ledger:
        if ledger.next_sheet and version_of(connection, ledger.next_sheet):
            return ledger
        next_sheet = create(connection, ledger.rematch(), most)
        family_results.sheet_followed(connection, sheet_id, next_sheet)
        return replace(ledger, next_sheet=next_sheet)

    kept = change(connection, sheet_id, follow)
    return kept.ledger.next_sheet if kept else None


def remove(connection: Connection, sheet_id: str) -> None:
    connection.execute(delete(sheets).where(sheets.c.id == sheet_id))
