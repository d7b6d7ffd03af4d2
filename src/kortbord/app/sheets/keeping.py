"""Reading and changing stored sheets. A sheet's result in a family follows in the same write."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from kortbord.app.errors import RefusalError
from kortbord.app.families import counting
from kortbord.app.store.errors import decoding
from kortbord.app.store.port import SheetRow, Transaction
from kortbord.sheet import stored
from kortbord.sheet.shared import SharedSheet


class Kept(NamedTuple):
    id: str
    version: int
    """Goes up by one with every change."""
    shared: SharedSheet
    created_at: float


def no_such_sheet() -> RefusalError:
    return RefusalError("sheet.no_such_sheet", status=404)


def create(
    transaction: Transaction, sheet_id: str, shared: SharedSheet, now: float, most: int
) -> None:
    """Store a new sheet, as one of at most `most`."""
    transaction.make_room("sheets", most)
    transaction.add_sheet(SheetRow(sheet_id, 1, stored.dumps(shared), now, now))
    if shared.entries:
        transaction.mark_used("sheets", sheet_id)


def find(transaction: Transaction, sheet_id: str, *, lock: bool = False) -> Kept | None:
    """With `lock`, other writers wait until this transaction ends."""
    row = transaction.sheet(sheet_id, lock=lock)
    if row is None:
        return None
    with decoding("sheets", sheet_id):
        shared = stored.loads(row.body)
        _ = shared.sheet.standing  # Points that cannot be added up are damage too.
    return Kept(row.id, row.version, shared, row.created_at)


def read(transaction: Transaction, sheet_id: str, *, lock: bool = False) -> Kept:
    """A sheet, or a refusal with status 404."""
    if kept := find(transaction, sheet_id, lock=lock):
        return kept
    raise no_such_sheet()


def change(
    transaction: Transaction, sheet_id: str, edit: Callable[[SharedSheet], SharedSheet], now: float
) -> Kept:
    """Store what `edit` makes of a sheet. Every change goes through here, one at a time."""
    kept = read(transaction, sheet_id, lock=True)
    if (shared := edit(kept.shared)) == kept.shared:
        return kept
    if shared.played_on is None and kept.shared.standing.is_over and not shared.standing.is_over:
        # Its result is withdrawn, and would come back with the date of the correction.
        shared = replace(shared, played_on=counting.day_counted(transaction, sheet_id))
    kept = kept._replace(version=kept.version + 1, shared=shared)
    body = stored.dumps(shared)
    transaction.change_sheet(SheetRow(sheet_id, kept.version, body, kept.created_at, now))
    counting.sheet_changed(transaction, sheet_id, shared, now)
    return kept


def rematch(
    transaction: Transaction, sheet_id: str, new_id: str, now: float, most: int, day: date | None
) -> str:
    """The id of the sheet that follows this one: `new_id`, unless someone has asked before."""

    def follow(shared: SharedSheet) -> SharedSheet:
        if shared.next_sheet and transaction.sheet_version(shared.next_sheet):
            return shared
        # Or an empty sheet could make room for its own rematch.
        transaction.mark_used("sheets", sheet_id)
        create(transaction, new_id, shared.rematch(day), now, most)
        counting.sheet_followed(transaction, sheet_id, new_id)
        return replace(shared, next_sheet=new_id)

    return change(transaction, sheet_id, follow, now).shared.next_sheet or new_id
