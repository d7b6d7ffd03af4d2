"""What the other card may take in this very trick."""

from __future__ import annotations

from collections.abc import Iterator

from kortbord.bots.coach import dangers
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.drawbacks.pair import OFTENER, Explanations, Pair
from kortbord.bots.coach.sentences import Sentence, say
from kortbord.bots.knowledge import QUEEN_CATCHERS
from kortbord.cards import Card
from kortbord.spardame.count import COUNTS
from kortbord.spardame.rules import QUEEN

_MAY_WIN = 0.2
"""A card that takes the trick less often is not blamed for what is thrown on it."""


def queen(pair: Pair) -> Explanations:
    """She is in the trick, or is the other card."""
    if pair.card != QUEEN and not pair.known.ducks(pair.other):
        yield from (
            _told_apart(pair, one) for one in _taking_her(pair.known, pair.card, pair.other)
        )


def points(pair: Pair) -> Explanations:
    best, worse = pair.best, pair.worse
    if pair.in_one_suit and pair.known.wins(pair.card):
        return
    rest = [one for one in pair.known.view.hand if one != pair.other]
    if pair.known.wins(pair.other) and rest and not any(map(pair.known.higher, rest)):
        yield pair.alone("takes.all_surely")
    queen_now = worse.queen_now - best.queen_now
    harm = max(
        worse.trick_cost - best.trick_cost,
        COUNTS["spardame"].queen * queen_now * (pair.cause == "queen"),
    )
    is_dearer = pair.known.wins(pair.other) and pair.other.suit == "H" != pair.card.suit
    takes_more = is_dearer or max(worse.wins - best.wins, queen_now) > OFTENER
    if takes_more and harm > pair.comparison.loss.mean / 3:
        yield from (_told_apart(pair, one) for one in _in_this_trick(pair))


def hearts(known: Deduction, other: Card) -> Sentence:
    if known.wins(other):
        return say("takes.hearts_surely", other=other)
    return say("takes.hearts", other=other, count=known.lower(other))


def _taking_her(known: Deduction, card: Card, other: Card) -> Iterator[Sentence]:
    if QUEEN in known.table and not known.wins(card):
        yield say("takes.queen" if known.wins(other) else "takes.queen_maybe", other=other)
    if other == QUEEN and known.wins(other):
        yield say("takes.own_queen")
    if other == QUEEN and known.lower(other):
        yield say("takes.own_queen_maybe", count=known.lower(other))
    if other == QUEEN and known.led:
        yield say("takes.own_queen_unless")


def _in_this_trick(pair: Pair) -> Iterator[Sentence]:
    known, other, holder = pair.known, pair.other, pair.known.queen_holder
    may_catch = other in QUEEN_CATCHERS and known.may_come(QUEEN)
    falls_oftener = known.queen_is_out and pair.worse.queen_now > pair.best.queen_now
    is_queen = (pair.cause == "queen" or may_catch) and falls_oftener
    if is_queen and other in QUEEN_CATCHERS and not known.points_are_barred:
        if holder in known.behind:
            yield say("falls.passed", seat=holder, other=other)
        yield say("falls.any", other=other)
    if known.points > 0 and not is_queen:
        name = "takes.points" if known.wins(other) else "takes.points_maybe"
        yield say(name, count=known.points, other=other)
    is_low_lead = pair.is_lead and known.lower(other) < 2 < known.higher(other)
    if pair.worse.wins < _MAY_WIN or (is_low_lead and not known.void_behind(other.suit)):
        return
    if other.suit == "H" and not is_queen and known.lower(other):
        yield hearts(known, other)
    if dangers.may_be_thrown_on(known, other.suit):
        yield from _thrown_on(known, other, "queen" if is_queen else "points")


def _thrown_on(known: Deduction, other: Card, thrown: str) -> Iterator[Sentence]:
    suit = other.suit
    if not known.out[suit]:
        yield say("thrown.by_all", suit=suit, other=other)
    yield from thrown_by_a_void(known, other, thrown)
    if known.wins(other):
        yield say(f"thrown.{thrown}_on_top", other=other)
    if _are_few_left(known, suit):
        yield say(f"thrown.{thrown}_few_left", count=len(known.out[suit]), suit=suit, other=other)
    yield say(f"thrown.{thrown}_maybe", suit=suit, other=other)


def thrown_by_a_void(known: Deduction, other: Card, thrown: str) -> Iterator[Sentence]:
    """`thrown` is "queen" or "points"."""
    for seat in known.behind:
        has_it = known.may_hold(seat, QUEEN) or thrown != "queen"
        is_void = other.suit in known.view.voids[seat] and not known.points_are_barred
        if is_void and has_it and dangers.may_throw_points(known, seat, other.suit):
            yield say(f"thrown.{thrown}", seat=seat, suit=other.suit, other=other)


def _are_few_left(known: Deduction, suit: str) -> bool:
    return len(known.out[suit]) < 2 * len(known.behind)


def _told_apart(pair: Pair, danger: Sentence) -> list[Sentence]:
    """The danger, with why the advised card gets away from it."""
    known, card, other = pair.known, pair.card, pair.other
    meets_it = (
        pair.in_one_suit
        or ("seat" in danger.details and known.void_behind(card.suit))
        or (danger.key.endswith("few_left") and _are_few_left(known, card.suit))
    )
    if meets_it and other != QUEEN and not (known.ducks(card) or known.wins(card)):
        count, fewer = known.higher(card), known.higher(other)
        if known.loses(card):
            return [danger, say("apart.safe", card=card, suit=card.suit)]
        if count > fewer and not (fewer and known.wins(other)):
            name = "apart.more" if fewer else "apart.none"
            return [danger, say(name, card=card, other=other, count=count, fewer=fewer)]
    if pair.is_lead and known.loses(card):
        return [say("lead.safe", card=card, suit=card.suit), danger]
    is_vague = danger.key.startswith("coach.thrown.") and danger.key.endswith("maybe")
    return [pair.idea, danger] if is_vague or pair.is_lead else [danger]
