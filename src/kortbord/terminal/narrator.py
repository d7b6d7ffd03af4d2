"""What happens in a match, as lines of text. It tells only what is in the view it is given."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rich.text import Text

from kortbord import i18n, spardame, svarteper
from kortbord.cards import sort_cards
from kortbord.game import Standing
from kortbord.games import Round, Rules, View
from kortbord.record import Player
from kortbord.spardame.scoring import points_in, slam_seat
from kortbord.terminal.screen import Screen, columns
from kortbord.typed import printable, tidy_name


class Narrator:
    def __init__(self, screen: Screen, rules: Rules, players: Sequence[Player]) -> None:
        self._screen, self._rules = screen, rules
        self._text = screen.text
        self.is_alone = alone = sum(player.bot is None for player in players) == 1
        self.names = [
            printable(tidy_name(player.name))
            or self._text(
                "terminal.you" if alone and not player.bot else "terminal.player", number=seat + 1
            ).plain
            for seat, player in enumerate(players)
        ]

    def deal(self, view: View, number: int) -> list[Text]:
        """The opening of the match's round `number`, counted from 1."""
        heading = self._text("terminal.deal", number=number, name=self.names[view.dealer])
        heading.stylize("bold")
        lines = [Text(), heading]
        if isinstance(view, svarteper.View):
            cards = self._screen.cards(view.rules.svarteper_cards, view.rules)
            lines.append(self._text("terminal.svarteper", count=view.rules.svartepers, cards=cards))
            lines += (
                self._text("terminal.laid_down", name=name, count=len(pile) // 2)
                for name, pile in zip(self.names, view.piles, strict=True)
            )
            lines += self._out(seat for seat, size in enumerate(view.hand_sizes) if not size)
        elif view.phase != "pass":
            lines.append(self._text("terminal.no_pass"))
        return lines

    def move(self, before: View, after: View) -> list[Text]:
        """What a move changed, if it is worth a line."""
        if isinstance(before, svarteper.View) and isinstance(after, svarteper.View):
            return self._draw(after) if before.hand_sizes != after.hand_sizes else []
        assert isinstance(before, spardame.View)
        assert isinstance(after, spardame.View)
        lines = self._trick(after) if len(after.tricks) > len(before.tricks) else []
        if after.hearts_broken and not before.hearts_broken and after.rules.hearts_must_break:
            lines.append(self._text("terminal.hearts_broken"))
        return lines

    def plays(self, trick: spardame.Trick) -> Text:
        return Text(", ").join(
            Text(f"{self.names[seat]} ") + self._screen.cards([card], self._rules)
            for seat, card in trick.plays
        )

    def hands(self, round_: Round) -> list[Text]:
        """Every hand, face up."""
        rows = [
            (name, self._screen.cards(hand, self._rules))
            for name, hand in zip(self.names, round_.hands, strict=True)
            if hand
        ]
        return columns(rows)

    def result(self, view: View) -> list[Text]:
        """How a finished round ended, where the score sheet does not say it."""
        if isinstance(view, spardame.View):
            taker = slam_seat(view.rules, view.taken)
            return [] if taker is None else [self._text("terminal.slam", name=self.names[taker])]
        return [
            self._text("terminal.lost", name=name, cards=self._screen.cards(cards, view.rules))
            for name, cards in zip(self.names, view.revealed, strict=True)
            if cards
        ]

    def sheet(self, rows: Sequence[Sequence[int]], standing: Standing) -> list[Text]:
        """The score sheet, and the winners or how the match will end."""
        table: list[list[Text | str]] = [[self._text("terminal.round"), *self.names]]
        table += ([str(number), *map(str, row)] for number, row in enumerate(rows, start=1))
        table.append([self._text("terminal.total"), *map(str, standing.totals)])
        lines = columns(table, numbers=True)
        if standing.is_over:
            count = len(standing.winners)
            end = self._text("terminal.won", names=self._named(standing.winners), count=count)
        elif standing.rounds:
            end = self._text("terminal.rounds_left", count=standing.rounds - standing.played)
        else:
            end = self._text(f"terminal.limit_{standing.limit_ends}", limit=standing.limit)
        lines[-1].stylize("bold")
        return [Text(), *lines, end]

    def _trick(self, view: spardame.View) -> list[Text]:
        trick = view.tricks[-1]
        points = points_in(view.rules, trick.cards)
        return [
            self._text(
                "terminal.trick_points" if points else "terminal.trick",
                number=len(view.tricks),
                plays=self.plays(trick),
                name=self.names[trick.winner],
                count=points,
            )
        ]

    def _draw(self, view: svarteper.View) -> list[Text]:
        drawn = view.last_draw
        assert drawn is not None
        shown = view.piles[drawn.seat][-2:] if drawn.paired else filter(None, [drawn.card])
        kind = "pair" if drawn.paired else "card" if drawn.card else "hidden"
        source = self.names[drawn.source]
        if source == self._text("terminal.you").plain:
            source = self._text("terminal.you_as_object").plain
        line = self._text(
            f"terminal.drew_{kind}",
            name=self.names[drawn.seat],
            source=source,
            cards=self._screen.cards(sort_cards(shown), view.rules),
        )
        return [line, *self._out(s for s in (drawn.seat, drawn.source) if not view.hand_sizes[s])]

    def _out(self, seats: Iterable[int]) -> list[Text]:
        names = self._named(seats)
        return [self._text("terminal.out", names=names)] if names else []

    def _named(self, seats: Iterable[int]) -> str:
        return i18n.join(self._screen.language, [self.names[seat] for seat in seats])
