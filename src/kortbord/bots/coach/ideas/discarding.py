"""Reasons to throw a card, for a seat that cannot follow suit."""

from __future__ import annotations

from kortbord.bots.coach.dangers import SLAM_IN_REACH, Outlook
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.ideas.common import SELDOM, emptying
from kortbord.bots.coach.sentences import Sentence, say
from kortbord.bots.knowledge import QUEEN_CATCHERS
from kortbord.cards import Card
from kortbord.spardame.scoring import PENALTY_CARDS


def distinctive(known: Deduction, card: Card, outlook: Outlook) -> Sentence | None:
    if card in QUEEN_CATCHERS and known.queen_is_out:
        return say("discard.catcher", card=card)
    if known.jack_is_out and known.jack_catchers == [card]:
        return say("jack.catcher_too_dear", card=card)
    may_win = outlook.may_win_later
    is_high = may_win and known.is_high(card)
    is_high |= known.lower(card) > 0 and (outlook.wins_later or 0) >= SELDOM
    if (points := known.view.rules.points(card)) > known.view.rules.points(Card("H2")):
        name = "discard.dearer_high" if is_high else "discard.dearer"
        return say(name, card=card, count=points)
    if card.suit == "H":
        return say("discard.high_heart" if is_high else "discard.heart", card=card)
    if may_win and not known.out[card.suit] and not known.counts(card):
        return say("discard.dead", card=card, suit=card.suit)
    if is_high and not known.guards(card):
        return shed(known, card)
    return emptying(known, card, outlook) or (shed(known, card) if is_high else None)


def plain(known: Deduction, card: Card, outlook: Outlook) -> Sentence:
    keeps_points = not PENALTY_CARDS.isdisjoint(known.view.playable)
    is_for_a_slam = keeps_points and outlook.slam >= SLAM_IN_REACH / 2
    return say("slam.stays_open") if is_for_a_slam else say("discard.any", card=card)


def shed(known: Deduction, card: Card) -> Sentence:
    """Why a card is dangerous to keep."""
    if not known.higher(card):
        return say("shed.top", card=card, suit=card.suit)
    name = "shed.high" if known.guards(card) else "shed.bare"
    return say(name, card=card, suit=card.suit, count=known.lower(card))
