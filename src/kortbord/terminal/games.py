"""Each game's part of the terminal, by name."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from kortbord.terminal.narrator import Narrator
from kortbord.terminal.spardame import SpardameNarrator, SpardameTurn
from kortbord.terminal.svarteper import SvarteperNarrator, SvarteperTurn
from kortbord.terminal.turn import Turn

NARRATORS: Mapping[str, type[Narrator[Any]]] = {
    "svarteper": SvarteperNarrator,
    "spardame": SpardameNarrator,
}
TURNS: Mapping[str, type[Turn[Any]]] = {"svarteper": SvarteperTurn, "spardame": SpardameTurn}
