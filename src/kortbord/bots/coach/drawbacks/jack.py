"""Cards that lower the chance of the jack of diamonds, where he counts."""

from __future__ import annotations

from kortbord.bots.coach import dangers
from kortbord.bots.coach.drawbacks.pair import OFTENER, Explanations, Pair
from kortbord.bots.coach.sentences import say
from kortbord.spardame.rules import DIAMOND_JACK


def explanations(pair: Pair) -> Explanations:
    known, card, other = pair.known, pair.card, pair.other
    if known.is_prize(card):
        yield [pair.idea]
    if known.is_prize(other) and known.ducks(other):
        yield pair.alone("jack.given_away")
    if known.is_prize(other) and known.higher(other) and not known.wins(other):
        yield pair.alone("jack.beaten", count=known.higher(other))
    if pair.cause == "jack":
        yield from _as_the_cause(pair)
    if known.is_prize(other) and not known.higher(other):
        if pair.is_lead and known.out["D"]:
            yield pair.after_idea("keep.jack_sure")
        if known.ducks(card) and not known.ducks(other) and known.out["D"]:
            yield pair.alone("jack.keeps")
    if _guards_him(pair):
        yield pair.after_idea("jack.guard")
    if _is_the_catcher(pair) and not known.counts(card) and (card.suit != "D" or card < other):
        yield pair.after_idea("keep.jack_catcher")


def _as_the_cause(pair: Pair) -> Explanations:
    known, card, other = pair.known, pair.card, pair.other
    if DIAMOND_JACK in known.table:
        yield [pair.idea]
    if _is_the_catcher(pair):
        yield pair.after_idea("keep.jack_catcher")
    is_over_him = card.suit == "D" and card > DIAMOND_JACK and known.jack_is_out
    if known.jack_is_out and other.suit == "D" and other > DIAMOND_JACK and not is_over_him:
        yield pair.after_idea("keep.jack_catchers")
    is_under_him = other.suit == "D" and max(other, known.best or other) < DIAMOND_JACK
    is_no_better = card.suit == "D" and card < DIAMOND_JACK
    if is_over_him and pair.is_lead:
        yield pair.alone("jack.hunt")
    if is_under_him and not (is_no_better or pair.is_discard) and known.may_come(DIAMOND_JACK):
        yield pair.after_idea("jack.let_in")
    catchers = [one for one in known.jack_catchers if one != card]
    if known.out["D"] == [DIAMOND_JACK] and catchers and known.wins(card) and not pair.is_lead:
        yield [say("over.keeps_lead", card=card), say("next.catch", high=catchers[0])]
    if _guards_him(pair):
        yield pair.after_idea("jack.guard")
    if known.jack_is_out and other.suit == "D" != card.suit and _has_a_catcher(pair):
        yield pair.after_idea("jack.guard_catcher", high=known.own["D"][-1])
    holds_him = DIAMOND_JACK in known.own["D"]
    if holds_him and known.higher(DIAMOND_JACK) and pair.is_lead and card.suit == "D":
        yield pair.alone("jack.clear")
    if holds_him and not known.higher(DIAMOND_JACK) and pair.best.wins > pair.worse.wins + OFTENER:
        yield pair.alone("jack.lead_for_him")
    if known.ducks(card) and pair.worse.wins > dangers.LIKELY:
        yield pair.after_idea("jack.not_the_lead")
    if holds_him and not known.higher(DIAMOND_JACK) and pair.is_discard and known.lower(other):
        yield pair.alone("jack.entry")
    if known.jack_is_out and pair.is_lead and card.suit == "D" and _waits_for_him(pair):
        yield pair.alone("jack.draw", high=known.own["D"][-1])
    is_higher = known.higher(other) < known.higher(card) or (pair.in_one_suit and other > card)
    is_highest = other == known.own[other.suit][-1]
    if is_higher and is_highest and known.is_high(other):
        yield pair.alone("jack.need_tricks")
    likelier = pair.alone("jack.likelier")
    if pair.is_lead and known.loses(other) and not known.loses(card):
        yield [*likelier, say("keep.exit", other=other, suit=other.suit)]
    if (
        pair.is_lead
        and not known.out[card.suit]
        and (known.jack_is_out or known.higher(DIAMOND_JACK))
    ):
        yield pair.alone("jack.run" if known.jack_is_out else "jack.run_own", suit=card.suit)
    yield likelier if pair.idea.key == "coach.discard.any" else [pair.idea, *likelier]


def _waits_for_him(pair: Pair) -> bool:
    """Whether the advised diamond is high enough to be beaten, and a catcher stays behind."""
    is_highest_below = not any(pair.card < one < DIAMOND_JACK for one in pair.known.own["D"])
    return is_highest_below and pair.card < DIAMOND_JACK < pair.known.own["D"][-1]


def _has_a_catcher(pair: Pair) -> bool:
    """Whether the other card shields a higher diamond that can beat him."""
    return pair.other < DIAMOND_JACK < pair.known.own["D"][-1]


def _is_the_catcher(pair: Pair) -> bool:
    """Whether the other card is the seat's last one that can beat him."""
    return pair.known.jack_is_out and pair.known.jack_catchers == [pair.other]


def _guards_him(pair: Pair) -> bool:
    known, other = pair.known, pair.other
    is_guard = other.suit == "D" != pair.card.suit and other < DIAMOND_JACK
    holds_him = any(map(known.is_prize, known.own["D"]))
    higher = known.higher(DIAMOND_JACK)
    is_needed = known.guards(DIAMOND_JACK) <= higher + (pair.cause == "jack")
    return is_guard and holds_him and higher > 0 and is_needed
