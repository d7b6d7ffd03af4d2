"""How a table says no."""

from __future__ import annotations

from kortbord.errors import ReasonError


class TableError(ReasonError):
    """A command that cannot be carried out now. `reason` names a text in the area `refusal`."""


class NotAllowedError(TableError):
    """A command that is not this device's to give."""
