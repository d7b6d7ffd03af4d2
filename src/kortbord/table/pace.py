"""How long a bot waits, so that the screens have shown one move before the next comes."""

from __future__ import annotations

from collections.abc import Iterable

from kortbord import spardame, svarteper
from kortbord.table.events import Event
from kortbord.table.state import Table

FACTORS = {"slow": 1.6, "normal": 1.0, "fast": 0.45}
CHOOSING_SECONDS = 1.5
"""How long a bot's finger wanders over a person's fan, after the pause."""

_USUAL = {"spardame": 0.7, "svarteper": 2.2}
_EXTRA = {
    "spardame": {"trick": 1.3, "deal": 1.5, "exchange": 1.5},
    "svarteper": {"deal": 3.0, "pair": 0.7, "out": 0.6},
}


def pause_after(table: Table, events: Iterable[Event]) -> float:
    """Seconds from these events until the next bot's turn."""
    if isinstance(table.round, spardame.Round) and table.round.phase == "pass":
        return 0
    kinds = {event.public["type"] for event in events}
    extra = sum(_EXTRA[table.game].get(kind, 0) for kind in kinds)
    return (_USUAL[table.game] + extra) * FACTORS[table.company.pace]


def draws_from_person(table: Table) -> bool:
    round_ = table.round
    source = round_.source if isinstance(round_, svarteper.Round) else None
    return source is not None and not table.seats[source].played_by_bot
