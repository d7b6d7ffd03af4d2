"""What the templates need to show a game's house rules, as a form or as a short list."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from kortbord import games, spardame
from kortbord.options import Choice, Number, Option, Switch, Value, spell

# What a family must agree on before the deal. These are never folded away.
_IN_SIGHT = ("pairs", "picture_pairs", "draw_from", "queen_passable")
_MOST_BUTTONS = 5

# An option that has no effect unless another option has one of these values.
_NEEDS: Mapping[str, tuple[str, tuple[str, ...]]] = {
    "pairs": ("deck", ("standard", "one_jack", "joker")),
    "picture_pairs": ("deck", ("pictures",)),
    "pass_count": ("passing", ("left", "right", "rotate")),
    "queen_breaks_hearts": ("hearts_must_break", ("true",)),
    "slam_points": ("slam", ("others", "subtract")),
    "limit": ("rounds", ("",)),
    "limit_ends": ("rounds", ("",)),
}


@dataclass(frozen=True)
class Field:
    """One option. Values are spelt as a form sends them; blank leaves it to the other rules."""

    name: str
    option: Option
    value: str
    default: str

    @property
    def is_number(self) -> bool:
        return isinstance(self.option, Number)

    @property
    def in_sight(self) -> bool:
        return self.name in _IN_SIGHT

    @property
    def needs(self) -> tuple[str, tuple[str, ...]] | None:
        return _NEEDS.get(self.name)

    @property
    def choices(self) -> tuple[str, ...]:
        """The values to offer as buttons, or none for a number that is typed."""
        match self.option:
            case Choice(values):
                return values
            case Switch():
                return ("true", "false")
            case Number(lowest, highest, optional) if highest - lowest < _MOST_BUTTONS:
                return ("",) * optional + tuple(map(str, range(lowest, highest + 1)))
        return ()


@dataclass(frozen=True)
class RulesForm:
    game: str
    fields: Mapping[str, Field]

    @property
    def presets(self) -> Mapping[str, Mapping[str, object]]:
        return games.PRESETS[self.game]

    @property
    def limits(self) -> dict[str, int]:
        """The customary limit under each way of scoring."""
        if self.game != "spardame":
            return {}
        return {way: spardame.Rules(scoring=way).limit for way in ("spardame", "hearts")}


def options_asked(game: str, query: Mapping[str, str]) -> dict[str, Value]:
    """The house rules in a page's query, checked. Blank ones and other fields are passed over."""
    asked = {name: query[name] for name in games.OPTIONS[game] if query.get(name)}
    return games.read_options(game, asked)


def rules_form(game: str, values: Mapping[str, object] | None = None) -> RulesForm:
    """The form of a game, filled with the options as they were chosen."""
    usual = games.options_of(games.make_rules(game, {}))
    fields = {}
    for name, option in games.OPTIONS[game].items():
        default = "" if isinstance(option, Number) and option.optional else _in_form(usual[name])
        fields[name] = Field(name, option, _in_form((values or {}).get(name)) or default, default)
    return RulesForm(game, fields)


def rules_to_agree(rules: games.Rules) -> list[Field]:
    """The rules worth reading before the deal: those always in sight, and all that are unusual."""
    chosen = games.options_of(rules)
    basis: dict[str, object] = {
        name: chosen[name] for name in ("players", "scoring") if name in chosen
    }
    usual = games.options_of(games.make_rules(rules.game, basis)) | {"scoring": "spardame"}
    fields = rules_form(rules.game, chosen).fields
    return [
        field
        for name, field in fields.items()
        if field.value
        and (field.needs is None or fields[field.needs[0]].value in field.needs[1])
        and (
            field.in_sight
            or name in ("deck", "passing", "limit", "rounds")
            or chosen[name] != usual[name]
        )
    ]


def _in_form(value: object) -> str:
    return "" if value is None else spell(value)
