"""What fills the database, and deleting from it. Each function runs inside `Database.run`."""

from __future__ import annotations

import logging
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy import Column, ColumnElement, Connection, and_, delete, func, or_, select, update

from kortbord.app.store.errors import SHORT_ID, FullError
from kortbord.app.store.port import Kind
from kortbord.storage import uptime
from kortbord.storage.retention import seconds_until_room
from kortbord.storage.schema.deals import deals
from kortbord.storage.schema.families import families
from kortbord.storage.schema.removed import removed
from kortbord.storage.schema.sheets import sheets
from kortbord.storage.schema.tables import tables

_log = logging.getLogger(__name__)


class _Columns(NamedTuple):
    id: Column[str]
    date: Column[Any]
    """By the wall clock, for a person to choose by."""
    is_unused: ColumnElement[bool]
    since: Column[Any]
    """The uptime from which an unused row's age is counted."""


def _marked(row_id: Column[str], date: Column[Any]) -> _Columns:
    since = row_id.table.c.unused_since
    return _Columns(row_id, date, since.is_not(None), since)


_KINDS: dict[Kind, _Columns] = {
    "tables": _Columns(tables.c.id, tables.c.updated_at, tables.c.seq == 1, tables.c.idle_since),
    "sheets": _marked(sheets.c.id, sheets.c.updated_at),
    "families": _marked(families.c.key, families.c.created_at),
    # Nothing records whether a link to a deal has been opened.
    "deals": _Columns(deals.c.id, deals.c.created_at, sa.false(), deals.c.idle_since),
}


class Row(NamedTuple):
    id: str
    date: float
    """When a table or a sheet was last changed, or a family or a deal was made."""
    is_unused: bool


def rows(connection: Connection, kind: Kind) -> list[Row]:
    of = _KINDS[kind]
    found = connection.execute(select(of.id, of.date, of.is_unused))
    return [Row(row_id, date, bool(is_unused)) for row_id, date, is_unused in found]


def remove(connection: Connection, kind: Kind, chosen: list[Row]) -> int:
    """Delete rows that have not been taken into use since they were read, and count them."""
    of = _KINDS[kind]
    same = sa.tuple_(of.id, of.date).in_([(row.id, row.date) for row in chosen])
    still = or_(of.is_unused, of.id.in_([row.id for row in chosen if not row.is_unused]))
    listed = of.id.in_([row.id for row in chosen])
    return connection.execute(delete(of.id.table).where(listed, same, still)).rowcount


def make_room(connection: Connection, kind: Kind, most: int) -> None:
    """Make room for one more. A full server gives up its oldest unused, or raises `FullError`."""
    of = _KINDS[kind]
    if connection.execute(select(func.count()).select_from(of.id.table)).scalar_one() < most:
        return
    unused = select(of.id, (uptime.NOW - of.since).label("age")).where(of.is_unused)
    first = unused.order_by(of.since, of.date).limit(1).with_for_update(skip_locked=True)
    oldest = connection.execute(first).first()
    wait = seconds_until_room(oldest.age if oldest else None)
    if wait or oldest is None:
        raise FullError(kind, wait, frees_itself=oldest is not None)
    connection.execute(delete(of.id.table).where(of.id == oldest[0]))
    _log.warning("Deleted %s, never used, to make room for more %s", oldest[0][:SHORT_ID], kind)


def mark_used(connection: Connection, kind: Kind, row_id: str) -> None:
    """Keep a sheet or a family from ever making room."""
    of = _KINDS[kind]
    connection.execute(
        update(of.id.table).where(of.id == row_id, of.is_unused), {"unused_since": None}
    )


def forget_idle_tables(
    connection: Connection, before: float, lobbies_before: float, limit: int
) -> list[str]:
    """Delete up to `limit` tables that were last changed before these uptimes; give their ids."""
    never_dealt = and_(tables.c.status == "new", tables.c.idle_since < lobbies_before)
    return _forget(connection, "tables", or_(tables.c.idle_since < before, never_dealt), limit)


def forget_old_deals(connection: Connection, before: float, limit: int) -> list[str]:
    return _forget(connection, "deals", deals.c.idle_since < before, limit)


def forget_old_removals(connection: Connection, before: float) -> None:
    connection.execute(delete(removed).where(removed.c.idle_since < before))


def _forget(
    connection: Connection, kind: Kind, is_old: ColumnElement[bool], limit: int
) -> list[str]:
    row_id = _KINDS[kind].id
    old = select(row_id).where(is_old).limit(limit).with_for_update(skip_locked=True)
    ids = list(connection.scalars(old))
    connection.execute(delete(row_id.table).where(row_id.in_(ids)))
    return ids
