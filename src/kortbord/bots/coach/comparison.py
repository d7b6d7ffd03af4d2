"""Compares one option with the advised one: its cost, its grade and the main cause."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from kortbord.bots import stakes
from kortbord.bots.coach.advice import Grade
from kortbord.bots.coach.dangers import SLAM_IN_REACH
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.forecast import Estimate, Forecast
from kortbord.bots.coach.sentences import round_points
from kortbord.game import Standing
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN
from kortbord.spardame.scoring import PENALTY_CARDS

# In Spardame points, where the queen counts 100.
NOTICED, DOUBTFUL, MISTAKE = 0.5, 4, 12
SURE = 2.5
"""A difference of fewer standard errors may be noise."""
_LEAST_POINT_WORTH = 0.02
"""Points that harm the match by less than this share of themselves are spent on winning it."""
_TELLING_GAPS = {"queen": 0.02, "their_slam": 0.05, "jack": -0.05, "slam": -0.05}
"""How much likelier, or less likely, the other option must make an event for it to be the cause."""
_RISKS_MATCH, _GIVES_MATCH_AWAY = 0.075, 0.5
"""How much likelier it becomes that the match is lost in this round."""
_DOOMED = 0.7


def is_doomed(known: Deduction, forecast: Forecast) -> bool:
    """Whether the seat could play its queen now, and will most likely take her if it does not."""
    view = known.view
    may_give_up = view.phase == "play" and QUEEN in view.playable and not known.ducks(QUEEN)
    return may_give_up and not known.slam_is_open and forecast.chances["queen"] > _DOOMED


def slam_chance(known: Deduction, forecast: Forecast) -> float:
    """The chance of a slam, or 0 if it is decided or too weak to suggest.

    It is too weak if it is not begun and two hearts beat the seat's highest. The seats in a
    playout let such a slam through too often.
    """
    view, hearts = known.view, known.own["H"]
    if not known.penalties_are_left:
        return 0
    is_begun = any(view.taken) or not PENALTY_CARDS.isdisjoint((*known.table, *forecast.cards))
    is_weak = bool(hearts) and known.higher(hearts[-1]) > 1
    return 0 if view.phase == "play" and is_weak and not is_begun else forecast.chances["slam"]


@dataclass(frozen=True)
class Comparison:
    known: Deduction
    standing: Standing | None
    best: Forecast
    other: Forecast
    is_equal: bool
    """Whether the two cards win and lose alike, and count the same."""

    @cached_property
    def loss(self) -> Estimate:
        """How much worse the other is. The cost, the grade and the sentences all rest on this."""
        if not self.is_about_the_match:
            return self.in_points
        # However far behind a seat is, ending the match for certain is never as good as playing on.
        if self._more_losses >= _GIVES_MATCH_AWAY:
            return max(self.in_the_match, Estimate(MISTAKE, 0))
        return self.in_the_match

    @cached_property
    def in_points(self) -> Estimate:
        return self.other.score_above(self.best)

    @cached_property
    def in_the_match(self) -> Estimate:
        return self.other.match_cost_above(self.best)

    @cached_property
    def is_about_the_match(self) -> bool:
        """Whether to measure by the chance of winning, since it disagrees with the points."""
        points, match = self.in_points, self.in_the_match
        if self._more_losses >= _GIVES_MATCH_AWAY:
            return True
        if self._differs_by_a_rank:
            return False
        if points.exceeds(DOUBTFUL, SURE):
            return match.mean < _LEAST_POINT_WORTH * points.mean
        # The match is modelled roughly, so only a large, sure difference overrules the points.
        may_end = stakes.may_end(self.known.view.rules, self.standing)
        return may_end and self._moves_points and match.exceeds(MISTAKE, 3)

    @property
    def _moves_points(self) -> bool:
        """Whether any seat's points clearly depend on the choice."""
        clearly = DOUBTFUL * stakes.point_size(self.known.view.rules)
        seats = zip(self.best.points_by_seat, self.other.points_by_seat, strict=True)
        return any(abs(ours - theirs) >= clearly for ours, theirs in seats)

    @property
    def _differs_by_a_rank(self) -> bool:
        """Whether two passes differ too little for the rough model of the match to tell."""
        differing = sorted(set(self.best.cards) ^ set(self.other.cards))
        if self.known.view.phase != "pass" or not differing:
            return False
        low, high = differing[0], differing[-1]
        return low.suit == high.suit and high.order - low.order == 1 and QUEEN not in differing

    @property
    def _more_losses(self) -> float:
        return self.other.chances["match_lost"] - self.best.chances["match_lost"]

    @cached_property
    def _whole_points(self) -> int:
        """The loss in whole Spardame points. No choice costs more than a round."""
        if not self.loss.exceeds(NOTICED, SURE):
            return 0
        return round(min(self.loss.mean, stakes.whole_round(self.known.view.rules)))

    @property
    def cost(self) -> float:
        """The loss as it is shown, in the table's own count; 0 if it may be noise."""
        rules = self.known.view.rules
        return round_points(rules, self._whole_points * stakes.point_size(rules))

    @property
    def is_fault(self) -> bool:
        return self._whole_points >= DOUBTFUL

    @property
    def grade(self) -> Grade:
        if self.is_fault:
            return "mistake" if self._whole_points >= MISTAKE else "doubtful"
        return "fine" if self.loss.exceeds(NOTICED, 1) or self.cause == "slip" else "best"

    @property
    def goes_for_slam(self) -> bool:
        return slam_chance(self.known, self.best) >= SLAM_IN_REACH

    @property
    def is_for_a_long_shot(self) -> bool:
        """Whether the advice is clearly better mainly for its small chance of a slam."""
        is_possible = self.best.chances["slam"] >= SLAM_IN_REACH / 2
        return self.is_fault and self.cause == "slam" and is_possible and not self.goes_for_slam

    @cached_property
    def cause(self) -> str:
        """The largest part of the cost or, where there is none, why not."""
        if not self._whole_points:
            return self._why_no_cost()
        if self.is_about_the_match:
            return "match_lost" if self._more_losses >= _RISKS_MATCH else "match"
        largest = max(filter(self._differs_visibly, self.best.parts), key=self.more)
        return largest if self.more(largest) > self.loss.mean / 3 else "points"

    def _why_no_cost(self) -> str:
        if self.is_equal:
            return "equal"
        # The playouts are by good players, who always find the way to force the queen out. People
        # often miss it, so the expert keeps her even where the playouts make that a little dearer.
        may_be_forced = self.other.cards == (QUEEN,) and self.known.lower(QUEEN)
        if may_be_forced and self.known.may_lose_the_lead and is_doomed(self.known, self.best):
            return "slip"
        if self.is_about_the_match:
            return "spent" if self.standing and any(self.standing.totals) else "unsure"
        if self.best.score_above(self.other).exceeds(DOUBTFUL, SURE):
            return "saves" if self.in_the_match.mean > self.loss.mean / 3 else "as_good"
        return "close" if abs(self.loss.mean) < DOUBTFUL else "unsure"

    def more(self, part: str) -> float:
        """How much more that part of the score is with the other option."""
        return self.other.parts[part] - self.best.parts[part]

    def _differs_visibly(self, event: str) -> bool:
        if event not in _TELLING_GAPS:
            return True
        if event == "jack" and self._other_secures_the_jack:
            return False
        likelier = self.other.chances[event] - self.best.chances[event]
        return likelier / _TELLING_GAPS[event] >= 1

    @property
    def _other_secures_the_jack(self) -> bool:
        """Whether the other card wins the lead for a jack that nobody can beat."""
        known, view = self.known, self.known.view
        is_unbeaten = DIAMOND_JACK in view.hand and not known.higher(DIAMOND_JACK)
        return view.phase == "play" and is_unbeaten and known.wins(self.other.cards[0])
