"""The two games by name, for code that serves both."""

from __future__ import annotations

from collections.abc import Mapping

from kortbord import spardame, svarteper
from kortbord.options import Option, RuleError, Value
from kortbord.spardame.rules import OPTIONS as _SPARDAME_OPTIONS
from kortbord.svarteper.rules import OPTIONS as _SVARTEPER_OPTIONS

Rules = spardame.Rules | svarteper.Rules
Round = spardame.Round | svarteper.Round
View = spardame.View | svarteper.View
Move = spardame.Move | svarteper.Move

GAMES = ("svarteper", "spardame")
OPTIONS: Mapping[str, Mapping[str, Option]] = {
    "svarteper": _SVARTEPER_OPTIONS,
    "spardame": _SPARDAME_OPTIONS,
}
PRESETS = {"svarteper": svarteper.PRESETS, "spardame": spardame.PRESETS}


def make_rules(game: str, options: Mapping[str, object]) -> Rules:
    """Rules from names and values as typed, posted or stored. Any fault is a `RuleError`."""
    if game not in GAMES:
        raise RuleError("game", f"game must be svarteper or spardame, not {game!r:.40}")
    for name in options:
        if name not in OPTIONS[game]:
            known = ", ".join(OPTIONS[game])
            raise RuleError(name, f"{game} has no rule {name!r:.40}; its rules are {known}")
    kind = spardame.Rules if game == "spardame" else svarteper.Rules
    return kind(**options)  # type: ignore[arg-type]  # Rules checks every value itself.


def options_of(rules: Rules) -> dict[str, Value]:
    """Every option with its resolved value, as `make_rules` takes them."""
    return {name: getattr(rules, name) for name in OPTIONS[rules.game]}


def parse_move(game: str, text: str) -> Move:
    return spardame.parse_move(text) if game == "spardame" else svarteper.parse_move(text)
