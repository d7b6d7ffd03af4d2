"""How a family says no."""


class FamilyError(ValueError):
    """A change or a file that is refused. `reason` names a text in the area `family`."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
