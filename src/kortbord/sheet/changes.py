"""What has been changed on a sheet since it was first written, for every phone to see."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from kortbord.sheet.rounds import Points

MAX_CHANGES = 200


@dataclass(frozen=True)
class Change:
    """Anything but a round entered in its turn."""

    edit: str
    """The id of the edit that made it. One edit may change several settings."""
    kind: Literal[
        "inserted",
        "corrected",
        "removed",
        "restored",
        "renamed",
        "replaced",
        "seating",
        "dealer",
        "rules",
        "date",
    ]
    row: str | None = None
    """The row concerned, or the last one before a player was replaced."""
    was: Points = ()
    """The points that a correction replaced."""
    now: Points = ()
    words: tuple[str, ...] = ()
    """The old name and the new, the names as now seated, the dealer, the rules or the date."""
