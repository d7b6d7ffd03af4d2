"""From a trial to advice: which option is advised, what it is compared with, and the grades."""

from __future__ import annotations

from kortbord.bots import stakes
from kortbord.bots.coach import merits, rivals
from kortbord.bots.coach.advice import Advice, Grade, Hint, Option, Verdict
from kortbord.bots.coach.contrast import TASTE, Contrast, is_doomed
from kortbord.bots.coach.forecast import Forecast
from kortbord.bots.coach.reasons import hint_against, why_not
from kortbord.bots.coach.trial import Trial
from kortbord.cards import Hand
from kortbord.spardame.rules import QUEEN

# Each is the least difference in Spardame points, and the least in standard errors.
_OVERRULES = (0.5, 1.5)
_NOT_BEST = (0.5, 1)
_COUNTED = (0.5, 2.5)
_DOUBTFUL = (TASTE, 3.5)
_MISTAKE = (12, 4)


class Judge:
    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self.step = trial.step

    def finish(self) -> Advice:
        while self.step():
            pass
        trial = self._trial
        forecasts = trial.forecasts()
        best = forecasts.pop(self._advised(forecasts).cards)
        ranked = sorted((self._beside(best, other) for other in forecasts.values()), key=_gap)
        contrasts = {one.other.cards: one for one in ranked}
        first = Verdict(_option(best), "best", 0, self._hint(best, contrasts))
        verdicts = (first, *map(_verdict, contrasts.values()))
        matters = any(other.behind(best) != (0, 0) for other in forecasts.values())
        usual = contrasts.get(rivals.by_rule_of_thumb(trial.view, trial.standing))
        return Advice(verdicts, matters, bool(usual and usual.is_clear), trial.worlds)

    def _beside(self, best: Forecast, other: Forecast) -> Contrast:
        trial = self._trial
        is_equal = trial.are_equal(best.cards, other.cards)
        return Contrast(trial.facts, trial.standing, best, other, is_equal)

    def _advised(self, forecasts: dict[Hand, Forecast]) -> Forecast:
        """The expert's choice, unless this larger trial speaks for another."""
        trial = self._trial
        choice = forecasts[trial.choice.cards]
        if is_doomed(trial.facts, choice):
            return choice
        gains = (self._beside(forecasts[cards], choice) for cards in trial.sensible)
        gain = max((one for one in gains if self._overrules(one)), key=_gap, default=None)
        best = gain.best if gain else choice
        # Advice that goes against the obvious should have something to show for it.
        other = forecasts[rivals.obvious(trial.facts, trial.standing, best.cards)]
        worse_by = max(other.behind(best).mean, other.dearer_than(best).mean)
        is_new = not trial.are_equal(best.cards, other.cards)
        return other if is_new and worse_by < _NOT_BEST[0] else best

    def _overrules(self, contrast: Contrast) -> bool:
        """Fewer points are enough, unless the match may hang on this round."""
        trial = self._trial
        by = _OVERRULES if contrast.best.cards in trial.proposed else _DOUBTFUL
        if stakes.may_end(trial.view.rules, trial.standing):
            return contrast.other.behind(contrast.best).exceeds(*by)
        return contrast.gap.exceeds(*by)

    def _hint(self, best: Forecast, contrasts: dict[Hand, Contrast]) -> Hint:
        trial, view = self._trial, self._trial.view
        if not contrasts:
            return merits.hint_for(view, best.cards)
        if trial.chosen in contrasts:
            return hint_against(contrasts[trial.chosen], [])
        everything = list(contrasts.values())
        tempting = [contrasts.get(cards) for cards in rivals.tempting(view, trial.standing)]
        considered = [contrasts.get(cards) for cards in trial.proposed]
        likely = [one for one in (*tempting, *considered) if one and not one.is_equal]
        # Whoever sees the numbers will ask about an option with clearly fewer points.
        cheapest = min(everything, key=lambda one: one.dearer.mean)
        if cheapest.theme in ("saves", "match", "match_lost") and cheapest.dearer.mean < -TASTE:
            return hint_against(cheapest, [])
        if view.phase == "pass":
            return hint_against(_first_clear(sorted(likely or everything, key=_unlikeness)), [])
        distinct = [one for one in everything if not one.is_equal]
        objection = rivals.objection(trial.facts, best.cards[0])
        if (giving_up := contrasts.get((QUEEN,))) and giving_up.hopes_for_slip:
            return hint_against(giving_up, distinct)
        if objection and not contrasts[(objection,)].is_equal:
            return hint_against(contrasts[(objection,)], distinct)
        return hint_against(_first_clear(likely or distinct or everything), distinct)


def _gap(contrast: Contrast) -> float:
    return contrast.gap.mean


def _first_clear(contrasts: list[Contrast]) -> Contrast:
    return next((one for one in contrasts if one.is_clear), contrasts[0])


def _unlikeness(passes: Contrast) -> tuple[bool, bool]:
    """People ask about a queen that is kept. A wholly different pass is hard to take in."""
    sent = set(passes.other.cards) - set(passes.best.cards)
    return QUEEN not in sent, len(sent) > 2


def _option(forecast: Forecast) -> Option:
    chances = forecast.chances
    return Option(forecast.cards, *forecast.points, chances["queen"], chances["slam"])


def _verdict(contrast: Contrast) -> Verdict:
    dearer = contrast.dearer
    # Points that were spent on winning the match are not blamed.
    counts = dearer.exceeds(*_COUNTED) and contrast.gap.exceeds(*_COUNTED)
    cost = dearer.mean * stakes.point_size(contrast.facts.view.rules) if counts else 0
    return Verdict(_option(contrast.other), _grade(contrast), cost, why_not(contrast))


def _grade(contrast: Contrast) -> Grade:
    gap = contrast.gap
    # The match is modelled roughly, so a fault must also show in points, or in lost matches.
    shown = max(contrast.dearer.mean, 100 * contrast.more_losses)
    grades: dict[Grade, tuple[float, float]] = {"mistake": _MISTAKE, "doubtful": _DOUBTFUL}
    for grade, (least, errors) in grades.items():
        if gap.exceeds(least, errors) and shown >= least:
            return grade
    return "fine" if gap.exceeds(*_NOT_BEST) or contrast.hopes_for_slip else "best"
