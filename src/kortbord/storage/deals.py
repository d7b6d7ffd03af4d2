"""Storing the deals that are shared by link."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import Connection, func, select

from kortbord.storage.schema.deals import deals


class Deal(NamedTuple):
    id: str
    record: str
    """The text of a record with the one deal and no moves."""
    seat: int
    points: int
    """What that seat scored when the deal was first played."""
    created_at: float


def add(connection: Connection, deal: Deal) -> None:
    connection.execute(deals.insert().values(deal._asdict()))


def get(connection: Connection, deal_id: str) -> Deal | None:
    row = connection.execute(deals.select().where(deals.c.id == deal_id)).first()
    return Deal(*row) if row else None


def count(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(deals)).scalar_one()


def forget_older(connection: Connection, before: float) -> None:
    connection.execute(deals.delete().where(deals.c.created_at < before))
