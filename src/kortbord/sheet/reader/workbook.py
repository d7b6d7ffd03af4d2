"""The pages of an xlsx workbook, read without trusting what it says about its own size."""

from __future__ import annotations

import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, time, timedelta
from functools import partial
from typing import Any

from openpyxl import load_workbook

from kortbord.sheet.errors import SheetError
from kortbord.sheet.model import MAX_ROUNDS
from kortbord.sheet.reader.cells import TEXT_MARK, Grid
from kortbord.sheet.reader.grid import MAX_CELLS, MAX_UNPACKED_BYTES, grid_of

_MAX_PARTS = 500
_MAX_PAGES = 50
_MAX_TAGS = 150_000  # A sheet of 1,000 rounds has about 30,000.
# Empty places count too, since one cell far out makes the reader walk to it. This allows a page
# that is formatted down to Excel's last row.
_MAX_STEPS = 2_500_000


def read_workbook(data: bytes) -> dict[str, Grid]:
    """The visible pages that hold anything, by title."""
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # About features it skips.
            return _pages(_unpacked(data))
    except SheetError:
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl each fail in their own ways.
        raise SheetError("bad_workbook") from error


def _unpacked(data: bytes) -> bytes:
    """The same archive uncompressed, so that no later read can grow beyond the limit."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(out, "w") as plain:
        parts = packed.infolist()
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise SheetError("unpacks_too_large", limit=MAX_UNPACKED_BYTES // 1_000_000)
        if not any(part.filename.startswith("xl/") for part in parts):
            raise SheetError("other_format")
        for part in {part.filename: part for part in parts}.values():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise SheetError("bad_workbook")
            with packed.open(part) as source:
                plain.writestr(part.filename, source.read(part.file_size))
    return out.getvalue()


def _pages(data: bytes) -> dict[str, Grid]:
    if data.count(b"<") > _MAX_TAGS:
        raise SheetError("too_many_cells", limit=MAX_CELLS, rounds=MAX_ROUNDS)
    # Programs that cannot calculate ask for this, and some store 0 for every formula meanwhile.
    is_uncalculated = b'fullCalcOnLoad="1"' in data
    # openpyxl gives either a formula or its stored value, and an empty value must not pass for 0.
    written, stored = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
        for values in (False, True)
    )
    if len(written.worksheets) > _MAX_PAGES:
        raise SheetError("too_many_pages", limit=_MAX_PAGES)
    steps = 0

    def rows(page: Any, values: Any) -> Iterator[tuple[int, list[str]]]:
        nonlocal steps
        page.reset_dimensions()
        values.reset_dimensions()
        for number, (cells, results) in enumerate(zip(page.rows, values.rows, strict=True), 1):
            steps += 1 + 4 * len(cells)
            if steps > _MAX_STEPS:
                raise SheetError("too_many_cells", limit=MAX_CELLS, rounds=MAX_ROUNDS)
            if cells:
                yield number, list(map(partial(_text, is_uncalculated), cells, results))

    grids = {
        page.title: grid_of(rows(page, values))
        for page, values in zip(written.worksheets, stored.worksheets, strict=True)
        if page.sheet_state == "visible"
    }
    return {title: grid for title, grid in grids.items() if grid}


def _text(is_uncalculated: bool, cell: Any, result: Any) -> str:
    value = result.value
    if value is None or (value == 0 and is_uncalculated and cell.data_type == "f"):
        # A formula whose stored result is the empty text has the type "str".
        if cell.data_type != "f" or result.data_type == "str":
            return ""
        return cell.value if isinstance(cell.value, str) and len(cell.value) > 1 else "=…"
    if isinstance(value, date | time | timedelta):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, float):
        # Three decimals would read as thousands.
        text = f"{value:.10f}".rstrip("0").rstrip(".")
        return text + "0" if len(text.partition(".")[2]) == 3 else text
    if isinstance(value, str) and (cell.style_array.quotePrefix or value.startswith("=")):
        return TEXT_MARK + value
    return str(value)
