"""A transaction of the store in memory. `memory` lists the rows, and their fields are a format."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any

from kortbord.app.store.errors import FullError
from kortbord.app.store.port import (
    DealRow,
    Kind,
    RemovedRow,
    ResultRow,
    ScorecardRow,
    SheetRow,
    Source,
)

_PREFIXES = {"tables": "table/", "sheets": "sheet/", "families": "family/", "deals": "deal/"}
_ASK_AGAIN_SECONDS = 3600


class Rows:
    """The stored rows as they would be after `changes`. Transactions take turns, so none locks."""

    def __init__(self, stored: Mapping[str, str]) -> None:
        self.changes: dict[str, str | None] = {}
        self._stored = stored

    def get(self, key: str) -> Any:
        text = self.changes.get(key, self._stored.get(key))
        return None if text is None else json.loads(text)

    def put(self, key: str, **fields: object) -> None:
        self.changes[key] = json.dumps(fields, separators=(",", ":"))

    def under(self, prefix: str) -> list[str]:
        """What follows `prefix` in each key that has it, in order."""
        keys = {
            key for rows in (self._stored, self.changes) for key in rows if key.startswith(prefix)
        }
        return sorted(key.removeprefix(prefix) for key in keys if self.changes.get(key, True))

    def table_with(self, code: str) -> str | None:
        return next(
            (t for t in self.under("table/") if self.get(f"table/{t}")["code"] == code), None
        )

    def make_room(self, kind: Kind, most: int) -> None:
        if len(self.under(_PREFIXES[kind])) >= most:
            raise FullError(kind, _ASK_AGAIN_SECONDS, frees_itself=False)

    def mark_used(self, kind: Kind, row_id: str) -> None:
        """This store never deletes to make room, so it needs no mark."""

    def lock_table(self, table_id: str) -> bool:
        return self.get(f"table/{table_id}") is not None

    def sheet(self, sheet_id: str, *, lock: bool = False) -> SheetRow | None:
        if (row := self.get(f"sheet/{sheet_id}")) is None:
            return None
        return SheetRow(sheet_id, row["version"], row["body"], row["created_at"], row["updated_at"])

    def sheet_version(self, sheet_id: str) -> int | None:
        row = self.sheet(sheet_id)
        return row.version if row else None

    def change_sheet(self, row: SheetRow) -> None:
        self.put(
            f"sheet/{row.id}",
            version=row.version,
            body=row.body,
            created_at=row.created_at,
            updated_at=row.updated_at,
        )

    add_sheet = change_sheet

    def remove_sheet(self, sheet_id: str) -> None:
        for key in self.families_of("sheets", sheet_id):
            self.unlink(key, "sheets", sheet_id)
            ours = [row for row in self.results(key) if row.sheet == sheet_id]
            self.add_results(key, [row._replace(sheet=None) for row in ours])
        self.changes[f"sheet/{sheet_id}"] = None

    def family(self, key: str, *, lock: bool = False) -> str | None:
        row = self.get(f"family/{key}")
        return None if row is None else str(row["body"])

    def add_family(self, key: str, body: str, created_at: float) -> None:
        self.put(f"family/{key}", body=body, created_at=created_at)

    def change_family(self, key: str, body: str) -> None:
        self.add_family(key, body, self.get(f"family/{key}")["created_at"])

    def remove_family(self, key: str) -> bool:
        if self.family(key) is None:
            return False
        links = [f"link/{link}" for link in self.under("link/") if link.endswith(f"/{key}")]
        results = [f"result/{key}/{result_id}" for result_id in self.under(f"result/{key}/")]
        self.changes |= dict.fromkeys([f"family/{key}", *links, *results])
        self.trim_scorecards(key, 0)
        return True

    def families_of(self, kind: Source, source: str, *, lock: bool = True) -> list[str]:
        return self.under(f"link/{kind}/{source}/")

    def link(self, key: str, kind: Source, source: str) -> None:
        self.changes[f"link/{kind}/{source}/{key}"] = "true"

    def unlink(self, key: str, kind: Source, source: str) -> None:
        self.changes[f"link/{kind}/{source}/{key}"] = None

    def open_sheets(self, key: str, limit: int) -> list[str]:
        links = (link.split("/") for link in self.under("link/sheets/"))
        ours = {sheet_id for sheet_id, family in links if family == key}
        unfinished = filter(None, map(self.sheet, ours - {row.sheet for row in self.results(key)}))
        return [row.id for row in sorted(unfinished, key=lambda row: -row.updated_at)[:limit]]

    def results(self, key: str) -> list[ResultRow]:
        rows = (self.result(key, result_id) for result_id in self.under(f"result/{key}/"))
        return sorted(filter(None, rows), key=lambda row: -row.at)

    def result(self, key: str, result_id: str) -> ResultRow | None:
        row = self.get(f"result/{key}/{result_id}")
        return None if row is None else ResultRow(result_id, row["at"], row["body"], row["sheet"])

    def count_results(self, key: str) -> int:
        return len(self.under(f"result/{key}/"))

    def add_results(self, key: str, rows: Sequence[ResultRow]) -> None:
        for row in rows:
            self.put(f"result/{key}/{row.id}", at=row.at, body=row.body, sheet=row.sheet)

    def remove_result(self, key: str, result_id: str) -> None:
        self.changes[f"result/{key}/{result_id}"] = None

    def scorecards(self, key: str) -> list[ScorecardRow]:
        rows = (self.scorecard(key, card_id) for card_id in self.under(f"scorecard/{key}/"))
        return sorted(filter(None, rows), key=lambda row: -row.at)

    def scorecard(self, key: str, card_id: str) -> ScorecardRow | None:
        row = self.get(f"scorecard/{key}/{card_id}")
        return None if row is None else ScorecardRow(card_id, row["at"], row["body"])

    def put_scorecard(self, key: str, row: ScorecardRow) -> None:
        self.put(f"scorecard/{key}/{row.id}", at=row.at, body=row.body)

    def trim_scorecards(self, key: str, most: int) -> None:
        if len(self.under(f"scorecard/{key}/")) > most:
            oldest = self.scorecards(key)[most:]
            self.changes |= dict.fromkeys(f"scorecard/{key}/{row.id}" for row in oldest)

    def deal(self, deal_id: str) -> DealRow | None:
        if (row := self.get(f"deal/{deal_id}")) is None:
            return None
        return DealRow(deal_id, row["record"], row["seat"], row["points"], row["created_at"])

    def add_deal(self, row: DealRow) -> None:
        self.put(
            f"deal/{row.id}",
            record=row.record,
            seat=row.seat,
            points=row.points,
            created_at=row.created_at,
        )

    def removed(self, owner: str) -> list[RemovedRow]:
        rows = (
            RemovedRow(owner, row_id, **self.get(f"removed/{owner}/{row_id}"))
            for row_id in self.under(f"removed/{owner}/")
        )
        return sorted(rows, key=lambda row: -row.at)

    def add_removed(self, row: RemovedRow, most: int) -> None:
        self.forget_removed(row.owner, row.id)
        keys = [f"removed/{name}" for name in self.under("removed/")]
        if len(keys) >= most:
            self.changes[min(keys, key=lambda key: self.get(key)["at"])] = None
        self.put(f"removed/{row.owner}/{row.id}", at=row.at, body=row.body)

    def forget_removed(self, owner: str, row_id: str | None = None) -> None:
        ids = [each for each in self.under(f"removed/{owner}/") if row_id in (None, each)]
        self.changes |= dict.fromkeys(f"removed/{owner}/{each}" for each in ids)
