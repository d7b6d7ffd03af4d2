"""Reasons to lead a card."""

from __future__ import annotations

from kortbord.bots.coach import dangers
from kortbord.bots.coach.dangers import LIKELY, Outlook
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.ideas.common import (
    SHORT,
    all_likely_follow,
    emptying,
    likely_beaten,
    while_all_follow,
)
from kortbord.bots.coach.sentences import Sentence, say
from kortbord.bots.knowledge import QUEEN_CATCHERS
from kortbord.cards import Card
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN


def distinctive(known: Deduction, card: Card, outlook: Outlook) -> Sentence | None:
    suit, lower, higher = card.suit, known.lower(card), known.higher(card)
    if card in QUEEN_CATCHERS and known.queen_is_live:
        return dangers.high_spade(known, card, outlook)
    if not known.out[suit]:
        is_stuck = not any(map(known.higher, known.view.playable))
        return say("lead.all_win") if is_stuck else None
    if suit == "S" and card < QUEEN and known.queen_is_out and _may_be_forced_out(known):
        return say("lead.drive_out" if known.out["S"] != [QUEEN] else "lead.forces_out", card=card)
    is_short = len(known.out["D"]) <= 2 * len(known.behind)
    if suit == "D" and card > DIAMOND_JACK and known.jack_is_out and (is_short or not higher):
        return say("jack.hunt", card=card)
    holds_the_jack = any(map(known.is_prize, known.own[suit])) and known.higher(DIAMOND_JACK)
    if holds_the_jack:
        return say("jack.clear", card=card)
    voiding = emptying(known, card, outlook)
    plan = voiding.key if voiding else ""
    if not lower:
        has_rival = any(known.loses(one) for one in known.view.playable if one.suit != suit)
        is_chief = plan == "coach.void.for_queen" or (plan == "coach.void.now" and has_rival)
        return voiding if is_chief else say("lead.safe", card=card, suit=suit)
    other_suits = [one for one in known.view.playable if one.suit != suit]
    if other_suits and all(map(known.wins, other_suits)) and not known.wins(card):
        return say("lead.only_exit", card=card, suit=suit)
    if plan == "coach.void.for_queen":
        return voiding
    if voiding and suit != "H" and (plan.endswith("queen") or not known.wins(card)):
        return voiding
    if likely_beaten(known, card, outlook):
        return say("lead.low", card=card, suit=suit, count=higher)
    if suit == "S" and QUEEN in known.own["S"]:
        if not higher and len(known.out["S"]) < known.guards(QUEEN) and known.may_lose_the_lead:
            return _cashing(known, card)
        return None
    if all_likely_follow(known, card, outlook) and higher <= 2 * lower:
        return while_all_follow(known, card)
    holder = known.queen_holder
    if (
        holder is not None
        and suit in "CD"
        and known.may_follow(holder, suit)
        and outlook.all_follow > LIKELY
    ):
        return say("lead.queen_follows", seat=holder, card=card)
    return None


def plain(known: Deduction, card: Card, outlook: Outlook) -> Sentence:
    is_high = known.lower(card) > 2 * known.higher(card)
    if known.higher(card) and not (
        outlook.likely_wins and (is_high or known.void_behind(card.suit))
    ):
        return say("lead.covered", card=card, suit=card.suit, count=known.higher(card))
    if not known.out[card.suit]:
        return say("lead.alone", card=card, suit=card.suit)
    if not known.may_lose_the_lead:
        return say("lead.all_win")
    return say("lead.anyway", card=card) if known.higher(card) else _cashing(known, card)


def _cashing(known: Deduction, card: Card) -> Sentence:
    """Why a sure winner is led by a seat that could give up the lead."""
    if QUEEN in known.own["S"] and card.suit in "CD":
        return say("lead.own_queen", card=card)
    may_be_led_to = any(known.lower(one) for one in known.own[card.suit] if one != card)
    return say("lead.top" if may_be_led_to else "lead.cash", card=card, suit=card.suit)


def _may_be_forced_out(known: Deduction) -> bool:
    """False if the others' spades outlast the few that guard a high one, or that one seat faces."""
    guards = known.guards(QUEEN)
    holders = [seat for seat in known.behind if "S" not in known.view.voids[seat]]
    is_exposed = known.own["S"][-1] > QUEEN and guards <= SHORT
    return len(known.out["S"]) <= guards or (len(holders) > 1 and not is_exposed)
