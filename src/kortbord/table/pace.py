"""How long a bot waits, so that the screens have shown one move before the next comes."""

from __future__ import annotations

from collections.abc import Iterable

from kortbord.table.game import Event
from kortbord.table.games import game_of
from kortbord.table.state import Table

FACTORS = {"slow": 1.6, "normal": 1.0, "fast": 0.45}
CHOOSING_SECONDS = 1.5
"""How long a bot's gestures take in all, between its pause and its move."""


def pause_after(table: Table, events: Iterable[Event]) -> float:
    """Seconds from these events until the next bot's turn."""
    game = game_of(table)
    if not game.is_pausing(table):
        return 0
    kinds = {event.public["type"] for event in events}
    extra = sum(game.extra_pauses.get(kind, 0) for kind in kinds)
    return (game.usual_pause + extra) * FACTORS[table.company.pace]
