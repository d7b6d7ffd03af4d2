"""Reading and writing family groups. Each function runs inside `Database.run`."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from kortbord.family.model import Family, FamilyError
from kortbord.storage import space, uptime
from kortbord.storage.errors import DamagedError, decoding
from kortbord.storage.schema.families import families, family_results


class Listed(NamedTuple):
    key: str
    family: Family | DamagedError
    results: int


def create(connection: Connection, key: str, family: Family, now: float, most: int) -> None:
    """Store a new family, as one of at most `most`."""
    space.make_room(connection, "families", most)
    since = None if family.players or family.house_rules else uptime.NOW
    row = {"key": key, "body": family.model_dump_json(), "created_at": now}
    connection.execute(insert(families).values(unused_since=since), row)


def read(connection: Connection, key: str, *, lock: bool = False) -> Family:
    """The family, or a `FamilyError`. With `lock`, others who would change it must wait."""
    query = select(families.c.body).where(families.c.key == key)
    body = connection.scalar(query.with_for_update() if lock else query)
    if body is None:
        raise FamilyError("not_found")
    return _decoded(key, body)


def change(connection: Connection, key: str, edit: Callable[[Family], Family]) -> Family:
    family = edit(read(connection, key, lock=True))
    values = {"body": family.model_dump_json(), "unused_since": None}
    connection.execute(update(families).filter_by(key=key), values)
    return family


def remove(connection: Connection, key: str) -> None:
    """Delete a family with its results. Its tables and sheets stay."""
    if not connection.execute(delete(families).filter_by(key=key)).rowcount:
        raise FamilyError("not_found")


def listed(connection: Connection) -> list[Listed]:
    """Every family, the oldest first."""
    results = select(func.count()).where(family_results.c.family == families.c.key)
    query = select(families.c.key, families.c.body, results.scalar_subquery())
    found = []
    for key, body, total in connection.execute(query.order_by(families.c.created_at)):
        try:
            found.append(Listed(key, _decoded(key, body), total))
        except DamagedError as damage:
            found.append(Listed(key, damage, total))
    return found


def _decoded(key: str, body: str) -> Family:
    with decoding("families", key):
        return Family.model_validate_json(body)
