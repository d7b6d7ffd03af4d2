"""What a table sends to its viewers, as types that are tagged with `type`.

This is the one place where the format is written. mypy checks the code that fills it in, and the
OpenAPI description and the scripts' types are made from it. What a device may send is in
`commands` and `signals`.
"""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType

from kortbord.table.wire import common, spardame, svarteper
from kortbord.table.wire.common import Latecomer, Presence, Seat, Table, Wire, You

__all__ = ["Event", "Latecomer", "Presence", "Seat", "Table", "Update", "View", "Wire", "You"]

Event = TypeAliasType("Event", common.Event | spardame.Event | svarteper.Event)
View = spardame.SpardameView | svarteper.SvarteperView


class Update(Wire):
    """The table after one entry of its log, or as it stands if `fresh`."""

    type: Literal["update"]
    seq: int
    fresh: bool
    events: list[Event]
    you: You
    view: View | None
    """Null in the lobby."""
    table: NotRequired[Table]
    """Sent when the update is fresh, and when it has changed."""
    earlier: NotRequired[list[Event]]
    """The latest events up to the `since` that was asked for."""
    missed: NotRequired[list[Event]]
    """The events after `since`."""
