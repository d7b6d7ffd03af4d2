"""Deleting a sheet or removing a result, so that whoever has its link can bring it back."""

from __future__ import annotations

import json
from contextlib import suppress

from kortbord.app.families import counting
from kortbord.app.families import keeping as families
from kortbord.app.sheets import keeping as sheets
from kortbord.app.store.errors import decoding
from kortbord.app.store.port import RemovedRow, ResultRow, SheetRow, Transaction
from kortbord.family.errors import FamilyError
from kortbord.family.results import MAX_RESULTS, paper_id

MAX_REMOVED = 1000


def delete_sheet(transaction: Transaction, sheet_id: str, now: float) -> None:
    """Its results stay in their families."""
    if (row := transaction.sheet(sheet_id, lock=True)) is None:
        return
    has_result = {
        key: transaction.result(key, paper_id(sheet_id)) is not None
        for key in transaction.families_of("sheets", sheet_id)
    }
    body = {
        "version": row.version,
        "body": row.body,
        "created_at": row.created_at,
        "families": has_result,
    }
    transaction.add_removed(
        RemovedRow(f"sheets/{sheet_id}", sheet_id, now, json.dumps(body)), MAX_REMOVED
    )
    transaction.remove_sheet(sheet_id)


def can_restore_sheet(transaction: Transaction, sheet_id: str) -> bool:
    return bool(transaction.removed(f"sheets/{sheet_id}"))


def restore_sheet(transaction: Transaction, sheet_id: str, now: float, most: int) -> None:
    """It counts where it did, except where its result has been removed in the meantime."""
    if transaction.sheet_version(sheet_id):
        return
    if not (removed := transaction.removed(f"sheets/{sheet_id}")):
        raise sheets.no_such_sheet()
    with decoding("sheets", sheet_id):
        was = json.loads(removed[0].body)
        row = SheetRow(sheet_id, was["version"] + 1, was["body"], was["created_at"], now)
        had_result = sorted(was["families"].items())
    transaction.make_room("sheets", most)
    transaction.forget_removed(f"sheets/{sheet_id}")
    transaction.add_sheet(row)
    transaction.mark_used("sheets", sheet_id)
    for key, had_one in had_result:
        if transaction.family(key, lock=True) is None:
            continue
        if result := transaction.result(key, paper_id(sheet_id)):
            transaction.remove_result(key, result.id)
            transaction.add_results(key, [result._replace(sheet=sheet_id)])
        if result or not had_one:
            transaction.link(key, "sheets", sheet_id)


def remove_result(transaction: Transaction, key: str, result_id: str, now: float) -> None:
    """Its sheet stops counting too, or the next correction would bring the result back."""
    families.read(transaction, key, lock=True)
    if (row := transaction.result(key, result_id)) is None:
        return
    if row.sheet:
        transaction.unlink(key, "sheets", row.sheet)
    body = json.dumps({"at": row.at, "body": row.body, "sheet": row.sheet})
    transaction.add_removed(RemovedRow(f"families/{key}", result_id, now, body), MAX_REMOVED)
    transaction.remove_result(key, result_id)


def removed_results(transaction: Transaction, key: str) -> list[ResultRow]:
    """The last removed first, and none that has come back by a merge or its sheet's switch."""
    rows = []
    for removed in transaction.removed(f"families/{key}"):
        with suppress(ValueError, TypeError):  # One that is damaged must not close the family.
            rows.append(ResultRow(removed.id, **json.loads(removed.body)))
    return [row for row in rows if transaction.result(key, row.id) is None]


def restore_result(transaction: Transaction, key: str, result_id: str, now: float) -> None:
    """Its sheet counts again, with whatever has been corrected in the meantime."""
    row = next((row for row in removed_results(transaction, key) if row.id == result_id), None)
    kept = sheets.find(transaction, row.sheet, lock=True) if row and row.sheet else None
    families.read(transaction, key, lock=True)
    if transaction.result(key, result_id):
        return
    if row is None:
        raise FamilyError("no_such_result")
    if transaction.count_results(key) >= MAX_RESULTS:
        raise FamilyError("full", limit=MAX_RESULTS)
    transaction.forget_removed(f"families/{key}", result_id)
    transaction.add_results(key, [row._replace(sheet=kept.id if kept else None)])
    if kept:
        counting.link(transaction, key, "sheets", kept.id)
        counting.sheet_changed(transaction, kept.id, kept.shared, now)


def delete_family(transaction: Transaction, key: str) -> None:
    """For good, with the results that were removed from it."""
    if not transaction.remove_family(key):
        raise FamilyError("not_found")
    transaction.forget_removed(f"families/{key}")
