"""Reading and writing family groups. Each function runs inside `Database.run`."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from kortbord.family.model import Family, FamilyError
from kortbord.storage.schema.families import families, family_results


class Listed(NamedTuple):
    key: str
    family: Family
    results: int


def create(connection: Connection, key: str, family: Family, now: float) -> None:
    row = {"key": key, "body": family.model_dump_json(), "created_at": now}
    connection.execute(insert(families), row)


def read(connection: Connection, key: str, *, lock: bool = False) -> Family:
    """The family, or a `FamilyError`. With `lock`, others who would change it must wait."""
    query = select(families.c.body).where(families.c.key == key)
    body = connection.scalar(query.with_for_update() if lock else query)
    if body is None:
        raise FamilyError("not_found")
    return Family.model_validate_json(body)


def change(connection: Connection, key: str, edit: Callable[[Family], Family]) -> Family:
    family = edit(read(connection, key, lock=True))
    connection.execute(update(families).filter_by(key=key).values(body=family.model_dump_json()))
    return family


def remove(connection: Connection, key: str) -> None:
    """Delete a family with its results. Its tables and sheets stay."""
    if not connection.execute(delete(families).filter_by(key=key)).rowcount:
        raise FamilyError("not_found")


def count(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(families)) or 0


def listed(connection: Connection) -> list[Listed]:
    """Every family, the oldest first."""
    results = select(func.count()).where(family_results.c.family == families.c.key)
    query = select(families.c.key, families.c.body, results.scalar_subquery())
    rows = connection.execute(query.order_by(families.c.created_at))
    return [Listed(key, Family.model_validate_json(body), total) for key, body, total in rows]
