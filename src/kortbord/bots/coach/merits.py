"""What speaks for a choice by itself, with no search. All that a text says is a fact."""

from __future__ import annotations

from kortbord.bots.coach import passes
from kortbord.bots.coach.advice import Hint
from kortbord.bots.coach.words import Sentence, say
from kortbord.bots.facts import QUEEN_CATCHERS, Facts
from kortbord.cards import Card, Hand
from kortbord.spardame import View
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN
from kortbord.spardame.scoring import PENALTY_CARDS

_SLAM_IN_SIGHT = 3


def hint_for(view: View, cards: Hand) -> Hint:
    facts = Facts(view)
    if view.phase == "pass":
        reason, *more = passes.roles(facts, cards)
        return Hint(cards, *reason, facts=tuple(more))
    if len(view.playable) == 1:
        return Hint(cards, *say("only_card"))
    return Hint(cards, *(telling(facts, cards[0]) or _plain(facts, cards[0])))


def telling(facts: Facts, card: Card) -> Sentence | None:
    """A merit that is not there for anybody to see."""
    if facts.led is None:
        return _of_lead(facts, card)
    if card.suit != facts.led:
        return _of_discard(facts, card)
    return _of_duck(facts, card) if facts.ducks(card) else _of_overtaking(facts, card)


def _plain(facts: Facts, card: Card) -> Sentence:
    if facts.led is None:
        return say("lead", card=card, suit=card.suit, count=facts.lower(card))
    if card.suit != facts.led:
        return say("discard", card=card)
    if facts.ducks(card):
        return say("duck", card=card, best=str(facts.best))
    lowest = facts.view.playable[0]
    return say("lowest", card=card) if card == lowest else say("keep_low", other=lowest)


def _of_lead(facts: Facts, card: Card) -> Sentence | None:
    lower, higher = facts.lower(card), facts.higher(card)
    left = len(facts.own[card.suit]) - 1
    if facts.is_prize(card) and not higher:
        return say("take_jack")
    if card == QUEEN and higher and not lower:
        return say("lead_queen")
    if card.suit == "S" and card < QUEEN and facts.queen_is_out:
        return say("drive_out_queen")
    if card.suit == "D" and card > DIAMOND_JACK and facts.jack_is_out:
        return say("hunt_jack", card=card)
    if not lower:
        return say("lead_safe", card=card, suit=card.suit) if higher else None
    return None if left else say("last_of_suit", card=card, suit=card.suit)


def _of_discard(facts: Facts, card: Card) -> Sentence | None:
    if card == QUEEN:
        return say("discard_queen")
    if card in QUEEN_CATCHERS and facts.queen_is_out:
        return say("discard_catcher", card=card)
    holds_penalty = not PENALTY_CARDS.isdisjoint(facts.view.playable)
    threat = _slam_that_is_winning(facts)
    if threat is not None and holds_penalty and card not in PENALTY_CARDS:
        return say("threat", seat=threat)
    if len(facts.own[card.suit]) == 1 and facts.out[card.suit]:
        return say("last_of_suit", card=card, suit=card.suit)
    return shed(facts, card) if facts.lower(card) > facts.higher(card) else None


def shed(facts: Facts, card: Card) -> Sentence:
    """Why a card is dangerous to keep."""
    if not facts.higher(card):
        return say("shed_top", card=card, suit=card.suit)
    name = "shed_high" if facts.guards(card) else "shed_bare"
    return say(name, card=card, suit=card.suit, count=facts.lower(card))


def _of_duck(facts: Facts, card: Card) -> Sentence | None:
    if card == QUEEN:
        return say("queen_under", best=str(facts.best))
    if QUEEN in facts.table:
        return say("duck_queen", card=card)
    ducking = [other for other in facts.view.playable if facts.ducks(other)]
    if len(ducking) > 1 and card == ducking[-1]:
        return say("duck_high", card=card, best=str(facts.best))
    return None


def _of_overtaking(facts: Facts, card: Card) -> Sentence | None:
    trick, lowest = (*facts.table, card), facts.view.playable[0]
    if any(map(facts.is_prize, trick)) and facts.wins(card):
        return say("take_jack")
    penalties = not PENALTY_CARDS.isdisjoint(trick)
    if penalties and (threat := _slam_that_is_winning(facts)) is not None:
        return say("threat_stop", seat=threat, card=card)
    if not penalties and not facts.behind:
        catches = card in QUEEN_CATCHERS and facts.queen_is_out
        return say("free_catcher" if catches else "free_trick", card=card)
    if card.suit == "S" and card < QUEEN and facts.queen_is_out and not facts.wins(card):
        return say("below_queen", card=card)
    if facts.wins(lowest) and card != lowest:
        return say("both_win", other=lowest)
    if card != lowest and not penalties and not facts.void_behind(card.suit):
        return None if card.suit == "S" else say("early_high", card=card, suit=card.suit)
    return None


def _slam_that_is_winning(facts: Facts) -> int | None:
    """The seat that has all the penalty cards so far, if it is about to take this trick too."""
    trick, threat = facts.view.trick, facts.slam_threat(_SLAM_IN_SIGHT)
    return threat if trick is not None and threat == trick.winner else None
