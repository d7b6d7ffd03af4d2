"""The two games by name, for code that serves both."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, get_args

from kortbord import spardame, svarteper
from kortbord.options import Option, RuleError, Value
from kortbord.spardame.rules import OPTIONS as _SPARDAME_OPTIONS
from kortbord.svarteper.rules import OPTIONS as _SVARTEPER_OPTIONS

Rules = spardame.Rules | svarteper.Rules
Round = spardame.Round | svarteper.Round
View = spardame.View | svarteper.View
Move = spardame.Move | svarteper.Move

GameName = Literal["svarteper", "spardame"]
GAMES: tuple[GameName, ...] = get_args(GameName)
OPTIONS: Mapping[str, Mapping[str, Option]] = {
    "svarteper": _SVARTEPER_OPTIONS,
    "spardame": _SPARDAME_OPTIONS,
}
PRESETS = {"svarteper": svarteper.PRESETS, "spardame": spardame.PRESETS}


def make_rules(game: str, options: Mapping[str, object]) -> Rules:
    """Rules from names and values as typed, posted or stored. A bad one is a `RuleError`."""
    if game not in GAMES:
        raise ValueError(f"game must be svarteper or spardame, not {game!r:.40}")
    kind = spardame.Rules if game == "spardame" else svarteper.Rules
    return kind(**read_options(game, options))  # type: ignore[arg-type]  # They are checked.


def read_options(game: str, options: Mapping[str, object]) -> dict[str, Value]:
    """The given options alone, checked, with text such as "false" turned into its value."""
    known, values = OPTIONS[game], {}
    for name, value in options.items():
        if name not in known:
            message = f"{game} has no rule {name!r:.40}; its rules are {', '.join(known)}"
            raise RuleError(name, message, game, value)
        try:
            values[name] = known[name].read(name, value)
        except RuleError as error:
            raise RuleError(name, str(error), game, value) from None
    return values


def options_of(rules: Rules) -> dict[str, Value]:
    """Every option with its resolved value, as `make_rules` takes them."""
    return {name: getattr(rules, name) for name in OPTIONS[rules.game]}


def parse_move(game: str, text: str) -> Move:
    return spardame.parse_move(text) if game == "spardame" else svarteper.parse_move(text)
