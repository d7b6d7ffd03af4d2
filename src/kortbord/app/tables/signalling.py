"""Passes signals to a table's viewers, with the bots' own among them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from kortbord.app.ports import Line
from kortbord.app.tables import bot_faces
from kortbord.app.tables.audience import Audience
from kortbord.app.tables.ledger import Ledger
from kortbord.app.topics import table_topic
from kortbord.table import pace, signals
from kortbord.table.draft import Draft
from kortbord.table.signals import Signal
from kortbord.table.state import Table

if TYPE_CHECKING:
    from kortbord.app.application import App

_SIGNAL: TypeAdapter[Signal] = TypeAdapter(Signal)
_FACE_SECONDS = 1.0


class Signalling:
    def __init__(self, app: App, ledger: Ledger, audience: Audience) -> None:
        self._app = app
        self._ledger = ledger
        self._audience = audience

    def give(self, signal: Signal) -> None:
        """Pass a signal to everyone at the table, in every process."""
        table = self._ledger.table
        if signals.fits(table, signal):
            self._app.topics.tell_others(table_topic(table.id), signal.model_dump_json())
            self._tell([signal, *bot_faces.answer(table, signal)])

    def hear(self, message: str) -> None:
        """Pass on a signal from another process."""
        table = self._ledger.table
        if signals.fits(table, signal := _SIGNAL.validate_json(message)):
            self._tell([signal, *bot_faces.answer(table, signal)])

    def greet(self, newcomer: Line) -> None:
        for signal in bot_faces.bait(self._ledger.table):
            newcomer.send(signal.model_dump())

    def after(self, entry: Draft) -> None:
        """Let the bots react to a decision, once it has been shown."""
        table = entry.table
        if table.game == "svarteper" and table.match and table.turns != entry.before.turns:
            delay = _FACE_SECONDS * pace.FACTORS[table.company.pace] * self._app.settings.bot_delay
            self._app.clock.call_later(delay, partial(self._react, table))

    def _react(self, then: Table) -> None:
        table = self._ledger.table
        if self._audience and table.match and table.turns == then.turns:
            self._tell([*bot_faces.after_draw(table), *bot_faces.bait(table)])

    def _tell(self, passing: Iterable[Signal]) -> None:
        for signal in passing:
            self._audience.tell(signal.model_dump())
