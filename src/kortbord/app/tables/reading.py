"""A stored log as tables again. What makes no sense is a `DamagedError`."""

from __future__ import annotations

from kortbord.app.store.errors import decoding
from kortbord.table import log
from kortbord.table.draft import Draft
from kortbord.table.state import Table
from kortbord.table.views import Views


def drafts_of(
    table_id: str, bodies: list[str], last: int, start: Table | None = None
) -> list[Draft]:
    """The `last` entries with their events.

    `bodies` is the whole log, or what follows `start`.
    """
    with decoding("tables", table_id):
        table, drafts = start or log.replay(bodies[:-last]), []
        for body in bodies[-last:]:
            drafts.append(Draft.read(table, body))
            table = drafts[-1].table
            if not drafts[-1].facts:
                raise ValueError("an entry is empty")
        if start is None and Views(table).summary["id"] != table_id:
            raise ValueError("the log is another table's")
        return drafts


def table_of(table_id: str, bodies: list[str]) -> Table:
    """What a whole log adds up to."""
    return drafts_of(table_id, bodies, 1)[0].table
