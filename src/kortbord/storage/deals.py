"""Storing the deals that are shared by link."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import Connection, select

from kortbord.record import Record, loads
from kortbord.storage import space, uptime
from kortbord.storage.errors import decoding
from kortbord.storage.schema.deals import deals


class Deal(NamedTuple):
    id: str
    record: str
    """The text of a record with the one deal and no moves."""
    seat: int
    points: int
    """What that seat scored when the deal was first played."""
    created_at: float

    def decoded(self) -> Record:
        """The record, or a `DamagedError`."""
        with decoding("deals", self.id):
            return loads(self.record)


def add(connection: Connection, deal: Deal, most: int) -> None:
    space.make_room(connection, "deals", most)
    connection.execute(deals.insert().values(idle_since=uptime.NOW), deal._asdict())


def get(connection: Connection, deal_id: str) -> Deal | None:
    query = select(*(deals.c[name] for name in Deal._fields)).where(deals.c.id == deal_id)
    row = connection.execute(query).first()
    return Deal(*row) if row else None
