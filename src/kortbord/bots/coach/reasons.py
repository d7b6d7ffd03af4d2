"""A reason: how two options differ in the playouts, and the fact that lies behind it."""

from __future__ import annotations

from collections.abc import Sequence

from kortbord.bots import stakes
from kortbord.bots.coach import clues, passes
from kortbord.bots.coach.advice import Hint
from kortbord.bots.coach.contrast import Contrast
from kortbord.bots.coach.forecast import Forecast
from kortbord.bots.coach.words import Sentence, percent, rounded, say
from kortbord.bots.facts import Facts
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN

_UNDECIDED = ("equal", "close", "unsure", "spent", "saves")
_MOSTLY = (0.7, 1.25)
"""The hearts' points are given only when they are about this share of the whole difference."""
_WORTH_TELLING = 0.05
"""A smaller difference in the queen's odds is easier to grasp as points."""
_CARD_OF = {"queen": QUEEN, "jack": DIAMOND_JACK}


def hint_against(contrast: Contrast, rest: Sequence[Contrast]) -> Hint:
    """The advice in full. `rest` sets it beside every other card that differs from it."""
    facts, best = contrast.facts, contrast.best
    reason = _difference(contrast)
    if facts.view.phase == "pass":
        if contrast.goes_for_slam and contrast.theme != "slam":
            reason = say("slam_odds", odds=percent(best.chances["slam"]))
        return _hint(contrast, reason, passes.roles(facts, best.cards, contrast.goes_for_slam))
    if contrast.theme not in _UNDECIDED:
        return why_not(contrast)
    if contrast.goes_for_slam:
        reason = say("slam_odds", odds=percent(best.chances["slam"]))
        return _hint(contrast, reason, [clues.for_slam(facts)])
    fact = _about_either_catcher(contrast) or _where_it_matters(contrast, rest)
    return _hint(contrast, reason, [fact] if fact else [])


def why_not(contrast: Contrast) -> Hint:
    """Only what tells the two apart."""
    fact = _fact(contrast)
    return _hint(contrast, _difference(contrast), [fact] if fact else [])


def _fact(contrast: Contrast) -> Sentence | None:
    if contrast.theme == "slip":
        return say("slip", card=contrast.best.cards[0])
    if contrast.theme in _UNDECIDED:
        return None if contrast.is_equal else _about_either_catcher(contrast)
    if not contrast.is_about_points:
        return _about_the_match(contrast)
    return passes.clue(contrast) if contrast.facts.view.phase == "pass" else clues.find(contrast)


def _hint(contrast: Contrast, reason: Sentence, facts: Sequence[Sentence]) -> Hint:
    return Hint(contrast.best.cards, reason.key, reason.details, contrast.other.cards, tuple(facts))


def _difference(contrast: Contrast) -> Sentence:
    facts, best, other, theme = contrast.facts, contrast.best, contrast.other, contrast.theme
    if _is_plainer_in_points(contrast):
        theme = "points"
    if facts.view.phase == "pass":
        name = f"pass.{theme}"
        details: dict[str, str | int | float] = {
            "cards": " ".join(card for card in best.cards if card not in other.cards),
            "others": " ".join(card for card in other.cards if card not in best.cards),
        }
    else:
        details = {"card": str(best.cards[0]), "other": str(other.cards[0])}
        # "With the queen you get the queen" will not do.
        itself = {best.cards[0]: "_advised", other.cards[0]: "_other"}
        name = f"play.{theme}" + (itself.get(_CARD_OF[theme], "") if theme in _CARD_OF else "")
    if theme in best.chances:
        # A pass takes long enough to say without odds in words.
        form = "percent" if facts.view.phase == "pass" else "odds"
        details[form] = _odds(facts, best, theme)
        details[f"other_{form}"] = _odds(facts, other, theme)
    elif theme in ("hearts", "points", "spent", "saves"):
        more = contrast.more(theme) if theme == "hearts" else contrast.dearer.mean
        details["count"] = _in_points(facts, abs(more))
    return say(name, **details)


def _is_plainer_in_points(contrast: Contrast) -> bool:
    if contrast.theme == "hearts":
        return not _MOSTLY[0] < contrast.more("hearts") / contrast.dearer.mean < _MOSTLY[1]
    likelier = contrast.other.chances["queen"] - contrast.best.chances["queen"]
    return contrast.theme == "queen" and likelier < _WORTH_TELLING


def _odds(facts: Facts, forecast: Forecast, event: str) -> int:
    """Only what the rules make certain is given as 0 or 100, however many playouts agree."""
    card = forecast.cards[0]
    if facts.view.phase == "play" and _CARD_OF.get(event) in (*facts.table, card):
        if facts.ducks(card) or (not (facts.led or facts.lower(card)) and facts.higher(card)):
            return 0
        if facts.wins(card):
            return 100
    return percent(forecast.chances[event])


def _in_points(facts: Facts, amount: float) -> int | float:
    return rounded(facts.view.rules, amount * stakes.point_size(facts.view.rules))


def _about_either_catcher(contrast: Contrast) -> Sentence | None:
    if contrast.facts.view.phase == "pass":
        return None
    both = (contrast.best, contrast.other)
    return next(
        filter(None, (clues.about_the_queen_to_come(contrast.facts, one) for one in both)), None
    )


def _where_it_matters(contrast: Contrast, rest: Sequence[Contrast]) -> Sentence | None:
    """After a close call: the card that does cost, or what is good about both."""
    facts, best = contrast.facts, contrast.best
    costly = [one for one in rest if one.is_clear and one.is_about_points]
    if costly:
        worst = max(costly, key=lambda one: one.gap.mean).other
        more = _in_points(facts, worst.dearer_than(best).mean)
        return say("avoid", worst=str(worst.cards[0]), count=more)
    if contrast.is_equal:
        return None
    return clues.why_it_is_close(contrast)


def _about_the_match(contrast: Contrast) -> Sentence | None:
    standing, view = contrast.standing, contrast.facts.view
    assert standing is not None
    assert view.seat is not None
    totals = [total + taken for total, taken in zip(standing.totals, view.points, strict=True)]
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    best, other = contrast.best.points_by_seat, contrast.other.points_by_seat
    highest = max(others, key=totals.__getitem__)
    room = (standing.limit or 0) - totals[highest]
    if contrast.theme == "match_lost" and room > 0 and other[highest] > best[highest]:
        return say("near_limit", seat=highest, count=room)
    loser = max(others, key=lambda seat: best[seat] - other[seat])
    more = rounded(view.rules, best[loser] - other[loser])
    if more > 0 and totals[loser] < totals[highest]:
        return say("rival", seat=loser, count=more)
    return None
