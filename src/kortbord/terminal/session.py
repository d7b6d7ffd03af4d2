"""A match at one keyboard: the deals, the bots' moves, and whose eyes are on the screen."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from random import Random, SystemRandom

from rich.text import Text

from kortbord import bots
from kortbord.games import Move
from kortbord.record import Record
from kortbord.terminal.narrator import Narrator
from kortbord.terminal.screen import Screen
from kortbord.terminal.turn import Turn

_RECAP_LINES = 12


class Session:
    def __init__(self, screen: Screen, record: Record, seed: int | None) -> None:
        self._screen, self._match, self._players = screen, record.match, record.players
        self._narrator = Narrator(screen, record.match.rules, record.players)
        self._seed = seed
        self._rng = self._randomness("table")
        self._bots = {
            seat: bots.make(
                player.bot if player.bot in bots.LEVELS else "normal", self._rng.getrandbits(32)
            )
            for seat, player in enumerate(record.players)
            if player.bot
        }
        people = [seat for seat, player in enumerate(record.players) if not player.bot]
        self._viewer = people[0] if len(people) == 1 else None
        # For each person, what has happened since they last had the screen.
        self._missed: dict[int, deque[Text]] = {seat: deque(maxlen=_RECAP_LINES) for seat in people}

    @property
    def record(self) -> Record:
        return Record(self._match, self._players)

    def run(self, keep: Callable[[Record], None]) -> None:
        """Play to the end, calling `keep` before every wait for a person."""
        if self._match.finished:
            self._show_sheet()
        if self._match.current:
            self._screen.say("terminal.resumed", number=len(self._match.rounds))
        while not self._match.is_over:
            if self._match.needs_deal:
                self._deal()
            else:
                seat = min(self._match.round.to_act)
                self._apply(seat, self._choose(seat, keep))
            if not self._match.current:
                self._screen.show(*self._narrator.result(self._match.round.view(None)))
                self._show_sheet()
                keep(self.record)
                if not self._match.is_over:
                    self._screen.pause("terminal.ask_next_round")

    def _randomness(self, purpose: str) -> Random:
        return SystemRandom() if self._seed is None else Random(f"{self._seed} {purpose}")

    def _deal(self) -> None:
        # A deal depends on the seed and the round alone, so a resumed match repeats none.
        match = self._match.deal(self._randomness(f"deal {len(self._match.finished)}"))
        for seat in range(match.rules.players):
            match = match.shuffle(seat, self._rng)
        self._match = match
        lines = self._narrator.deal(match.round.view(None), len(match.rounds))
        for missed in self._missed.values():
            missed.clear()
        self._tell(lambda _: lines)

    def _choose(self, seat: int, keep: Callable[[Record], None]) -> Move:
        if seat in self._bots:
            return self._bots[seat].choose(self._match.round.view(seat), self._match.standing)
        keep(self.record)
        if seat != self._viewer:
            self._hand_over(seat)
        return Turn(self._screen, self._narrator, self._match, seat).take(self._rng)

    def _apply(self, seat: int, move: Move) -> None:
        before = self._match.round
        self._match = self._match.apply(seat, move).shuffle(seat, self._rng)
        after = self._match.round
        self._tell(lambda viewer: self._narrator.move(before.view(viewer), after.view(viewer)))

    def _tell(self, lines_for: Callable[[int | None], list[Text]]) -> None:
        self._screen.show(*lines_for(self._viewer))
        for seat, missed in self._missed.items():
            if seat != self._viewer:
                missed.extend(lines_for(seat))

    def _hand_over(self, seat: int) -> None:
        screen = self._screen
        if screen.is_interactive:
            if self._viewer is not None:
                screen.pause("terminal.ask_hide")
                screen.clear()
            screen.pause("terminal.ask_hand_over", name=self._narrator.names[seat])
            screen.clear()
            screen.show(*self._missed[seat])
        self._missed[seat].clear()
        self._viewer = seat

    def _show_sheet(self) -> None:
        self._screen.show(*self._narrator.sheet(self._match.rows, self._match.standing))
