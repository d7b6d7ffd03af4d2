"""Which tables and sheets count in a family, and the results that come of it.

A table or a sheet reports here in the transaction that changes it, so a result is never lost to a
crash.
"""

from __future__ import annotations

from datetime import UTC, date, datetime

from kortbord.app.families import keeping
from kortbord.app.progress import keeping as progress
from kortbord.app.store.port import Source, Transaction
from kortbord.family.errors import FamilyError
from kortbord.family.results import (
    MAX_RESULTS,
    Result,
    lacks_names,
    paper_id,
    paper_result,
    screen_result,
)
from kortbord.family.spardame import scorecards_of
from kortbord.sheet.shared import SharedSheet
from kortbord.table.state import Table

MAX_FAMILIES_A_GAME = 10


def link(transaction: Transaction, key: str, kind: Source, source: str) -> bool:
    """Let a table's or a sheet's matches count from now on. False if they already did."""
    keeping.read(transaction, key, lock=True)
    linked = transaction.families_of(kind, source, lock=False)
    if key in linked:
        return False
    if len(linked) >= MAX_FAMILIES_A_GAME:
        raise FamilyError("too_many_families", limit=MAX_FAMILIES_A_GAME)
    if transaction.count_results(key) >= MAX_RESULTS:
        raise FamilyError("full", limit=MAX_RESULTS)
    transaction.mark_used("families", key)
    transaction.link(key, kind, source)
    return True


def unlink_sheet(transaction: Transaction, key: str, sheet_id: str) -> None:
    keeping.read(transaction, key, lock=True)
    if key in transaction.families_of("sheets", sheet_id, lock=False):
        transaction.unlink(key, "sheets", sheet_id)
        transaction.remove_result(key, paper_id(sheet_id))


def day_counted(transaction: Transaction, sheet_id: str) -> date | None:
    """The date that a sheet's match has in a family's history, if it is in one."""
    keys = transaction.families_of("sheets", sheet_id)
    rows = filter(None, (transaction.result(key, paper_id(sheet_id)) for key in keys))
    return next((result.day for result, _ in keeping.readable(rows)), None)


def date_result(transaction: Transaction, key: str, result_id: str, day: date) -> None:
    keeping.read(transaction, key, lock=True)
    row = transaction.result(key, result_id)
    if not (found := keeping.readable([row] if row else [])):
        raise FamilyError("no_such_result")
    ((result, sheet_id),) = found
    transaction.remove_result(key, result_id)
    transaction.add_results(key, [keeping.row_of(result.dated(day), sheet_id)])


def round_finished(
    transaction: Transaction, table: Table, now: float, *, only: str | None = None
) -> None:
    """Keep the match as far as it has come, in every family it counts in or `only` in one.

    Its scorecards grow with each round, and it has a result once it is over. A deal of the day is
    played alone, and stays out of the history.
    """
    cards = scorecards_of(table, now).values()
    for key in transaction.families_of("tables", table.id):
        if only not in (None, key):
            continue
        progress.keep(transaction, key, cards)
        if table.status == "over" and not table.company.day:
            _keep(transaction, key, screen_result(table, datetime.fromtimestamp(now, UTC)))


def sheet_changed(transaction: Transaction, sheet_id: str, shared: SharedSheet, now: float) -> None:
    """Bring the sheet's result up to date. A sheet that is open again has none.

    One that lacks names gets its first result when it has them.
    """
    for key in transaction.families_of("sheets", sheet_id):
        has_result = transaction.result(key, paper_id(sheet_id)) is not None
        if shared.standing.is_over and (has_result or not lacks_names(shared.names)):
            result = paper_result(sheet_id, shared, datetime.fromtimestamp(now, UTC))
            _keep(transaction, key, result, sheet_id)
        else:
            transaction.remove_result(key, paper_id(sheet_id))


def sheet_followed(transaction: Transaction, sheet_id: str, rematch_id: str) -> None:
    """A rematch counts wherever the match before it does."""
    for key in transaction.families_of("sheets", sheet_id):
        transaction.link(key, "sheets", rematch_id)


def _keep(transaction: Transaction, key: str, result: Result, sheet_id: str | None = None) -> None:
    """Add a result, or put it in place of the same match's earlier one.

    It keeps that one's place in the history, unless it has another date of play.
    """
    if row := transaction.result(key, result.id):
        for earlier, _ in keeping.readable([row]):
            day = result.played_on or earlier.played_on
            result = result.model_copy(update={"at": earlier.at}).dated(day)
        transaction.remove_result(key, result.id)
    elif transaction.count_results(key) >= MAX_RESULTS:
        return
    transaction.add_results(key, [keeping.row_of(result, sheet_id)])
