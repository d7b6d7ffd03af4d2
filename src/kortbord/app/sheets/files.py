"""A sheet from a file, and a sheet as a file."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from kortbord.app.call import Call, Reply
from kortbord.app.routing import Routes
from kortbord.app.sheets.routes import SheetMade, create_sheet, stored_sheet
from kortbord.games import GameName
from kortbord.sheet.export import to_csv, to_xlsx
from kortbord.sheet.reader import read_sheet
from kortbord.sheet.shared import SharedSheet

routes = Routes("sheets", prefix="/api/sheets")

_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class SheetImported(SheetMade):
    notes: list[str] = Field(description="What was left out or noticed, in whole sentences.")


@routes(
    "POST",
    "/import",
    status=201,
    costly=True,
    limit="sheet files",
)
async def import_sheet(
    call: Call,
    file: bytes,
    game: GameName | None = None,
    rule: Annotated[list[str] | None, Field(max_length=30, description="NAME=VALUE")] = None,
) -> SheetImported:
    """Start a sheet from CSV, pasted cells or xlsx, sent as the body: at most 1 MB."""
    options = dict(item.partition("=")[::2] for item in rule or ())
    imported = await call.app.thinking.aside(partial(read_sheet, file, game, options))
    sheet_id = await create_sheet(call, SharedSheet.of(imported.sheet))
    notes = [note.text(call.language) for note in imported.notes]
    return SheetImported(sheet=sheet_id, notes=notes)


@routes(
    "GET",
    "/{sheet_id}/export.{kind}",
    limit="sheet files",
    costly=True,
    media_types=tuple(_TYPES.values()),
)
async def export_sheet(call: Call, sheet_id: str, kind: Literal["csv", "xlsx"]) -> Reply:
    kept = await stored_sheet(call, sheet_id)
    write = to_csv if kind == "csv" else to_xlsx
    content = await call.app.thinking.aside(partial(write, kept.shared.sheet, call.language))
    name = f"{kept.shared.rules.game}-{date.fromtimestamp(kept.created_at)}.{kind}"
    return Reply(content, _TYPES[kind], filename=name)
