"""Which of a backup's rows a device takes. It loses nothing of its own, and gets nothing twice.

A table or a sheet that is in both places is taken from the file only if that has all that the
device's has, and more. A family gains the players, house rules, results and scorecards that it
lacks.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from pydantic import TypeAdapter

from kortbord import record
from kortbord.app.families import keeping as families
from kortbord.app.progress import keeping as progress
from kortbord.app.sheets import keeping as sheets
from kortbord.app.store.port import DealRow, ResultRow, SheetRow
from kortbord.app.store.rows import Rows
from kortbord.app.tables.reading import table_of
from kortbord.family.merging import merged
from kortbord.family.results import Result
from kortbord.family.scorecards import MAX_SCORECARDS, Scorecard

_SHEET, _RESULT, _DEAL = TypeAdapter(SheetRow), TypeAdapter(ResultRow), TypeAdapter(DealRow)
_TIME: TypeAdapter[float | None] = TypeAdapter(float | None)


class Restoring:
    def __init__(self, here: Mapping[str, str], file: Mapping[str, str]) -> None:
        self.rows = Rows(here)
        """Its `changes` are what there is to write."""
        self.differing = 0
        """Tables and sheets that have gone different ways here and in the file."""
        self.damaged = 0
        """Things in the file that cannot be read, and are left out."""
        self.sheets_kept: set[str] = set()
        self._theirs = Rows(file)
        self._taken: set[str] = set()
        self._logs_here, self._logs_in_file = _logs(here), _logs(file)
        # In this order, since each kind may point to those before it.
        self._take_each("table/", self._table)
        self._take_each("sheet/", self._sheet)
        self._take_each("deal/", self._deal)
        self._take_each("family/", self._family)
        self._take_each("result/", self._result)
        self._take_each("scorecard/", self._scorecard)
        self._take_each("link/", self._link)
        for key in self.rows.under("family/"):
            self.rows.trim_scorecards(key, MAX_SCORECARDS)

    def _take_each(self, prefix: str, take: Callable[[str], None]) -> None:
        for name in self._theirs.under(prefix):
            try:
                take(name)
            except Exception:  # Each reads before it writes, and any failure to read is damage.
                self.damaged += 1

    def _table(self, table_id: str) -> None:
        ours, theirs = self._logs_here[table_id], self._logs_in_file[table_id]
        if not self._goes_further([*theirs.items()], [*ours.items()]) and ours:
            return
        table, row = table_of(table_id, [*theirs.values()]), self._theirs.get(f"table/{table_id}")
        times = {name: _TIME.validate_python(row[name]) for name in ("at", "bot_due_at")}
        code, status = str(row["code"]), str(row["status"])
        if list(theirs) != [f"entry/{table_id}/{seq:07}" for seq in range(1, table.seq + 1)]:
            raise ValueError("the log has a gap")
        self.rows.put(f"table/{table_id}", code=code, seq=table.seq, status=status, **times)
        self.rows.changes |= theirs
        self._taken.add(f"tables/{table_id}")

    def _sheet(self, sheet_id: str) -> None:
        row = _SHEET.validate_python(self._theirs.sheet(sheet_id))
        theirs = sheets.read(self._theirs, sheet_id)
        if ours := sheets.find(self.rows, sheet_id):
            goes_further = self._goes_further(theirs.shared.entries, ours.shared.entries)
            if not goes_further or theirs.version <= ours.version:
                self.differing += goes_further
                self.sheets_kept.add(sheet_id)
                return
        self.rows.change_sheet(row)
        self._taken.add(f"sheets/{sheet_id}")

    def _deal(self, deal_id: str) -> None:
        if not self.rows.deal(deal_id):
            row = _DEAL.validate_python(self._theirs.deal(deal_id))
            record.loads(row.record)
            self.rows.add_deal(row)

    def _family(self, key: str) -> None:
        theirs = families.read(self._theirs, key)
        if self.rows.family(key) is None:
            created_at = float(self._theirs.get(f"family/{key}")["created_at"])
            self.rows.add_family(key, theirs.model_dump_json(), created_at)
            self._taken.add(key)
        elif (both := merged(ours := families.read(self.rows, key), theirs)) != ours:
            self.rows.change_family(key, both.model_dump_json())

    def _result(self, name: str) -> None:
        key, result_id = name.split("/")
        if self.rows.family(key) and not self.rows.result(key, result_id):
            row = _RESULT.validate_python(self._theirs.result(key, result_id))
            Result.model_validate_json(row.body)
            # A sheet that has been opened again here has no result.
            ours = sheets.find(self.rows, row.sheet) if row.sheet in self.sheets_kept else None
            if ours is None or ours.shared.sheet.standing.is_over:
                self.rows.add_results(key, [row])

    def _scorecard(self, name: str) -> None:
        key = name.partition("/")[0]
        card = Scorecard.model_validate_json(self._theirs.get(f"scorecard/{name}")["body"])
        if self.rows.family(key):
            progress.put(self.rows, key, card)

    def _link(self, name: str) -> None:
        source, _, key = name.rpartition("/")
        if self.rows.family(key) and not self._taken.isdisjoint((source, key)):
            self.rows.changes[f"link/{name}"] = "true"

    def _goes_further(self, theirs: Sequence[object], ours: Sequence[object]) -> bool:
        """Whether the file's continues ours. If neither continues the other, that is counted."""
        shared = min(len(theirs), len(ours))
        agree = theirs[:shared] == ours[:shared]
        self.differing += not agree
        return agree and len(theirs) > shared


def _logs(rows: Mapping[str, str]) -> defaultdict[str, dict[str, str]]:
    """Each table's entries, in order."""
    logs: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for key in sorted(rows):
        if key.startswith("entry/"):
            logs[key.split("/")[1]][key] = rows[key]
    return logs
