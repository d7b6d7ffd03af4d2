"""Reasons to follow suit with a card."""

from __future__ import annotations

from kortbord.bots.coach import dangers
from kortbord.bots.coach.dangers import Outlook
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.ideas.common import (
    all_likely_follow,
    likely_beaten,
    trying_the_jack,
    while_all_follow,
)
from kortbord.bots.coach.sentences import Sentence, say
from kortbord.bots.knowledge import QUEEN_CATCHERS
from kortbord.cards import Card
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN
from kortbord.spardame.scoring import PENALTY_CARDS


def distinctive(known: Deduction, card: Card, outlook: Outlook) -> Sentence | None:
    if _all_win_alike(known):
        return say("over.all_win")
    return _of_duck(known, card) if known.ducks(card) else _of_overtaking(known, card, outlook)


def plain(known: Deduction, card: Card, outlook: Outlook) -> Sentence:
    if known.ducks(card):
        return say("duck.any", card=card, best=str(known.best))
    if known.wins(known.view.playable[0]):
        points, high = known.view.rules.points, known.view.playable[-1]
        is_cheaper = card.suit == "H" and points(high) > points(card) and known.may_lose_the_lead
        if is_cheaper:
            return say("over.cheaper", other=high)
        is_kept = known.lower(high) > known.lower(card) and high < QUEEN and not outlook.is_even
        return say("over.win_cheaply", card=card, other=high) if is_kept else say("over.all_win")
    if outlook.is_even:
        return say("even")
    lowest = known.view.playable[0]
    if known.guards(card) and known.lower(card) == known.lower(lowest) and not known.ducks(lowest):
        return say("over.low_run", card=card)
    if not known.guards(card):
        return say("over.lowest", card=card)
    if known.lower(card) == known.lower(lowest):
        return say("over.for_lead" if outlook.may_win else "over.low_run", card=card, other=lowest)
    if not outlook.may_win:
        return say("lead.low", card=card, suit=card.suit, count=known.higher(card))
    name = "over.now" if known.wins(card) else "over.now_maybe"
    return say(name, card=card, other=lowest)


def use_of_the_lead(known: Deduction, card: Card) -> list[Sentence]:
    """What the seat can do with the lead that the card wins."""
    left = [one for one in known.view.hand if one != card]
    spades = [one for one in left if one.suit == "S"]
    if any(map(known.is_prize, left)) and not known.higher(DIAMOND_JACK):
        return [say("next.jack")]
    if known.queen_is_out and spades and spades[-1] < QUEEN:
        return [say("next.spades")]
    exits = (one for one in left if known.higher(one) and not known.lower(one))
    return [say("next.exit", other=one) for one in exits if one.suit != "H"][:1]


def _all_win_alike(known: Deduction) -> bool:
    """Whether every card that follows suit takes the trick, and none is better to keep."""
    lowest, highest = known.view.playable[0], known.view.playable[-1]
    is_plain = len(set(map(known.view.rules.points, known.view.playable))) == 1
    is_alike = is_plain and known.lower(lowest) == known.lower(highest)
    return known.wins(lowest) and is_alike


def _of_duck(known: Deduction, card: Card) -> Sentence | None:
    best, playable = str(known.best), known.view.playable
    ducking = [other for other in playable if known.ducks(other)]
    if QUEEN in known.table and ducking != list(playable):
        return say("duck.queen", card=card)
    if card in QUEEN_CATCHERS and known.queen_is_out:
        return say("duck.catcher", card=card, best=best)
    if any(map(known.is_prize, known.table)) and ducking == list(playable):
        return say("jack.out_of_reach")
    if any(map(known.is_prize, playable)) and not known.is_prize(card):
        return say("jack.wait", card=card, best=best)
    if len(ducking) > 1:
        higher = [other for other in ducking if other > card]
        if not higher:
            return say("duck.highest", card=card, best=best)
        if known.lower(card) == known.lower(higher[-1]) and QUEEN not in higher:
            return say("duck.any", card=card, best=best)
        return None
    if known.points > 0:
        return say("duck.points", card=card, best=best, count=known.points)
    return None


def _of_overtaking(known: Deduction, card: Card, outlook: Outlook) -> Sentence | None:
    lowest, trick = known.view.playable[0], (*known.table, card)
    is_clean = PENALTY_CARDS.isdisjoint(trick)
    if any(map(known.is_prize, trick)):
        if known.wins(card):
            return say("jack.take")
        return trying_the_jack(known) if known.is_prize(card) else say("jack.try", card=card)
    if known.queen_is_out and (safety := dangers.high_spade(known, card, outlook)):
        return safety
    if known.wins(card) and known.out["S"] == [QUEEN] and card.suit != "S" and known.guards(QUEEN):
        return say("over.to_drive_out", card=card)
    if is_clean and not known.behind:
        free = (one for one in known.view.playable if one not in PENALTY_CARDS)
        is_highest = known.lower(card) == known.lower(max(free))
        is_a_burden = known.lower(card) > known.lower(lowest) or card == lowest or lowest == QUEEN
        return say("over.last" if is_highest and is_a_burden else "over.last_for_lead", card=card)
    is_free = is_clean and not any(map(known.may_come, PENALTY_CARDS))
    if is_free and known.wins(card) and known.ducks(lowest) and not known.jack_is_out:
        return say("over.free", card=card)
    if card.suit == "D" and card > DIAMOND_JACK and known.jack_is_out and known.behind:
        return say("jack.block", card=card) if known.may_come(DIAMOND_JACK) else None
    holds_him = any(map(known.is_prize, known.view.playable)) and known.higher(DIAMOND_JACK)
    if holds_him and (card > DIAMOND_JACK or not known.wins(card)):
        return say("jack.hold" if known.wins(card) else "jack.clear", card=card)
    if known.wins(lowest):
        return say("over.anyway", card=card) if known.lower(lowest) < known.lower(card) else None
    if card.suit == "S" and card < QUEEN and known.queen_is_out:
        below = [one for one in known.own["S"] if one < QUEEN]
        if card == below[-1] and known.lower(card) > known.lower(below[0]):
            return say("over.highest_below_queen", card=card)
        if below != known.own["S"]:
            return say("over.below_queen", card=card)
    is_modest = known.higher(card) > 2 * known.lower(card) and card != known.view.playable[-1]
    if known.points_are_barred and is_clean and is_modest:
        return say("over.no_lead", card=card)
    if card == lowest:
        return say("over.lowest", card=card)
    if not known.lower(card) and not known.wins(card):
        return say("over.low", card=card, suit=card.suit)
    if card in QUEEN_CATCHERS and QUEEN in known.own["S"]:
        return say("spade.own_queen", card=card)
    if known.higher(card) > 3 * known.lower(card) and likely_beaten(known, card, outlook):
        return say("lead.low", card=card, suit=card.suit, count=known.higher(card))
    is_modest = known.is_low(card) and known.lower(card) < known.lower(known.view.playable[-1])
    if is_modest and known.behind and not (outlook.likely_wins or known.wins(card)):
        return say("lead.covered", card=card, suit=card.suit, count=known.higher(card))
    if is_clean and all_likely_follow(known, card, outlook):
        return while_all_follow(known, card)
    for seat in known.behind:
        is_void = card.suit in known.view.voids[seat] and known.lower(lowest) < known.lower(card)
        if is_void and known.is_low(lowest) and dangers.may_throw_points(known, seat, card.suit):
            return say("over.void_behind", seat=seat, suit=card.suit, card=card, other=lowest)
    return None
