"""The level `expert`. It loads the search, and with it NumPy and Numba, only when it must."""

from __future__ import annotations

import logging
import threading
import time
from random import Random

from kortbord import spardame
from kortbord.bots.normal import NormalBot
from kortbord.cards import Card, Hand
from kortbord.game import Standing

_RETRY_SECONDS = 60


class ExpertBot(NormalBot):
    """With an effort of 0 it does not search at all, and falls back on the rules of thumb."""

    def __init__(self, seed: int | None = None, effort: float = 1) -> None:
        super().__init__(seed)
        self._effort = effort

    def _pass(self, view: spardame.View, standing: Standing | None) -> Hand:
        return self._search(view, standing) if self._effort else super()._pass(view, standing)

    def _play(self, view: spardame.View, standing: Standing | None) -> Card:
        return self._search(view, standing)[0] if self._effort else super()._play(view, standing)

    def _search(self, view: spardame.View, standing: Standing | None) -> Hand:
        from kortbord.bots import search

        return search.choose(view, standing, self._rng, self._effort).cards


class _Loader:
    """Loads the search on a thread. After a failure it waits a while, and then tries again."""

    def __init__(self) -> None:
        self.is_ready = False
        self._busy = threading.Lock()
        self._next_try = time.monotonic()

    def start(self) -> None:
        if self.is_ready or time.monotonic() < self._next_try:
            return
        if self._busy.acquire(blocking=False):
            try:
                threading.Thread(target=self._load, name="kortbord-warm", daemon=True).start()
            except RuntimeError:  # Python in a browser has no threads.
                self._load()

    def _load(self) -> None:
        try:
            ExpertBot(0, effort=0.01).choose(spardame.deal(spardame.Rules(), Random(0)).view(0))
            self.is_ready = True
        except Exception as error:
            self._next_try = time.monotonic() + _RETRY_SECONDS
            logging.getLogger(__name__).warning(
                "The expert's search could not be loaded, so it plays as normal does. "
                "It is tried again in a minute: %r",
                error,
            )
        finally:
            self._busy.release()


_loader = _Loader()


def warm() -> bool:
    """Whether the search is ready. If it is not, this starts to load it in the background."""
    _loader.start()
    return _loader.is_ready
