"""A sheet that several phones write on at once, and the edits that change it.

An edit names rows by id and says what its author saw, so it means the same however late it
arrives. A removed row stays on the sheet, hidden, which is what lets a removal be undone.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kortbord.games import Rules
from kortbord.sheet.errors import ConflictError, Remark, SheetError
from kortbord.sheet.games import check_round, scorer_for
from kortbord.sheet.model import MAX_ROUNDS, Sheet, distinct_names
from kortbord.sheet.rounds import Points, Seats, Taken

MAX_ENTRIES = 2 * MAX_ROUNDS
_REMEMBERED_EDITS = 500


@dataclass(frozen=True)
class Entry:
    id: str
    points: Points
    taken: Taken | None = None
    """Who took what, when the round was entered by its cards."""
    removed: bool = False


@dataclass(frozen=True)
class SharedSheet:
    rules: Rules
    names: tuple[str, ...]
    first_dealer: int
    entries: tuple[Entry, ...] = ()
    edits: tuple[tuple[str, str], ...] = ()
    """The latest edits' ids, each with the row it came to concern."""
    next_sheet: str | None = None
    """The id of the match that followed this one."""

    @classmethod
    def start(
        cls, rules: Rules, names: Sequence[str], first_dealer: int | None = None
    ) -> SharedSheet:
        if len(names) != rules.players:
            raise SheetError("row_length", count=len(names), expected=rules.players)
        dealer = rules.players - 1 if first_dealer is None else first_dealer
        if not 0 <= dealer < rules.players:
            raise SheetError("no_such_dealer")
        return cls(rules, distinct_names(names), dealer)

    @classmethod
    def of(cls, sheet: Sheet) -> SharedSheet:
        entries = tuple(Entry(f"r{number}", row) for number, row in enumerate(sheet.rows, 1))
        return replace(cls.start(sheet.rules, sheet.names, sheet.first_dealer), entries=entries)

    @property
    def rounds(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.removed]

    @property
    def sheet(self) -> Sheet:
        rows = tuple(entry.points for entry in self.rounds)
        return Sheet(self.rules, self.names, rows, self.first_dealer)

    @property
    def caught(self) -> list[Seats | None]:
        """Who took the queen or was left with a Svarteper in each round, where that is known."""
        scorer = scorer_for(self.rules)
        return [scorer.caught(entry.points, entry.taken) for entry in self.rounds]

    def row_of(self, edit: str) -> str | None:
        """The row that an edit concerned, if it has been made. A row's id is that of its edit."""
        is_row = any(entry.id == edit for entry in self.entries)
        return edit if is_row else dict(self.edits).get(edit)

    def add(self, edit: str, after: str | None, result: Points | Taken) -> SharedSheet:
        """Enter the round that follows the row `after`. If someone has, the two must agree."""
        entry = self._entry(edit, result)
        start = 0 if after is None else self._index(after) + 1
        if rival := next((other for other in self.entries[start:] if not other.removed), None):
            if rival.points != entry.points:
                raise self._conflict("round_taken", rival)
            return self._with(edit, replace(rival, taken=rival.taken or entry.taken))
        if self.sheet.standing.is_over:
            raise ConflictError("match_over")
        return replace(self, entries=(*self.entries, entry))._within_limits()

    def correct(self, edit: str, row: str, was: Points, result: Points | Taken) -> SharedSheet:
        old = self.entries[self._index(row)]
        new = self._entry(old.id, result)
        if old.removed:
            raise ConflictError("round_removed")
        if old.points not in (was, new.points):
            raise self._conflict("round_changed", old)
        return self._with(edit, new)

    def remove(self, edit: str, row: str) -> SharedSheet:
        return self._with(edit, replace(self.entries[self._index(row)], removed=True))

    def restore(self, edit: str, row: str) -> SharedSheet:
        entry = self.entries[self._index(row)]
        check_round(self.rules, self.names, entry.points)
        return self._with(edit, replace(entry, removed=False))._within_limits()

    def set_up(
        self, edit: str, rules: Rules, names: Sequence[str], first_dealer: int
    ) -> SharedSheet:
        """Change the house rules, the names or the dealer. The rounds must still be possible."""
        fresh = SharedSheet.start(rules, names, first_dealer)
        for number, entry in enumerate(self.rounds, 1):
            try:
                check_round(rules, fresh.names, entry.points)
            except SheetError as error:
                raise error.at(Remark("round_under_new_rules", number=number)) from None
        explains = scorer_for(rules).explains
        entries = tuple(
            entry
            if entry.taken and explains(entry.taken, entry.points)
            else replace(entry, taken=None)
            for entry in self.entries
        )
        changed = replace(fresh, entries=entries, edits=self.edits, next_sheet=self.next_sheet)
        return changed._noting(edit, "")

    def rematch(self) -> SharedSheet:
        """An empty sheet for the same company, with the deal moving on."""
        return SharedSheet(self.rules, self.names, self.sheet.dealer)

    def _entry(self, row: str, result: Points | Taken) -> Entry:
        if not isinstance(result, Taken):
            check_round(self.rules, self.names, result)
            return Entry(row, result)
        return Entry(row, scorer_for(self.rules).points_for(result), result)

    def _index(self, row: str) -> int:
        wanted = self.row_of(row)
        for index, entry in enumerate(self.entries):
            if entry.id == wanted:
                return index
        raise ConflictError("no_such_round")

    def _with(self, edit: str, changed: Entry) -> SharedSheet:
        entries = tuple(changed if entry.id == changed.id else entry for entry in self.entries)
        return replace(self, entries=entries)._noting(edit, changed.id)

    def _noting(self, edit: str, row: str) -> SharedSheet:
        return replace(self, edits=(*self.edits, (edit, row))[-_REMEMBERED_EDITS:])

    def _within_limits(self) -> SharedSheet:
        if len(self.entries) > MAX_ENTRIES or len(self.rounds) > MAX_ROUNDS:
            raise SheetError("too_many_rounds", limit=MAX_ROUNDS)
        return self

    def _conflict(self, reason: str, entry: Entry) -> ConflictError:
        return ConflictError(reason, number=self.rounds.index(entry) + 1, row=entry.id)
