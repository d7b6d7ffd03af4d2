"""Passing signs between players: a finger, a bait, a face, a reaction. They are never stored."""

from __future__ import annotations

from typing import Literal

from kortbord import svarteper
from kortbord.table.commands import Count, Message
from kortbord.table.state import Table


class Pointing(Message):
    """The drawer's finger on the neighbour's fan, or a card pushed up in the seat's own."""

    type: Literal["signal"] = "signal"
    kind: Literal["finger", "bait"]
    seat: Count
    position: Count | None = None
    fan: Count


class Face(Message):
    type: Literal["signal"] = "signal"
    kind: Literal["face"] = "face"
    seat: Count
    value: Literal["smile", "grin", "worried", "blank", "wink", "surprised"]


class Reaction(Message):
    type: Literal["signal"] = "signal"
    kind: Literal["reaction"] = "reaction"
    seat: Count
    value: Literal["hello", "well_played", "oops", "laugh", "thanks", "hurry"]


Signal = Pointing | Face | Reaction


def fits(table: Table, signal: Signal) -> bool:
    """Whether the signal still means something. One that a move has overtaken is dropped."""
    if signal.seat >= len(table.seats):
        return False
    if not isinstance(signal, Pointing):
        return True
    round_ = table.round
    if not isinstance(round_, svarteper.Round) or round_.source is None:
        return False
    if signal.kind == "finger" and signal.seat != round_.drawer:
        return False
    holder = round_.source if signal.kind == "finger" else signal.seat
    return signal.fan == table.fans[holder] and (signal.position or 0) < len(round_.hands[holder])
