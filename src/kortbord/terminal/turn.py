"""One person's turn: show what they know, and ask until they give a legal move."""

from __future__ import annotations

import re
from random import Random

from rich.text import Text

from kortbord import bots, i18n, spardame, svarteper
from kortbord.bots.coach import hint
from kortbord.cards import Card, Hand, sort_cards
from kortbord.game import IllegalMoveError
from kortbord.games import Move
from kortbord.match import Match
from kortbord.rulebook import our_rules
from kortbord.terminal.narrator import Narrator
from kortbord.terminal.screen import Screen, columns
from kortbord.terminal.spelling import SpellingError, read_cards

_POSITION = re.compile(r"(?:draw|trekk)?\s*([0-9]{1,9})", re.IGNORECASE)
_QUIT = ("q", "quit", "exit", "avslutt", "slutt")


class QuitError(Exception):
    """The player asked to stop."""


class Turn:
    def __init__(self, screen: Screen, narrator: Narrator, match: Match, seat: int) -> None:
        self._screen, self._narrator, self._match, self._seat = screen, narrator, match, seat
        self._view = match.round.view(seat)

    def take(self, rng: Random) -> Move:
        """Ask until the answer is a legal move."""
        self._show()
        while True:
            try:
                if move := self._ask(rng):
                    self._match.apply(self._seat, move)
                    return move
            except SpellingError as error:
                self._screen.say("terminal.not_a_card", text=str(error)[:40])
            except IllegalMoveError as error:
                self._screen.show(self._words(f"illegal.{error.reason}", error.details))

    def _ask(self, rng: Random) -> Move | None:
        view, names, ask = self._view, self._narrator.names, self._screen.ask
        if isinstance(view, svarteper.View):
            assert view.source is not None
            size = view.hand_sizes[view.source]
            line = ask("terminal.ask_draw", source=names[view.source], count=size)
            return None if self._obey(line) else self._draw(line, size, rng)
        if view.phase == "pass":
            target = names[(self._seat + view.pass_offset) % view.rules.players]
            line = ask("terminal.ask_pass", target=target, count=view.rules.pass_count)
        else:
            only = len(view.playable) == 1
            line = ask("terminal.ask_only" if only else "terminal.ask_play")
            line = line or (view.playable[0] if only else "")
        return None if not line or self._obey(line) else self._cards(view, line)

    def _draw(self, line: str, size: int, rng: Random) -> Move | None:
        if not line:
            return svarteper.Draw(rng.randrange(size))
        if (typed := _POSITION.fullmatch(line)) and int(typed[1]):
            return svarteper.Draw(int(typed[1]) - 1)
        self._screen.say("terminal.not_a_position", count=size)
        return None

    def _cards(self, view: spardame.View, line: str) -> Move | None:
        spelt = read_cards(line)
        if view.phase != "pass" and len(spelt) > 1:
            self._screen.say("terminal.one_card")
            return None
        cards = []
        for spelling, meanings in spelt:
            if not (card := self._which(spelling, meanings)):
                return None
            cards.append(card)
        return spardame.Pass(tuple(cards)) if view.phase == "pass" else spardame.Play(*cards)

    def _which(self, spelling: str, meanings: Hand) -> Card | None:
        """The card that was meant, asking back when the hand does not settle it."""
        held = [card for card in meanings if card in self._view.hand]
        if len(meanings) == 1 or len(held) == 1:
            return (held or meanings)[0]
        first, second = (i18n.card_name(self._screen.language, card) for card in meanings)
        answer = self._screen.ask("terminal.ask_which", text=spelling, first=first, second=second)
        if answer in ("1", "2"):
            return meanings[int(answer) - 1]
        if not answer or self._obey(answer):
            return None
        (_, named), *more = read_cards(answer)
        return named[0] if len(named) == 1 and not more else None

    def _obey(self, line: str) -> bool:
        """Carry out the line if it is a command."""
        screen, match = self._screen, self._match
        match line.lower():
            case "?" | "h" | "help" | "hjelp":
                screen.say(f"terminal.help_{match.rules.game}")
                screen.say("terminal.commands")
            case "hint" | "tips":
                self._hint()
            case "score" | "poeng":
                screen.show(*self._narrator.sheet(match.rows, match.standing), *self._so_far())
            case "rules" | "regler":
                screen.show(*(f"- {rule}" for rule in our_rules(match.rules, screen.language)))
            case "cards" | "hand" | "kort":
                self._show()
            case word if word in _QUIT:
                raise QuitError
            case _:
                return False
        return True

    def _hint(self) -> None:
        view = self._view
        if isinstance(view, svarteper.View):
            self._screen.say("terminal.hint_svarteper")
            return
        # Until the search is compiled, rules of thumb answer at once.
        advice = hint(view, self._match.standing, effort=float(bots.warm()))
        cards = self._screen.cards(advice.cards, view.rules)
        reason = self._words(advice.reason, advice.details)
        self._screen.say("terminal.hint", cards=cards, reason=reason)

    def _so_far(self) -> list[Text]:
        if not isinstance(self._view, spardame.View):
            return []
        return [self._screen.text("terminal.so_far", points=self._by_name(self._view.points))]

    def _show(self) -> None:
        view, screen = self._view, self._screen

        def cards(hand: Hand) -> Text:
            return screen.cards(sort_cards(hand), view.rules)

        rows: list[tuple[str, Text | str]] = []
        if isinstance(view, svarteper.View):
            rows = [("sizes", self._by_name(view.hand_sizes)), ("hand", cards(view.hand))]
        else:
            if view.received and not view.tricks:
                rows.append(("received", cards(view.received)))
            if view.trick and view.trick.cards:
                rows.append(("table", self._narrator.plays(view.trick)))
            rows.append(("hand", cards(view.hand)))
            if view.barred:
                rows.append(("playable", cards(view.playable)))
        screen.show("")
        if not self._narrator.is_alone:
            screen.say("terminal.turn", name=self._narrator.names[self._seat])
        screen.show(*columns([(screen.text(f"terminal.{key}"), cell) for key, cell in rows]))

    def _by_name(self, numbers: tuple[int, ...]) -> str:
        return ", ".join(map("{} {}".format, self._narrator.names, numbers))

    def _words(self, key: str, details: dict[str, str | int]) -> str:
        language = self._screen.language
        return i18n.text(language, key, **i18n.spoken(language, details))
