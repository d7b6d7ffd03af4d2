"""Builds a hint from a comparison: the idea in words, and the odds separately."""

from __future__ import annotations

from collections.abc import Sequence

from kortbord.bots.coach import dangers, drawbacks, ideas, match_ideas, odds, passes
from kortbord.bots.coach.advice import Hint
from kortbord.bots.coach.comparison import DOUBTFUL, NOTICED, SURE, Comparison, slam_chance
from kortbord.bots.coach.dangers import Outlook
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.forecast import Forecast
from kortbord.bots.coach.sentences import Sentence, say, tells_apart
from kortbord.bots.knowledge import QUEEN_CATCHERS
from kortbord.spardame.rules import QUEEN

_PLANS = (
    "coach.void.",
    "coach.lead.drive_out",
    "coach.lead.forces_out",
    "coach.jack.hunt",
    "coach.jack.clear",
)
_OF_THE_SUIT = ("coach.lead.only_exit", "coach.over.early", "coach.duck.points")
"""These ideas say little about which card."""
_VAGUE = ("coach.match.any", "coach.match.behind")
_OF_THE_OTHER = tuple(
    f"coach.{name}" for name in ("takes.", "thrown.", "falls.", "jack.beaten", "jack.given_away")
)


def summarise(known: Deduction, best: Forecast, options: Sequence[Forecast]) -> Outlook:
    later = (one.winning[best.cards[0]] for one in options if one is not best)
    their_slams = [one.chances["their_slam"] for one in options]
    return Outlook(
        slam=slam_chance(known, best),
        their_slam=max(their_slams),
        their_slam_gap=max(their_slams) - min(their_slams),
        queen=min(one.chances["queen"] - one.chances["slam"] for one in options),
        wins=best.wins,
        queen_now=best.queen_now,
        all_follow=best.all_follow,
        wins_later=max(later, default=None),
        jack=max(one.chances["jack"] for one in options),
        is_even=all(abs(one.score_above(best).mean) < NOTICED for one in options),
    )


def why(comparison: Comparison, outlook: Outlook) -> Hint:
    """The hint for a player who has chosen nothing. It names the other option only if it must."""
    known, cards, cause = comparison.known, comparison.best.cards, comparison.cause
    if known.view.phase == "pass":
        return _hint(comparison, _for_the_pass(comparison))
    if comparison.is_for_a_long_shot:
        return why_not(comparison, outlook)
    if ends := match_ideas.ended_by_the_other(comparison):
        return _hint(comparison, [ideas.main_idea(known, cards[0], outlook), ends])
    card = cards[0]
    is_in_sight = dangers.slam_threat(known) is not None and not comparison.goes_for_slam
    is_about_a_slam = is_in_sight and cause in ("slam", "their_slam")
    if cause in ("slip", "match", "match_lost") or (comparison.is_fault and is_about_a_slam):
        return why_not(comparison, outlook)
    if _needs_drawback(comparison, outlook) and (more := drawbacks.find(comparison, outlook)):
        idea = ideas.main_idea(known, card, outlook)
        if more[0].key.startswith(("coach.duck.too", "coach.takes.points")) and known.ducks(card):
            more = [idea]
        lacks_idea = more[0].key.startswith(_OF_THE_OTHER) and not tells_apart(more)
        points = [idea, *more] if lacks_idea else more
        return _hint(comparison, ideas.with_dangers(known, card, outlook, points))
    return _hint(comparison, ideas.for_card(known, card, outlook))


def _for_the_pass(comparison: Comparison) -> list[Sentence]:
    points = passes.ideas(comparison.known, comparison.best.cards, comparison.goes_for_slam)
    if comparison.is_for_a_long_shot:
        return [points[0], *passes.drawbacks(comparison)]
    if comparison.is_fault and comparison.cause == "jack" and "jack" not in points[-1].key:
        points += (one for one in passes.drawbacks(comparison) if "keep.jack" in one.key)
    return points


def fits_both(comparison: Comparison, outlook: Outlook) -> bool:
    """Whether the advised card's idea would speak for the other card as well."""
    known = comparison.known
    if known.view.phase == "pass":
        return False
    card, other = comparison.best.cards[0], comparison.other.cards[0]
    ours, theirs = (ideas.main_idea(known, one, outlook).key for one in (card, other))
    return ours == theirs or (known.led is None and card.suit == other.suit and card > other)


def _needs_drawback(comparison: Comparison, outlook: Outlook) -> bool:
    """Whether the advised card's own idea fails to tell it from the other."""
    known, card, other = comparison.known, comparison.best.cards[0], comparison.other.cards[0]
    if not comparison.cost or comparison.goes_for_slam:
        return False
    idea = ideas.distinctive(known, card, outlook)
    if idea is None:
        return True
    is_of_the_jack = idea.key.startswith("coach.jack.")
    if comparison.is_fault and (comparison.cause == "jack" or is_of_the_jack):
        return (comparison.cause == "jack") != is_of_the_jack
    if comparison.is_fault and comparison.cause == "queen" and other in QUEEN_CATCHERS:
        return not idea.key.endswith(("queen", "catcher"))
    is_general = idea.key.startswith(_PLANS) or idea.key == "coach.discard.heart"
    if comparison.grade == "mistake" and is_general and other.suit != card.suit:
        return True
    if comparison.is_fault and known.led not in (None, card.suit) and card != QUEEN:
        return True
    if comparison.is_fault and idea.key in _OF_THE_SUIT:
        return True
    if fits_both(comparison, outlook):
        return True
    return other.suit == card.suit and other > card and idea.key.startswith("coach.over.")


def why_not(comparison: Comparison, outlook: Outlook) -> Hint:
    """The hint for a player who has chosen the other option."""
    known, card = comparison.known, comparison.best.cards[0]
    if not comparison.cost:
        points = [_as_good(comparison, outlook)]
        if card == QUEEN and comparison.cause == "close" and known.ducks(comparison.other.cards[0]):
            points += filter(None, [dangers.kept_spade(known, comparison.other.cards[0])])
    elif comparison.is_about_the_match:
        points = _for_the_match(comparison, outlook)
    elif known.view.phase == "pass":
        points = passes.drawbacks(comparison)
        if comparison.cause == "jack" and not any("jack" in one.key for one in points):
            points = [points[0], say("keep.jack_chance", others=odds.both(comparison)["others"])]
    elif not (points := drawbacks.find(comparison, outlook)):
        name = "play.no_rule" if comparison.is_fault else "play.nearly"
        rest = say(name, **odds.both(comparison))
        return _hint(comparison, [*ideas.for_card(known, card, outlook), rest])
    if known.view.phase == "play":
        urges = bool(comparison.cost) or comparison.cause == "slip"
        points = ideas.with_dangers(known, card if urges else None, outlook, points)
    return _hint(comparison, points)


def _plan(comparison: Comparison, outlook: Outlook) -> list[Sentence]:
    """What the advised card prepares for a later trick, if anything."""
    idea = ideas.distinctive(comparison.known, comparison.best.cards[0], outlook)
    return [idea] if idea and idea.key.startswith(_PLANS) else []


def _as_good(comparison: Comparison, outlook: Outlook) -> Sentence:
    known, card, other = comparison.known, comparison.best.cards[0], comparison.other.cards[0]
    if comparison.cause in ("close", "unsure") and dangers.slam_seat(known, outlook) is not None:
        has_points = known.has_penalty(other)
        if has_points and known.wins(other) and not known.wins(card):
            return say("stop.too", card=card, other=other)
    empties = card.suit != "S" and known.own[card.suit] == [card] and len(known.out[card.suit]) > 1
    if comparison.cause == "slip" and outlook.is_even:
        return say("even")
    if comparison.cause == "slip" and empties:
        return say("void.in_time", card=card, suit=card.suit)
    return say(f"{known.view.phase}.{comparison.cause}", **odds.both(comparison))


def _for_the_match(comparison: Comparison, outlook: Outlook) -> list[Sentence]:
    """The standing, after a fact about the cards unless the standing is the whole reason."""
    known, standing = comparison.known, match_ideas.find(comparison)
    costs_points = comparison.in_points.exceeds(DOUBTFUL, SURE)
    if known.view.phase == "pass":
        if comparison.goes_for_slam:
            return [*passes.ideas(known, comparison.best.cards, for_slam=True), standing]
        return [*passes.drawbacks(comparison)[:costs_points], standing]
    if standing.key == "coach.match.ends":
        return [standing]
    if standing.key in ("coach.match.limit", "coach.match.finish") and not costs_points:
        return [*_plan(comparison, outlook), standing]
    if costs_points and (found := drawbacks.find(comparison, outlook)):
        points = found if tells_apart(found) else found[-1:]
        return [*points, standing]
    idea = ideas.main_idea(known, comparison.best.cards[0], outlook)
    is_no_reason = comparison.in_points.mean < NOTICED and standing.key not in _VAGUE
    return [standing] if is_no_reason or idea == say("even") else [idea, standing]


def _hint(comparison: Comparison, idea: Sequence[Sentence]) -> Hint:
    view, best, other = comparison.known.view, comparison.best, comparison.other
    return Hint.of(view, best.cards, idea, other.cards, list(odds.sentences(comparison)))
