"""House rules as a link carries them, and as a form shows them."""

from __future__ import annotations

from collections.abc import Mapping
from urllib.parse import urlencode

from kortbord import i18n
from kortbord.games import OPTIONS, Rules, make_rules, options_of
from kortbord.options import Choice, Number, RuleError, Value

_BLANK = ("", "null", "None")
_QUOTED = 40


def read_choices(
    game: str, given: Mapping[str, object], language: str
) -> tuple[Rules, dict[str, str]]:
    """Rules from the values that are sound, and a sentence about each that is not, by its name.

    A blank value, as from an empty field, leaves the option as usual.
    """
    sound, faults = {}, {}
    for name, value in given.items():
        if name in OPTIONS[game] and value in _BLANK:
            continue
        try:
            make_rules(game, {name: value})
        except RuleError:
            faults[name[:_QUOTED]] = _fault(game, name, str(value)[:_QUOTED], language)
        else:
            sound[name] = value
    return make_rules(game, sound), faults


def chosen_options(rules: Rules) -> dict[str, Value]:
    """The players, and the options that are not as usual.

    A number that only follows from others is left out, so that it goes on following them.
    """
    chosen = options_of(rules)
    for name in tuple(chosen):
        rest = {other: value for other, value in chosen.items() if other != name}
        if name != "players" and make_rules(rules.game, rest) == rules:
            chosen = rest
    return chosen


def query_for(options: Mapping[str, Value]) -> str:
    return urlencode({name: str(value).lower() for name, value in options.items()})


def _fault(game: str, name: str, value: str, language: str) -> str:
    option = OPTIONS[game].get(name)
    if option is None:
        title = i18n.text(language, f"common.{game}")
        return i18n.text(language, "rulebook.bad.name", game=title, name=name[:_QUOTED])
    facts = {"label": i18n.text(language, f"options.{game}.{name}"), "name": name, "value": value}
    if isinstance(option, Number):
        span = {"lowest": option.lowest, "highest": option.highest}
        return i18n.text(language, "rulebook.bad.number", **facts, **span)
    allowed = i18n.join(
        language, [*option.values] if isinstance(option, Choice) else ["true", "false"]
    )
    return i18n.text(language, "rulebook.bad.choice", **facts, allowed=allowed)
