"""How a table says no."""

from __future__ import annotations


class TableError(Exception):
    """A command that cannot be carried out now. `reason` names a text in the area `refusal`."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class NotAllowedError(TableError):
    """A command that is not this device's to give."""
