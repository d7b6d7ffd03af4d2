"""The advised option beside one other, and the largest difference between their playouts."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

from kortbord.bots import stakes
from kortbord.bots.coach.forecast import Estimate, Forecast
from kortbord.bots.facts import Facts
from kortbord.game import Standing
from kortbord.spardame.rules import QUEEN

_CLEAR = (3, 2.5)
"""The least difference that is worth a reason: in Spardame points, and in standard errors."""
_REASON_ENOUGH = 12
"""So many points need no word about the match."""
_CLEAR_IN_MATCH = (4, 3)
_FLATTEST = 0.02
"""A point counts for this much even in a match that is decided, unless it is spent on something."""
_SHOWS = 0.02
"""Two chances must be this far apart to be given as the reason."""
TASTE = 4
"""A smaller difference hardly matters."""
_RISKS_MATCH, _GIVES_MATCH_AWAY = 0.15, 0.5
"""How much likelier it becomes that the match is lost in this round."""
_SLAM_IN_REACH = 0.2
_WORSE_WHEN_LIKELIER = {"queen": 1, "their_slam": 1, "jack": -1, "slam": -1}
_CORNERED = 0.7


def is_doomed(facts: Facts, forecast: Forecast) -> bool:
    """Whether the seat could play its queen now, and will most likely take her if it does not."""
    view = facts.view
    may_give_up = view.phase == "play" and QUEEN in view.playable and not facts.ducks(QUEEN)
    return may_give_up and not facts.slam_is_open and forecast.chances["queen"] > _CORNERED


@dataclass(frozen=True)
class Contrast:
    facts: Facts
    standing: Standing | None
    best: Forecast
    other: Forecast
    is_equal: bool
    """Whether the two cards win and lose alike, and count the same."""

    @cached_property
    def dearer(self) -> Estimate:
        return self.other.dearer_than(self.best)

    @cached_property
    def is_about_points(self) -> bool:
        """False if the other choice spends its points on the match, or loses it without any."""
        behind = self.other.behind(self.best)
        if self.more_losses >= _GIVES_MATCH_AWAY and not self.dearer.exceeds(*_CLEAR):
            return False
        if self.dearer.exceeds(*_CLEAR) and behind.mean < _FLATTEST * self.dearer.mean:
            return False
        if not stakes.may_end(self.facts.view.rules, self.standing):
            return True
        if self.dearer.exceeds(*_CLEAR):
            return self.dearer.mean >= _REASON_ENOUGH or self.more_losses < _RISKS_MATCH
        return not behind.exceeds(*_CLEAR_IN_MATCH)

    @cached_property
    def gap(self) -> Estimate:
        """How much worse the other is."""
        if self.is_about_points:
            return self.dearer
        # However far behind a seat is, ending the match for certain is never as good as playing on.
        least = Estimate(TASTE if self.more_losses >= _GIVES_MATCH_AWAY else -math.inf, 0)
        return max(self.other.behind(self.best), least)

    @property
    def more_losses(self) -> float:
        """How much likelier the other choice makes it that the match is lost in this round."""
        return self.other.chances["match_lost"] - self.best.chances["match_lost"]

    @property
    def is_clear(self) -> bool:
        return self.gap.exceeds(*_CLEAR)

    @property
    def goes_for_slam(self) -> bool:
        return self.best.chances["slam"] >= _SLAM_IN_REACH

    @property
    def hopes_for_slip(self) -> bool:
        """Whether the other choice takes the queen at once, and the advice only most likely will.

        The playouts are by good players, who always find the way to force her out. People often
        miss it, so the expert keeps her even where the playouts make that a little dearer.
        """
        gives_up = self.other.cards == (QUEEN,) and self.facts.view.phase == "play"
        return gives_up and is_doomed(self.facts, self.best) and not self.is_clear

    @cached_property
    def theme(self) -> str:
        """What the reason is about: one of a forecast's parts, the match, or that it is close."""
        if self.is_equal:
            return "equal"
        if self.hopes_for_slip:
            return "slip"
        if not self.is_clear and not self.is_about_points:
            return "spent"
        if self.gap.mean < -TASTE and self.other.behind(self.best).mean > self.gap.mean / 3:
            return "saves"
        if not self.is_clear:
            return "close" if self.gap.mean < TASTE else "unsure"
        if not self.is_about_points:
            return "match_lost" if self.more_losses >= _RISKS_MATCH / 2 else "match"
        if self.goes_for_slam and self._shows("slam"):
            return "slam"
        largest = max(filter(self._shows, self.best.parts), key=self.more)
        return largest if self.more(largest) > self.gap.mean / 3 else "points"

    def more(self, part: str) -> float:
        return self.other.parts[part] - self.best.parts[part]

    def _shows(self, event: str) -> bool:
        if event not in _WORSE_WHEN_LIKELIER:
            return True
        likelier = self.other.chances[event] - self.best.chances[event]
        return likelier * _WORSE_WHEN_LIKELIER[event] >= _SHOWS
