"""Plays the bots' turns at one table, for as long as someone watches it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from kortbord import bots, svarteper
from kortbord.app.tables.ledger import Ledger
from kortbord.table import pace, play
from kortbord.table.draft import Draft
from kortbord.table.errors import TableError
from kortbord.table.lessons import lesson_for
from kortbord.table.seating import STAND_IN_LEVEL
from kortbord.table.signals import Pointing, Signal
from kortbord.table.state import Table

if TYPE_CHECKING:
    from kortbord.app.application import App

_CLAIM_SECONDS = 3
_RETRY_SECONDS = 0.2


def has_expert(table: Table) -> bool:
    return table.game == "spardame" and any(seat.level == "expert" for seat in table.seats)


class BotTurns:
    def __init__(self, app: App, ledger: Ledger, signal: Callable[[Signal], None]) -> None:
        self._app = app
        self._ledger = ledger
        self._signal = signal

    def scaled(self, seconds: float) -> float:
        """A wait at this table's pace."""
        factor = pace.FACTORS[self._ledger.table.company.pace]
        return seconds * factor * self._app.settings.bot_delay

    async def play(self, is_watched: Callable[[], bool], not_before: float) -> None:
        """Play until it is a person's turn, or nobody watches."""
        while (seat := self._ledger.table.bot_to_act) is not None and is_watched():
            wait = max(self._ledger.bot_ready_at or 0, not_before) - self._app.clock.monotonic()
            if wait > 0.002:
                await self._app.clock.sleep(min(wait, 1))
                continue
            try:
                await self._take_turn(self._ledger.table, seat)
            except TableError as error:
                # A take-back or a rearranged fan has overtaken the bot, which thinks again.
                if error.reason not in ("stale", "fan_changed"):
                    raise

    async def _take_turn(self, table: Table, seat: int) -> None:
        if not await self._claim(table):
            await self._app.clock.sleep(_RETRY_SECONDS)
            await self._ledger.refresh()
            return
        move, fan = await self._choose(table, seat), None
        if isinstance(table.round, svarteper.Round) and table.round.source is not None:
            fan = table.fans[table.round.source]
            if pace.draws_from_person(table):
                await self._wander(seat, move, len(table.round.hands[table.round.source]), fan)

        def make_move(draft: Draft) -> None:
            # A player may have come back, or begun a new match, while the bot was thinking.
            if draft.table.bot_to_act == seat:
                play.move(draft, seat, move, table.turns[seat], fan, self._app.random)

        await self._ledger.submit(make_move)

    async def _claim(self, table: Table) -> bool:
        """Keep other processes off this turn. If this one dies, the claim lapses."""
        peers, seconds = self._app.peers, _CLAIM_SECONDS + self.scaled(pace.CHOOSING_SECONDS)
        return peers is None or await peers.claim_bot_turn(table.id, table.seq, seconds)

    async def _choose(self, table: Table, seat: int) -> str:
        match, level = table.started, table.seats[seat].level or STAND_IN_LEVEL
        is_lesson = table.company.lesson
        if is_lesson and (move := lesson_for(table.game).scripted(match.rounds[-1], seat)):
            return move
        view, seed = match.round.view(seat), self._app.random.getrandbits(64)

        def choose(effort: float) -> str:
            return str(bots.make(level, seed, effort=effort).choose(view, match.standing))

        if level == "expert" and table.game == "spardame":
            return await self._app.thinking.think(choose)
        return choose(0)

    async def _wander(self, seat: int, move: str, size: int, fan: int) -> None:
        """Let the finger rest on a card or two before the one that it takes."""
        chosen = int(move.removeprefix("draw "))
        others = [position for position in range(size) if position != chosen]
        stops = [
            *self._app.random.sample(others, min(len(others), self._app.random.choice((1, 2)))),
            chosen,
        ]
        for position in stops:
            self._signal(Pointing(kind="finger", seat=seat, position=position, fan=fan))
            await self._app.clock.sleep(self.scaled(pace.CHOOSING_SECONDS) / len(stops))
