"""The numbers behind a hint: what the other option costs, and the chance that it changes."""

from __future__ import annotations

from collections.abc import Iterator

from kortbord.bots.coach import dangers
from kortbord.bots.coach.comparison import Comparison
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.forecast import Forecast
from kortbord.bots.coach.sentences import Details, Sentence, percent, say
from kortbord.cards import Card
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN

_CARD_OF = {"queen": QUEEN, "jack": DIAMOND_JACK}
_PART_OF_A_HEART = 0.35
_MOST_OVER_COST = 1.3
_UNOPPOSED = 0.5
_HEARTS = ((0.7, "half"), (0.95, "nearly_one"))
"""Differences in hearts that are less than one, each with the limit that it is under."""


def both(comparison: Comparison) -> Details:
    """The two choices, as a sentence names them."""
    best, other = comparison.best.cards, comparison.other.cards
    if comparison.known.view.phase == "play":
        return {"card": best[0], "other": other[0]}
    return {
        "cards": " ".join(card for card in best if card not in other),
        "others": " ".join(card for card in other if card not in best),
    }


def sentences(comparison: Comparison) -> Iterator[Sentence]:
    known, best, other = comparison.known, comparison.best, comparison.other
    phase, cause = known.view.phase, comparison.cause
    name = "cost_in_match" if comparison.is_about_the_match else "cost"
    if comparison.cost:
        yield say(f"{phase}.{name}", count=comparison.cost, **both(comparison))
    else:
        yield say(f"{phase}.no_cost", **both(comparison))
    if _counts_on_no_defence(known, best):
        yield say("chance.slam_stopper", high=known.out["H"][-1])
        return
    more = other.hearts - best.hearts
    # Hearts that are partly won back elsewhere would not add up to the cost.
    adds_up = comparison.more("hearts") < _MOST_OVER_COST * comparison.loss.mean
    if cause == "hearts" and more >= _PART_OF_A_HEART and adds_up:
        part = next((name for limit, name in _HEARTS if more < limit), None)
        yield say(f"hearts.{part}") if part else say("hearts.whole", count=round(more))
    elif cause in best.chances and not _is_a_try_for_the_jack(comparison):
        chances = _chance(known, best, cause), _chance(known, other, cause)
        yield say(f"chance.{cause}", odds=chances[0], other_odds=chances[1])
    elif not comparison.cost and known.queen_is_live and best.chances["queen"]:
        yield say("chance.queen_anyway", odds=_chance(known, best, "queen"))
    if comparison.goes_for_slam and cause != "slam":
        yield say("chance.slam_anyway", odds=_chance(known, best, "slam"))


def _is_a_try_for_the_jack(comparison: Comparison) -> bool:
    """The playouts seem too hopeful of a jack that can be beaten, so his odds are not given."""
    known, is_played = comparison.known, comparison.best.cards == (DIAMOND_JACK,)
    if comparison.cause != "jack" or known.view.phase != "play" or not is_played:
        return False
    return not (known.wins(DIAMOND_JACK) or known.ducks(DIAMOND_JACK))


def _counts_on_no_defence(known: Deduction, best: Forecast) -> bool:
    """Whether the playouts make a slam look safe that a player with the top heart could stop."""
    hearts = known.own["H"]
    can_be_stopped = bool(hearts) and known.higher(hearts[-1]) > 0
    return can_be_stopped and best.chances["slam"] > _UNOPPOSED


def _chance(known: Deduction, forecast: Forecast, event: str) -> int:
    """Only what the rules make certain is given as 0 or 100, however many playouts agree."""
    card = forecast.cards[0]
    if known.view.phase != "play":
        return percent(forecast.chances[event])
    if _CARD_OF.get(event) in (*known.table, card):
        if known.loses(card):
            return 0
        if known.wins(card):
            return 100
    if _is_ruled_out(known, card, event):
        return 0
    if event == "queen" and not known.may_lose_the_lead:
        return 100
    return percent(forecast.chances[event])


def _is_ruled_out(known: Deduction, card: Card, event: str) -> bool:
    if event == "queen":
        return known.led is None and card.suit == "S" and card < QUEEN and known.out["S"] == [QUEEN]
    if not known.has_penalty(card):
        return False
    if event != "their_slam":
        return event == "slam" and known.ducks(card)
    pile = known.slam_threat()
    return known.wins(card) or (pile is not None and not dangers.may_take(known, pile, card))
