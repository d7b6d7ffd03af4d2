"""Reading and changing stored families and their results."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from kortbord.app.store.errors import decoding
from kortbord.app.store.port import ResultRow, Transaction
from kortbord.family.errors import FamilyError
from kortbord.family.model import Family
from kortbord.family.results import Result


def create(transaction: Transaction, key: str, family: Family, now: float, most: int) -> None:
    """Store a new family, as one of at most `most`."""
    transaction.make_room("families", most)
    transaction.add_family(key, family.model_dump_json(), now)
    if family.players or family.house_rules:
        transaction.mark_used("families", key)


def add_results(transaction: Transaction, key: str, results: Sequence[Result]) -> None:
    transaction.mark_used("families", key)
    transaction.add_results(key, [row_of(result) for result in results])


def read(transaction: Transaction, key: str, *, lock: bool = False) -> Family:
    """The family, or a `FamilyError`. With `lock`, others who would change it must wait."""
    body = transaction.family(key, lock=lock)
    if body is None:
        raise FamilyError("not_found")
    return decoded(key, body)


def change(transaction: Transaction, key: str, edit: Callable[[Family], Family]) -> Family:
    family = edit(read(transaction, key, lock=True))
    transaction.change_family(key, family.model_dump_json())
    return family


def decoded(key: str, body: str) -> Family:
    with decoding("families", key):
        return Family.model_validate_json(body)


def row_of(result: Result, sheet_id: str | None = None) -> ResultRow:
    body = result.model_dump_json(exclude_defaults=True)
    return ResultRow(result.id, result.at.timestamp(), body, sheet_id)


def readable(rows: Iterable[ResultRow]) -> list[tuple[Result, str | None]]:
    """Each result with its sheet, but no damaged one. It is slow for many, so do it aside."""
    found = []
    for row in rows:
        with suppress(ValueError):
            found.append((Result.model_validate_json(row.body), row.sheet))
    return found
