"""Reading and writing score sheets. Each function runs inside `Database.run`."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from kortbord.sheet import stored
from kortbord.sheet.ledger import Ledger
from kortbord.storage import family_results, space, uptime
from kortbord.storage.errors import decoding
from kortbord.storage.schema.sheets import sheets


class Kept(NamedTuple):
    id: str
    version: int
    """Goes up by one with every change."""
    ledger: Ledger
    created_at: float


def create(connection: Connection, ledger: Ledger, most: int) -> str:
    """Store a new sheet, as one of at most `most`, and give its id."""
    space.make_room(connection, "sheets", most)
    sheet_id, now = secrets.token_hex(12), time.time()
    row = {"id": sheet_id, "version": 1, "created_at": now, "updated_at": now}
    add = insert(sheets).values(unused_since=None if ledger.entries else uptime.NOW)
    connection.execute(add, row | {"body": stored.dumps(ledger)})
    return sheet_id


def read(connection: Connection, sheet_id: str, *, lock: bool = False) -> Kept | None:
    """A sheet, or None. With `lock`, other writers wait until this transaction ends."""
    query = select(sheets).where(sheets.c.id == sheet_id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        return None
    with decoding("sheets", sheet_id):
        ledger = stored.loads(row.body)
        _ = ledger.sheet.standing  # Points that cannot be added up are damage too.
    return Kept(row.id, row.version, ledger, row.created_at)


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
    connection.execute(
        update(sheets).where(sheets.c.id == sheet_id).values(unused_since=None), values
    )
    family_results.sheet_changed(connection, sheet_id, ledger)
    return kept


def rematch(connection: Connection, sheet_id: str, most: int) -> str | None:
    """The id of the sheet that follows this one. All who ask get the same."""

    def follow(ledger: Ledger) -> Ledger:
        if ledger.next_sheet and version_of(connection, ledger.next_sheet):
            return ledger
        # Or an empty sheet could make room for its own rematch.
        space.mark_used(connection, "sheets", sheet_id)
        next_sheet = create(connection, ledger.rematch(), most)
        family_results.sheet_followed(connection, sheet_id, next_sheet)
        return replace(ledger, next_sheet=next_sheet)

    kept = change(connection, sheet_id, follow)
    return kept.ledger.next_sheet if kept else None


def remove(connection: Connection, sheet_id: str) -> None:
    connection.execute(delete(sheets).where(sheets.c.id == sheet_id))
