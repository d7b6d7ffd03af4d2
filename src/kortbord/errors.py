"""The base of the errors that say why with a code, so that each language can word them."""

from __future__ import annotations


class ReasonError(Exception):
    """`reason` is a fixed code, and `details` holds the values that a message about it needs."""

    def __init__(self, reason: str, /, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
