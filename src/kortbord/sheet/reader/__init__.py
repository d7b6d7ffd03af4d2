"""Reading a score sheet as people really keep it: CSV, pasted cells or xlsx.

Bytes become a grid of cells (`text`, `workbook`), the grid a table with names (`layout`, `table`),
and its numbers rounds (`meaning`). What is wrong or ambiguous is refused with its place and value.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from kortbord.safe_text import tidy
from kortbord.sheet.errors import Remark, SheetError
from kortbord.sheet.footer import MARK, Footer, read_footer
from kortbord.sheet.games import SCORERS
from kortbord.sheet.model import Sheet
from kortbord.sheet.reader.cells import Grid
from kortbord.sheet.reader.grid import MAX_BYTES
from kortbord.sheet.reader.layout import Layout, layouts
from kortbord.sheet.reader.meaning import game_of, rows_of, rules_for
from kortbord.sheet.reader.table import read_table
from kortbord.sheet.reader.text import read_text

_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
_MOST_NOTES = 8


@dataclass(frozen=True)
class Imported:
    sheet: Sheet
    notes: tuple[Remark, ...]
    """What the reader left out or noticed, for the keeper of the sheet to check."""


def read_sheet(
    data: bytes, game: str | None = None, options: Mapping[str, object] | None = None
) -> Imported:
    """Read a file, or raise `SheetError`. `game` and `options` go before what the file says."""
    pages = _pages(data)
    if not any(pages.values()):
        raise SheetError("empty_file")
    tables = {title: grid for title, grid in pages.items() if len(pages) == 1 or _has_scores(grid)}
    found: dict[str, Imported] = {}
    errors: list[SheetError] = []
    for title, grid in (tables or pages).items():
        try:
            found[title] = _read_grid(grid, game, options or {})
        except SheetError as error:
            if len(pages) > 1 and error.place:
                error.at(Remark("page", page=tidy(title[:40]), place=error.place))
            errors.append(error)
    if not found or (errors and tables):
        raise errors[0]
    if len({imported.sheet for imported in found.values()}) > 1:
        raise SheetError("several_pages", pages=", ".join(tidy(title[:40]) for title in found))
    return next(iter(found.values()))


def _pages(data: bytes) -> dict[str, Grid]:
    if len(data) > MAX_BYTES:
        raise SheetError("too_large", limit=MAX_BYTES // 1_000_000)
    if data.startswith(_OTHER_FORMATS):
        raise SheetError("other_format")
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from kortbord.sheet.reader.workbook import read_workbook

        return read_workbook(data)
    return {"": read_text(data)}


def _has_scores(grid: Grid) -> bool:
    return any(layout.size > 1 for layout in layouts(grid))


def _read_grid(grid: Grid, game: str | None, options: Mapping[str, object]) -> Imported:
    footer = Footer()
    if line := next((cell for row in grid for cell in row if cell.text.startswith(MARK)), None):
        grid = [row for row in grid if row[0].row != line.row]
        try:
            footer = read_footer(line.text)
        except SheetError as error:
            raise error.at(line.place) from None
        if game not in (None, footer.game):
            footer = Footer()
    found: list[Imported] = []
    errors: list[SheetError] = []
    candidates = layouts(grid)
    for layout in candidates:
        try:
            found.append(_read_layout(layout, game or footer.game, options, footer))
        except SheetError as error:
            error.notes = layout.notes[:_MOST_NOTES]
            errors.append(error)
        # A layout that leaves scores out is no second opinion.
        if layout.size > candidates[-1].size:
            break
    results = {frozenset(zip(i.sheet.names, i.sheet.standing.totals, strict=True)) for i in found}
    if len(results) > 1:
        raise next(filter(None, candidates[0].header)).fault("which_way")
    if not found:
        raise errors[0] if errors else _no_table(grid)
    return found[0]


def _no_table(grid: Grid) -> SheetError:
    """Point at the row where the names should have been."""
    if not grid:
        return SheetError("empty_file")
    row = next((row for row in grid if sum(map(bool, row)) > 1), grid[0])
    values = "; ".join(cell.shown or "–" for cell in row[:8])
    return SheetError("no_names").at(Remark("row_of", row=row[0].row, values=values))


def _read_layout(
    layout: Layout, game: str | None, given: Mapping[str, object], footer: Footer
) -> Imported:
    table = read_table(layout)
    if not table.rounds and footer.game is None:
        raise SheetError("no_rounds").at(layout.place([c for c in layout.header if c][:8]))
    game = game or game_of(table)
    options = {**footer.options, **given}
    rows = rows_of(table, game, options)
    if footer.game is None:
        options = {**SCORERS[game].length_for(len(rows)), **options}
    dealer = footer.first_dealer if (footer.first_dealer or 0) < len(table.names) else None
    sheet = Sheet(rules_for(table, game, options), table.names, rows, dealer)
    return Imported(sheet, tuple(layout.notes[:_MOST_NOTES]))
