"""All tables and families, for whoever runs the server. Each function runs in `Database.run`."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import Connection, func, or_, select

from kortbord.storage.schema.families import families, family_results
from kortbord.storage.schema.tables import tables


class ListedTable(NamedTuple):
    id: str
    code: str
    updated_at: float


class ListedFamily(NamedTuple):
    key: str
    body: str
    results: int


def newest_tables(
    connection: Connection, limit: int | None, code_or_id: str | None
) -> list[ListedTable]:
    query = select(tables.c.id, tables.c.code, tables.c.updated_at).order_by(
        tables.c.updated_at.desc()
    )
    if code_or_id is not None:
        query = query.where(or_(tables.c.code == code_or_id, tables.c.id == code_or_id))
    return [ListedTable(*row) for row in connection.execute(query.limit(limit))]


def every_family(connection: Connection) -> list[ListedFamily]:
    """The oldest first."""
    results = select(func.count()).where(family_results.c.family == families.c.key)
    query = select(families.c.key, families.c.body, results.scalar_subquery())
    return [ListedFamily(*row) for row in connection.execute(query.order_by(families.c.created_at))]
