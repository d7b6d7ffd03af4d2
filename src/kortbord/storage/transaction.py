"""Sheets, families and deals in SQL. `kortbord.app.store.port` says what each method does."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Connection, Select, delete, func, insert, select, update

from kortbord.app.store.port import (
    DealRow,
    Kind,
    RemovedRow,
    ResultRow,
    ScorecardRow,
    SheetRow,
    Source,
)
from kortbord.storage import space, uptime
from kortbord.storage.schema.deals import deals
from kortbord.storage.schema.families import (
    families,
    family_results,
    family_scorecards,
    family_sheets,
    family_tables,
)
from kortbord.storage.schema.removed import removed
from kortbord.storage.schema.sheets import sheets
from kortbord.storage.schema.tables import tables

_LINKS = {"tables": family_tables, "sheets": family_sheets}


def _columns(table: sa.Table, names: Sequence[str], *, lock: bool = False) -> Select[Any]:
    query = select(*(table.c[name] for name in names))
    return query.with_for_update() if lock else query


def _newest_scorecards(key: str) -> Select[Any]:
    query = _columns(family_scorecards, ScorecardRow._fields).filter_by(family=key)
    return query.order_by(family_scorecards.c.at.desc(), family_scorecards.c.id)


class SqlTransaction:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._execute = connection.execute

    def make_room(self, kind: Kind, most: int) -> None:
        space.make_room(self._connection, kind, most)

    def mark_used(self, kind: Kind, row_id: str) -> None:
        space.mark_used(self._connection, kind, row_id)

    def lock_table(self, table_id: str) -> bool:
        return bool(
            self._execute(_columns(tables, ["id"], lock=True).filter_by(id=table_id)).first()
        )

    def sheet(self, sheet_id: str, *, lock: bool = False) -> SheetRow | None:
        query = _columns(sheets, SheetRow._fields, lock=lock).filter_by(id=sheet_id)
        row = self._execute(query).first()
        return SheetRow._make(row) if row else None

    def sheet_version(self, sheet_id: str) -> int | None:
        version: int | None = self._execute(
            select(sheets.c.version).filter_by(id=sheet_id)
        ).scalar()
        return version

    def add_sheet(self, row: SheetRow) -> None:
        self._execute(insert(sheets).values(unused_since=uptime.NOW), row._asdict())

    def change_sheet(self, row: SheetRow) -> None:
        values = {"version": row.version, "body": row.body, "updated_at": row.updated_at}
        self._execute(update(sheets).filter_by(id=row.id).values(unused_since=None), values)

    def remove_sheet(self, sheet_id: str) -> None:
        self._execute(delete(sheets).filter_by(id=sheet_id))

    def family(self, key: str, *, lock: bool = False) -> str | None:
        query = _columns(families, ["body"], lock=lock).filter_by(key=key)
        body: str | None = self._execute(query).scalar()
        return body

    def add_family(self, key: str, body: str, created_at: float) -> None:
        row = {"key": key, "body": body, "created_at": created_at}
        self._execute(insert(families).values(unused_since=uptime.NOW), row)

    def change_family(self, key: str, body: str) -> None:
        self._execute(update(families).filter_by(key=key), {"body": body, "unused_since": None})

    def remove_family(self, key: str) -> bool:
        return bool(self._execute(delete(families).filter_by(key=key)).rowcount)

    def families_of(self, kind: Source, source: str, *, lock: bool = True) -> list[str]:
        linked = select(_LINKS[kind].c.family).filter_by(source=source)
        query = _columns(families, ["key"], lock=lock).where(families.c.key.in_(linked))
        return list(self._execute(query.order_by(families.c.key)).scalars())

    def link(self, key: str, kind: Source, source: str) -> None:
        self._execute(insert(_LINKS[kind]), {"family": key, "source": source})

    def unlink(self, key: str, kind: Source, source: str) -> None:
        self._execute(delete(_LINKS[kind]).filter_by(family=key, source=source))

    def open_sheets(self, key: str, limit: int) -> list[str]:
        ours = select(family_sheets.c.source).filter_by(family=key)
        finished = select(family_results.c.id).filter_by(family=key, sheet=sheets.c.id).exists()
        query = select(sheets.c.id).where(sheets.c.id.in_(ours), ~finished)
        return list(
            self._execute(query.order_by(sheets.c.updated_at.desc()).limit(limit)).scalars()
        )

    def results(self, key: str) -> list[ResultRow]:
        query = _columns(family_results, ResultRow._fields).filter_by(family=key)
        return [
            ResultRow._make(row)
            for row in self._execute(query.order_by(family_results.c.at.desc()))
        ]

    def result(self, key: str, result_id: str) -> ResultRow | None:
        query = _columns(family_results, ResultRow._fields).filter_by(family=key, id=result_id)
        row = self._execute(query).first()
        return ResultRow._make(row) if row else None

    def count_results(self, key: str) -> int:
        return self._execute(
            select(func.count()).where(family_results.c.family == key)
        ).scalar_one()

    def add_results(self, key: str, rows: Sequence[ResultRow]) -> None:
        if rows:
            self._execute(
                insert(family_results), [{"family": key, **row._asdict()} for row in rows]
            )

    def remove_result(self, key: str, result_id: str) -> None:
        self._execute(delete(family_results).filter_by(family=key, id=result_id))

    def scorecards(self, key: str) -> list[ScorecardRow]:
        return [ScorecardRow._make(row) for row in self._execute(_newest_scorecards(key))]

    def scorecard(self, key: str, card_id: str) -> ScorecardRow | None:
        row = self._execute(_newest_scorecards(key).filter_by(id=card_id)).first()
        return ScorecardRow._make(row) if row else None

    def put_scorecard(self, key: str, row: ScorecardRow) -> None:
        self._execute(delete(family_scorecards).filter_by(family=key, id=row.id))
        self._execute(insert(family_scorecards), {"family": key, **row._asdict()})

    def trim_scorecards(self, key: str, most: int) -> None:
        card_id = family_scorecards.c.id
        oldest = _newest_scorecards(key).with_only_columns(card_id).offset(most)
        self._execute(delete(family_scorecards).filter_by(family=key).where(card_id.in_(oldest)))

    def deal(self, deal_id: str) -> DealRow | None:
        row = self._execute(_columns(deals, DealRow._fields).filter_by(id=deal_id)).first()
        return DealRow._make(row) if row else None

    def add_deal(self, row: DealRow) -> None:
        self._execute(insert(deals).values(idle_since=uptime.NOW), row._asdict())

    def removed(self, owner: str) -> list[RemovedRow]:
        query = _columns(removed, RemovedRow._fields).filter_by(owner=owner)
        return [RemovedRow._make(row) for row in self._execute(query.order_by(removed.c.at.desc()))]

    def add_removed(self, row: RemovedRow, most: int) -> None:
        self.forget_removed(row.owner, row.id)
        key = (removed.c.owner, removed.c.id)
        newest_first = select(*key).order_by(removed.c.idle_since.desc(), removed.c.at.desc())
        self._execute(delete(removed).where(sa.tuple_(*key).in_(newest_first.offset(most - 1))))
        self._execute(insert(removed).values(idle_since=uptime.NOW), row._asdict())

    def forget_removed(self, owner: str, row_id: str | None = None) -> None:
        theirs = delete(removed).filter_by(owner=owner)
        self._execute(theirs if row_id is None else theirs.filter_by(id=row_id))
