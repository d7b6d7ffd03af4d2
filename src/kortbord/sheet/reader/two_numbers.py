"""A round's points and the running total in the same cell: "40 / 170" or "170 (+40)"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from kortbord.sheet.reader.cells import Cell, Grid
from kortbord.sheet.reader.layout import Layout, layouts


def two_number_forms(grid: Grid) -> Iterator[Layout]:
    """The table by each cell's first number, and by its second. The other one checks it."""
    if not any(cell.halves for row in grid for cell in row):
        return
    for side in (0, 1):
        for layout in layouts([[_by(side, cell) for cell in row] for row in grid])[:1]:
            yield replace(layout, key=f"{layout.key}-{side}")


def _by(side: int, cell: Cell) -> Cell:
    if not cell.halves:
        return cell
    return replace(cell, text=cell.halves[side], other=cell.saying(cell.halves[1 - side]))
