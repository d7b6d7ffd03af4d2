"""One entry of the log, as it is being written or read back."""

from __future__ import annotations

from dataclasses import asdict, replace
from typing import Any, Literal

from kortbord.table import log
from kortbord.table.events import Event, events_of
from kortbord.table.state import Company, Table

Change = Literal["joined", "left", "stand_in", "returned", "moved", "host"]


class Draft:
    """Facts are added one by one, and `table` is what they have led to so far."""

    def __init__(self, before: Table) -> None:
        self.before = before
        self.table = replace(before, seq=before.seq + 1)
        self.facts: list[log.Fact] = []
        self.events: list[Event] = []
        self._skipping = False

    @classmethod
    def read(cls, before: Table, entry: str) -> Draft:
        draft = cls(before)
        for fact in log.decode(entry):
            draft.add(*fact)
        return draft

    @property
    def company(self) -> Company:
        return self.table.company

    @property
    def ends_match(self) -> bool:
        return any(event.public["type"] == "match_over" for event in self.events)

    def add(self, *fact: Any) -> None:
        table = log.after(self.table, fact)
        self._skipping |= fact[0] == "skip"
        self.events += events_of(fact, self.table, table, skipping=self._skipping)
        if fact[0] == "company" and self.facts and self.facts[-1][0] == "company":
            self.facts.pop()
        self.facts.append(fact)
        self.table = table

    def set_company(self, company: Company | None = None, **changes: Any) -> None:
        self.add("company", asdict(replace(company or self.company, **changes)))

    def set_door(self, **changes: Any) -> None:
        if (door := replace(self.table.door, **changes)) != self.table.door:
            self.add("door", asdict(door))

    def tell(self, seat: int, change: Change) -> None:
        self.add("notice", self.table.seats[seat].player, change)
