"""Ideas that fit more than one kind of turn."""

from __future__ import annotations

from kortbord.bots.coach.dangers import LIKELY, Outlook
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.sentences import Sentence, say
from kortbord.cards import Card
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN

SELDOM = 0.25
SHORT = 2
_ALL_BUT_SURE = 0.9
_WELL_GUARDED = 3
_LAST_TRICKS = 3


def likely_beaten(known: Deduction, card: Card, outlook: Outlook) -> bool:
    """Whoever can stays under, so the count of the cards must agree with the playouts."""
    if known.wins(card) or known.higher(card) <= known.lower(card):
        return False
    return known.lower(card) == 1 if outlook.wins is None else outlook.wins < SELDOM


def trying_the_jack(known: Deduction) -> Sentence:
    return say("jack.try_himself", count=known.higher(DIAMOND_JACK))


def all_likely_follow(known: Deduction, card: Card, outlook: Outlook) -> bool:
    """The count is rough when the hands are short, so the sampled deals must agree with it."""
    return known.all_may_follow(card.suit) and outlook.all_follow > LIKELY


def while_all_follow(known: Deduction, card: Card) -> Sentence:
    if known.points_are_barred:
        high = known.own[card.suit][-1]
        is_lower = any(
            map(known.may_come, (one for one in known.out[card.suit] if card < one < high))
        )
        return say(
            "over.first_trick_lower" if is_lower else "over.first_trick", card=card, other=high
        )
    return say("over.early", card=card, suit=card.suit, count=len(known.out[card.suit]))


def emptying(known: Deduction, card: Card, outlook: Outlook) -> Sentence | None:
    """Running out of a suit, so as to throw a worse card on it."""
    suit, left = card.suit, len(known.own[card.suit]) - 1
    if len(known.view.hand) <= _LAST_TRICKS or outlook.is_even:
        return None
    if any(known.is_prize(one) and one != card for one in known.own[suit]):
        return None
    holds_her = QUEEN in known.own["S"] and suit != "S"
    is_discard = known.led not in (None, suit)
    is_an_exit = known.higher(QUEEN) and not known.lower(QUEEN)
    if holds_her and (is_discard or is_an_exit or outlook.queen >= _ALL_BUT_SURE):
        return None
    least = 1 if is_discard else known.view.rules.players + 1
    if len(known.out[suit]) < (known.view.rules.players - 1 if holds_her and not left else least):
        return None
    if len(known.out[suit]) <= left * (known.view.rules.players - 1):
        return None
    is_shortest = not any(0 < len(known.own[one]) <= left for one in "CD" if one != suit)
    is_urgent = not left or (left <= SHORT and is_shortest and known.guards(QUEEN) <= _WELL_GUARDED)
    if holds_her and is_urgent:
        return say(
            "void.soon_for_queen" if left else "void.for_queen", card=card, suit=suit, count=left
        )
    rest = [one for one in known.view.hand if one.suit != suit]
    if not any(known.lower(one) > len(known.low_guards(one)) for one in rest):
        return None
    if all(len(known.own[one.suit]) == 1 for one in known.view.playable):
        return None
    if left == 1 and is_discard and known.lower(card) <= known.higher(card):
        return say("void.soon", card=card, suit=suit)
    return None if left else say("void.now", card=card, suit=suit)
