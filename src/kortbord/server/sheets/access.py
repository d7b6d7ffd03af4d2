"""What the sheets' routes share: finding a sheet, limits, and refusals in the client's language."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from fastapi import Request

from kortbord.server.errors import RefusalError
from kortbord.server.limits import client_of, limiter
from kortbord.server.pages import language_of
from kortbord.server.services import services
from kortbord.sheet.errors import SheetError
from kortbord.sheet.ledger import ConflictError, Ledger
from kortbord.storage import sheets

T = TypeVar("T")

_STATUS = {"too_large": 413, "unpacks_too_large": 413}


def found(sheet: T | None) -> T:
    if sheet is None:
        raise RefusalError("sheet.no_such_sheet", status=404)
    return sheet


async def read(request: Request, sheet_id: str) -> sheets.Kept:
    with refusals(request):
        return found(await services(request).database.run(lambda c: sheets.read(c, sheet_id)))


async def create(request: Request, ledger: Ledger) -> str:
    """Store a new sheet. A server keeps as many sheets as tables."""
    count_new_sheet(request)
    shared = services(request)
    with refusals(request):
        return await shared.database.run(
            lambda connection: sheets.create(connection, ledger, shared.settings.max_tables)
        )


def count_new_sheet(request: Request) -> None:
    """A client may start as many sheets an hour as tables."""
    most = services(request).settings.max_tables_per_hour
    limiter(request, "sheets", most, 3600).spend(client_of(request))


@contextmanager
def refusals(request: Request) -> Iterator[None]:
    """Turn a `SheetError` in the block into the API's refusal."""
    try:
        yield
    except SheetError as error:
        is_conflict = isinstance(error, ConflictError)
        raise RefusalError(
            "sheet.refused",
            status=409 if is_conflict else _STATUS.get(error.reason, 422),
            reason=error.reason,
            text=error.text(language_of(request)),
            row=error.remark.details.get("row") if is_conflict else None,
            fitting_rules=dict(error.fitting_rules),
        ) from None
