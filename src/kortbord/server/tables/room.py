"""A table in this process, with its sockets, its bots and its sense of who is here."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial

from pydantic import TypeAdapter
from sqlalchemy.exc import IntegrityError

from kortbord import bots
from kortbord.server.errors import RefusalError, as_refusal
from kortbord.server.services import Services
from kortbord.server.sockets import Socket
from kortbord.server.tables import bot_faces
from kortbord.server.tables.audience import Audience
from kortbord.server.tables.bot_turns import BotTurns, has_expert
from kortbord.server.tables.ledger import Ledger, topic_of
from kortbord.server.tables.presence import Presence
from kortbord.server.tables.thinking import Thinker
from kortbord.server.tables.updates import Viewer
from kortbord.storage import tables as store
from kortbord.storage.errors import DamagedError, StorageError
from kortbord.table import seating, signals
from kortbord.table.draft import Draft
from kortbord.table.errors import TableError
from kortbord.table.signals import Signal
from kortbord.table.state import Table

_log = logging.getLogger(__name__)
_SIGNAL: TypeAdapter[Signal] = TypeAdapter(Signal)
_RESUME_SECONDS = 1.5
_FACE_SECONDS = 1.0
_MISSED_HEARTBEATS = 3


class Room:
    def __init__(
        self, shared: Services, thinker: Thinker, last: Draft, bot_due_at: float | None
    ) -> None:
        self.ledger = Ledger(shared, last, bot_due_at, self._show)
        self.audience = Audience()
        self.presence = Presence(shared.settings.away_seconds)
        self.used_at = time.monotonic()
        self._shared = shared
        self._bots = BotTurns(shared, self.ledger, thinker, self.signal)
        self._asked_until = 0.0
        self._resumed_at = 0.0
        self._elsewhere: frozenset[str] = frozenset()
        self._presence_timer: asyncio.TimerHandle | None = None
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self._again: set[str] = set()
        self._review_presence()

    @property
    def table(self) -> Table:
        return self.ledger.table

    async def admitted(self, device: str) -> Table:
        """The table as stored, for a device that is at it."""
        if self._shared.database.is_shared or device not in self.table.company.devices:
            await self.ledger.refresh()
        self.table.check_device(device)
        return self.table

    def heard_from(self, device: str) -> None:
        """A device that plays without a socket counts as watching for a little while."""
        if not self.presence.is_connected(device) and device in self.table.company.devices:
            self.presence.heard_from(device)
            self._asked_until = time.monotonic() + self._shared.settings.away_seconds
            self._review_presence()
            self._wake_bots()

    def watch(self, socket: Socket, viewer: Viewer, since: int | None) -> None:
        if not self.audience:
            # Whoever comes to a paused table gets a moment to look at it.
            self._resumed_at = time.monotonic() + self._bots.scaled(_RESUME_SECONDS)
        self.audience.add(socket, viewer, self.table, since)
        self._review_presence(socket)
        for signal in bot_faces.bait(self.table):
            socket.send(signal.model_dump_json())
        self._audience_changed()
        self._wake_bots()

    def unwatch(self, socket: Socket) -> None:
        self.audience.remove(socket)
        self.used_at = time.monotonic()
        self._review_presence()
        self._audience_changed()

    def signal(self, signal: Signal) -> None:
        """Pass a signal to everyone at the table, in every process."""
        if signals.fits(self.table, signal):
            self._shared.hub.tell_others(topic_of(self.table.id), signal.model_dump_json())
            self._relay(signal)

    def hear(self, message: str) -> None:
        """A wake-up or a signal from another process."""
        if not message:
            self._start("refresh", self.refresh)
        elif signals.fits(self.table, signal := _SIGNAL.validate_json(message)):
            self._relay(signal)

    async def refresh(self) -> None:
        """Read what other processes have stored and who is with them, and say who is here."""
        await self.ledger.refresh()
        if not self._shared.database.is_shared:
            return
        database, hub, table_id = self._shared.database, self._shared.hub, self.table.id
        margin = _MISSED_HEARTBEATS * self._shared.settings.poll_seconds
        watching = await database.run(lambda c: store.watching(c, table_id, time.time(), margin))
        told, here = watching.pop(hub.process, frozenset()), self.audience.devices
        self._elsewhere = frozenset().union(*watching.values())
        self._review_presence()
        if told != here:
            now = time.time()
            with suppress(IntegrityError):
                await database.run(
                    lambda c: store.set_watching(c, table_id, hub.process, here, now)
                )
            hub.tell_others(topic_of(table_id))

    def close(self) -> None:
        for task in self._jobs.values():
            task.cancel()
        if self._presence_timer:
            self._presence_timer.cancel()

    def _show(self, entry: Draft) -> None:
        table = entry.table
        self.audience.show(entry)
        if table.company is not entry.before.company:
            self._review_presence()
        if table.game == "svarteper" and table.match and table.turns != entry.before.turns:
            delay = self._bots.scaled(_FACE_SECONDS)
            asyncio.get_running_loop().call_later(delay, self._pull_faces, table)
        self._wake_bots()

    def _pull_faces(self, table: Table) -> None:
        if self.audience and self.table.match and self.table.turns == table.turns:
            self._tell([*bot_faces.after_draw(self.table), *bot_faces.bait(self.table)])

    def _relay(self, signal: Signal) -> None:
        self._tell([signal, *bot_faces.answer(self.table, signal)])

    def _tell(self, passing: Iterable[Signal]) -> None:
        for signal in passing:
            self.audience.tell(signal.model_dump_json())

    def _is_watched(self) -> bool:
        return bool(self.audience) or time.monotonic() < self._asked_until

    def _wake_bots(self) -> None:
        if self._is_watched() and has_expert(self.table):
            bots.warm()
        if self._is_watched() and self.table.bot_to_act is not None:
            self._start("bots", lambda: self._bots.play(self._is_watched, self._resumed_at))

    def _audience_changed(self) -> None:
        if self._shared.database.is_shared:
            self._start("refresh", self.refresh)

    def _review_presence(self, newcomer: Socket | None = None) -> None:
        here = self.audience.devices
        self.presence.note(self.table.company.devices, here | self._elsewhere)
        wait = self.presence.next_change
        self.audience.show_presence(self.table, self.presence.away, newcomer)
        if self._presence_timer:
            self._presence_timer.cancel()
        if wait is not None and here:
            loop = asyncio.get_running_loop()
            self._presence_timer = loop.call_later(wait + 0.01, self._review_presence)
        for device in here & {seat.device for seat in self.table.seats if seat.stand_in}:
            change = partial(seating.welcome_back, device=device)
            self._start(f"welcome {device}", partial(self.ledger.submit, change))

    def _start(self, name: str, job: Callable[[], Awaitable[object]]) -> None:
        """Run a job in the background. If it is running, it runs once more afterwards."""
        self._again.add(name)
        if name not in self._jobs:
            self._jobs[name] = asyncio.create_task(self._run(name, job))

    async def _run(self, name: str, job: Callable[[], Awaitable[object]]) -> None:
        try:
            while name in self._again:
                self._again.remove(name)
                try:
                    await job()
                except StorageError:
                    self._again.add(name)
                    await asyncio.sleep(1)
        except (RefusalError, DamagedError) as error:
            self.audience.dismiss(as_refusal(error))
        except TableError as error:
            _log.warning("Table %s cannot go on: %s", self.table.id, error.reason)
        except Exception:
            _log.exception("Table %s failed in the background", self.table.id)
        finally:
            del self._jobs[name]
