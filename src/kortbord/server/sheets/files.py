"""A sheet from a file, and a sheet as a file."""

from __future__ import annotations

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from kortbord.games import GameName
from kortbord.server.costly import COSTLY
from kortbord.server.limits import client_of, limiter
from kortbord.server.pages import language_of
from kortbord.server.sheets.access import create, read, refusals
from kortbord.server.sheets.api import SheetMade
from kortbord.sheet.export import to_csv, to_xlsx
from kortbord.sheet.ledger import Ledger
from kortbord.sheet.reader import read_sheet

router = APIRouter(prefix="/api/sheets", tags=["sheets"])

_FILES_A_MINUTE = 60
_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_BINARY = {"schema": {"type": "string", "format": "binary"}}


class SheetImported(SheetMade):
    notes: list[str] = Field(description="What was left out or noticed, in whole sentences.")


def _count_file(request: Request) -> None:
    limiter(request, "sheet files", _FILES_A_MINUTE, 60).spend(client_of(request))


@router.post(
    "/import",
    status_code=201,
    dependencies=COSTLY,
    openapi_extra={"requestBody": {"content": {"application/octet-stream": _BINARY}}},
)
async def import_sheet(
    request: Request,
    game: GameName | None = None,
    rule: Annotated[list[str] | None, Query(max_length=30, description="NAME=VALUE")] = None,
) -> SheetImported:
    """Start a sheet from CSV, pasted cells or xlsx, sent as the body: at most 1 MB."""
    _count_file(request)
    options = dict(item.partition("=")[::2] for item in rule or ())
    with refusals(request):
        imported = await run_in_threadpool(read_sheet, await request.body(), game, options)
    sheet_id = await create(request, Ledger.of(imported.sheet))
    notes = [note.text(language_of(request)) for note in imported.notes]
    return SheetImported(sheet=sheet_id, notes=notes)


@router.get(
    "/{sheet_id}/export.{kind}",
    response_class=Response,
    dependencies=COSTLY,
    responses={200: {"content": dict.fromkeys(_TYPES.values(), _BINARY)}},
)
async def export_sheet(request: Request, sheet_id: str, kind: Literal["csv", "xlsx"]) -> Response:
    kept = await read(request, sheet_id)
    _count_file(request)
    write = to_csv if kind == "csv" else to_xlsx
    content = await run_in_threadpool(write, kept.ledger.sheet, language_of(request))
    name = f"{kept.ledger.rules.game}-{date.fromtimestamp(kept.created_at)}.{kind}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=_TYPES[kind], headers=headers)
