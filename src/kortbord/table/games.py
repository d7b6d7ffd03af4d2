"""Each table's game, by its name."""

from __future__ import annotations

from collections.abc import Mapping

from kortbord.table.game import TableGame
from kortbord.table.spardame import SpardameTable
from kortbord.table.state import Table
from kortbord.table.svarteper import SvarteperTable

TABLE_GAMES: Mapping[str, TableGame] = {"svarteper": SvarteperTable(), "spardame": SpardameTable()}


def game_of(table: Table) -> TableGame:
    return TABLE_GAMES[table.game]
