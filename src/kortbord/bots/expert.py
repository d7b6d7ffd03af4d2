"""The level `expert`. It loads the search, and with it NumPy and Numba, only when it must."""

from __future__ import annotations

import threading
from random import Random

from kortbord import spardame
from kortbord.bots.normal import NormalBot
from kortbord.cards import Card, Hand
from kortbord.game import Standing

_started = threading.Lock()
_ready = threading.Event()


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


def warm() -> bool:
    """Whether the search is ready. The first call starts to load it in the background."""
    if _started.acquire(blocking=False):
        threading.Thread(target=_load, name="kortbord-warm", daemon=True).start()
    return _ready.is_set()


def _load() -> None:
    ExpertBot(0, effort=0.01).choose(spardame.deal(spardame.Rules(), Random(0)).view(0))
    _ready.set()
