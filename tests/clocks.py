"""A clock that a test controls."""

import asyncio
import time


class SteeredClock:
    """`advance` lets time pass at once. Unless it is `still`, real time passes as well."""

    def __init__(self, *, still=False):
        self.still = still
        self.wrong_by = 0
        """How far the date is from the truth, in seconds."""
        self.worked = 0
        """Processor time, beyond what is really used."""
        self._skipped = 0
        self._timers = []

    def monotonic(self):
        return self._skipped + (0 if self.still else time.monotonic())

    def time(self):
        return self._skipped + self.wrong_by + (1_800_000_000 if self.still else time.time())

    def processor_time(self):
        return self.worked + (0 if self.still else time.process_time())

    async def sleep(self, seconds):
        woken = asyncio.Event()
        timer = self.call_later(seconds, woken.set)
        try:
            await woken.wait()
        finally:
            timer.cancel()

    def call_later(self, seconds, action):
        timer = _Timer(self, self.monotonic() + seconds, action)
        self._timers.append(timer)
        timer.arm()
        return timer

    def advance(self, seconds):
        """Call it on the application's event loop."""
        self._skipped += seconds
        for timer in sorted(self._timers, key=lambda timer: timer.due):
            timer.arm()

    def advance_to_next_timer(self):
        soonest = min(timer.due for timer in self._timers)
        self.advance(max(soonest - self.monotonic(), 0) + 1e-9)


class _Timer:
    def __init__(self, clock, due, action):
        self.due = due
        self._clock = clock
        self._action = action
        self._handle = None
        self._is_due = False

    def arm(self):
        if self._is_due:
            return
        if self._handle:
            self._handle.cancel()
        loop, left = asyncio.get_running_loop(), self.due - self._clock.monotonic()
        self._is_due = left <= 0
        if self._is_due:
            self._handle = loop.call_soon(self._fire)
        elif not self._clock.still:
            self._handle = loop.call_later(left, self._fire)

    def cancel(self):
        if self._handle:
            self._handle.cancel()
        if self in self._clock._timers:
            self._clock._timers.remove(self)

    def _fire(self):
        self.cancel()
        self._action()
