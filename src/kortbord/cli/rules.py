"""`kortbord rules`: the rules in words."""

from __future__ import annotations

import shutil
import sys
from typing import Annotated

import typer

from kortbord.cli.shared import (
    GameArgument,
    LanguageOption,
    PlayersOption,
    PresetOption,
    RuleOption,
    language_of,
    rules_from,
)
from kortbord.rulebook import book
from kortbord.rulebook.plain import plain_text

_WIDEST = 88


def rules(
    game: GameArgument,
    players: PlayersOption = None,
    rule: RuleOption = None,
    preset: PresetOption = None,
    lang: LanguageOption = None,
    full: Annotated[
        bool, typer.Option("--full", help="The whole book: examples, variants, tips, questions.")
    ] = False,
) -> None:
    """Print our rules: what to take out, how many cards each, and every house rule."""
    language = language_of(lang)
    text = book(rules_from(game, players, rule, preset, language), language)
    # Through a pipe each sentence keeps to one line, so that it can be searched for.
    width = min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else sys.maxsize
    typer.echo(plain_text(text, width, whole=full))
