"""Picks the advice from a simulation, and the option that it is compared with."""

from __future__ import annotations

from kortbord.bots import stakes
from kortbord.bots.coach import alternatives, explain, ideas
from kortbord.bots.coach.advice import Advice, Option, Verdict
from kortbord.bots.coach.comparison import DOUBTFUL, NOTICED, SURE, Comparison, is_doomed
from kortbord.bots.coach.dangers import Outlook
from kortbord.bots.coach.forecast import Forecast
from kortbord.bots.coach.simulation import Simulation
from kortbord.cards import Hand
from kortbord.spardame.rules import QUEEN


class Analysis:
    """Advice in the making. Call `step` until it returns False, or just `finish`."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self.step = simulation.step

    def finish(self) -> Advice:
        while self.step():
            pass
        simulation = self._simulation
        forecasts = simulation.forecasts()
        best = self._advised(forecasts)
        outlook = explain.summarise(simulation.known, best, list(forecasts.values()))
        others = (self._compare(best, other) for other in forecasts.values() if other is not best)
        ranked = sorted(others, key=lambda one: (one.cost, one.loss.mean))
        by_cards = {one.other.cards: one for one in ranked}
        if simulation.chosen in by_cards:
            hint = explain.why_not(by_cards[simulation.chosen], outlook)
        elif by_cards:
            hint = explain.why(self._likeliest_alternative(best, by_cards, outlook), outlook)
        else:
            hint = ideas.hint_for(simulation.view, best.cards)
        verdicts = (
            Verdict(_option(one.other), one.grade, one.cost, explain.why_not(one, outlook))
            for one in ranked
        )
        usual = by_cards.get(alternatives.by_rule_of_thumb(simulation.view, simulation.standing))
        return Advice(
            verdicts=(Verdict(_option(best), "best", 0, hint), *verdicts),
            matters=any(one.in_the_match != (0, 0) for one in ranked),
            is_subtle=bool(usual and usual.is_fault),
        )

    def _compare(self, best: Forecast, other: Forecast) -> Comparison:
        simulation = self._simulation
        is_equal = simulation.are_equal(best.cards, other.cards)
        return Comparison(simulation.known, simulation.standing, best, other, is_equal)

    def _advised(self, forecasts: dict[Hand, Forecast]) -> Forecast:
        """The expert's choice, unless this larger simulation speaks for another."""
        simulation = self._simulation
        choice = forecasts[simulation.choice.cards]
        if is_doomed(simulation.known, choice):
            return choice
        gains = filter(
            self._overrules, (self._compare(forecasts[c], choice) for c in simulation.sensible)
        )
        gain = max(gains, key=lambda one: one.loss.mean, default=None)
        best = gain.best if gain else choice
        natural = alternatives.obvious(simulation.known, simulation.standing, best.cards)
        as_good = (forecasts[cards] for cards in natural if _is_as_good(forecasts[cards], best))
        return next(as_good, best)

    def _overrules(self, gain: Comparison) -> bool:
        """Fewer points are enough, unless the match or a slam may hang on this round."""
        simulation = self._simulation
        by = (NOTICED, 1.5) if gain.best.cards in simulation.proposed else (DOUBTFUL, SURE)
        if (
            stakes.may_end(simulation.view.rules, simulation.standing)
            or simulation.known.slam_is_open
        ):
            return gain.in_the_match.exceeds(*by)
        return gain.loss.exceeds(*by)

    def _likeliest_alternative(
        self, best: Forecast, others: dict[Hand, Comparison], outlook: Outlook
    ) -> Comparison:
        simulation, everything = self._simulation, list(others.values())
        distinct = [one for one in everything if not one.is_equal]
        # Advice that gives up points for the match, or holds on to a doomed queen, must say so.
        for one in distinct:
            saves = one.is_about_the_match and one.cost and one.in_points.mean < -DOUBTFUL
            if saves or one.cause == "slip":
                return one
        thought_of = (
            *alternatives.tempting(simulation.view, simulation.standing),
            *simulation.proposed,
        )
        likely = [others[cards] for cards in thought_of if others.get(cards) in distinct]
        if simulation.view.phase == "pass":
            likely.sort(key=_pass_distance)
        elif objection := alternatives.objection(simulation.known, best.cards[0]):
            likely = [one for one in distinct if one.other.cards == (objection,)] or likely
        likely = likely or distinct or everything
        faults = [one for one in (*likely, *distinct) if one.is_fault]
        misleading = (one for one in faults if explain.fits_both(one, outlook))
        return next(misleading, next((one for one in likely if one.is_fault), likely[0]))


def _is_as_good(other: Forecast, best: Forecast) -> bool:
    """In the round and in the match. Within a suit, a small loss is allowed."""
    losses = other.match_cost_above(best), other.score_above(best)
    if len(best.cards) > 1 or other.cards[0].suit != best.cards[0].suit:
        return all(loss.mean < NOTICED for loss in losses)
    return all(loss.mean < DOUBTFUL and not loss.exceeds(DOUBTFUL / 2, SURE) for loss in losses)


def _pass_distance(passes: Comparison) -> tuple[bool, bool]:
    """A sort key: passes with the queen come first, and then those that differ least."""
    sent = set(passes.other.cards) - set(passes.best.cards)
    return QUEEN not in sent, len(sent) > 2


def _option(forecast: Forecast) -> Option:
    chances = forecast.chances
    return Option(forecast.cards, *forecast.points, chances["queen"], chances["slam"])
