"""The signals of bots that hold a Svarteper fan.

A character always gives the same answer to the same view, so each process works these out for its
own viewers, and none is passed between processes.
"""

from __future__ import annotations

from collections.abc import Iterator

from kortbord import svarteper
from kortbord.bots.bluff import Character
from kortbord.table.seating import STAND_IN_LEVEL
from kortbord.table.signals import Face, Pointing, Signal
from kortbord.table.state import Table


def bait(table: Table) -> Iterator[Signal]:
    """The card that a bot pushes up for the person who is to draw from it."""
    for seat, character, view in _bot_drawn_from(table):
        if (position := character.bait(view)) is not None:
            yield Pointing(kind="bait", seat=seat, position=position, fan=table.fans[seat])


def answer(table: Table, signal: Signal) -> Iterator[Signal]:
    """The face that a bot pulls at a person's finger."""
    if isinstance(signal, Pointing) and signal.kind == "finger":
        for seat, character, view in _bot_drawn_from(table):
            yield Face(seat=seat, value=character.face_under_finger(view, signal.position))


def after_draw(table: Table) -> Iterator[Signal]:
    """The faces of the bots that took part in the last draw."""
    round_ = table.started.round
    if isinstance(round_, svarteper.Round) and (drawn := round_.last_draw):
        for seat in (drawn.source, drawn.seat):
            if table.seats[seat].played_by_bot:
                face = _character(table, seat).face_after_draw(round_.view(seat))
                yield Face(seat=seat, value=face)


def _bot_drawn_from(table: Table) -> Iterator[tuple[int, Character, svarteper.View]]:
    round_ = table.round
    if isinstance(round_, svarteper.Round) and table.bot_to_act is None:
        seat = round_.source
        if seat is not None and table.seats[seat].played_by_bot:
            yield seat, _character(table, seat), round_.view(seat)


def _character(table: Table, seat: int) -> Character:
    holder = table.seats[seat]
    return Character(holder.level or STAND_IN_LEVEL, seed=holder.player)
