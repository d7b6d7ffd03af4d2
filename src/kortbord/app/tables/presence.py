"""Which of a table's devices are here, and which have been gone long enough to be called away."""

from __future__ import annotations

from collections.abc import Callable, Iterable


class Presence:
    def __init__(self, grace: float, clock: Callable[[], float]) -> None:
        self._grace = grace
        self._clock = clock
        self._connected: frozenset[str] = frozenset()
        self._seen_at: dict[str, float] = {}

    def is_connected(self, device: str) -> bool:
        return device in self._connected

    def note(self, devices: Iterable[str], connected: frozenset[str]) -> None:
        """Take stock. A device that is new to this process has its grace from now."""
        now, lately = self._clock(), self._connected | connected
        self._seen_at = {d: now if d in lately else self._seen_at.get(d, now) for d in devices}
        self._connected = connected

    def heard_from(self, device: str) -> None:
        if device in self._seen_at:
            self._seen_at[device] = self._clock()

    @property
    def away(self) -> frozenset[str]:
        return frozenset(device for device, left in self._grace_left().items() if left <= 0)

    @property
    def next_change(self) -> float | None:
        """Seconds until one more device is away, if nothing is heard."""
        return min((left for left in self._grace_left().values() if left > 0), default=None)

    def _grace_left(self) -> dict[str, float]:
        since = self._clock() - self._grace
        return {d: seen - since for d, seen in self._seen_at.items() if d not in self._connected}
