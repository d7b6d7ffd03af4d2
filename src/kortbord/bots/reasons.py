"""Why a choice makes sense. Each reason is given only when all that its text says is a fact."""

from __future__ import annotations

from kortbord.bots.facts import QUEEN_CATCHERS, Facts, height
from kortbord.cards import Card, Hand
from kortbord.spardame import View
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN
from kortbord.spardame.scoring import PENALTY_CARDS

Reason = tuple[str, dict[str, str | int]]

_FEW_GUARDS = 3
_HIGH = height(Card("CT"))
_SLAM_IN_SIGHT = 3


def find(view: View, cards: Hand) -> Reason:
    facts = Facts(view)
    if view.phase == "pass":
        return _for_pass(facts, cards)
    if len(view.playable) == 1:
        return "only_card", {}
    if facts.led is None:
        return _for_lead(facts, cards[0])
    if cards[0].suit != facts.led:
        return _for_discard(facts, cards[0])
    return _for_duck(facts, cards[0]) if facts.ducks(cards[0]) else _for_overtaking(facts, cards[0])


def _about(name: str, card: Card) -> Reason:
    return name, {"card": str(card)}


def _for_pass(facts: Facts, cards: Hand) -> Reason:
    if QUEEN in cards:
        return "pass_bare_queen" if facts.guards(QUEEN) <= _FEW_GUARDS else "pass_queen", {}
    catchers = [card for card in cards if card in QUEEN_CATCHERS]
    if catchers and facts.queen_is_out:
        return ("pass_catchers", {}) if len(catchers) > 1 else _about("pass_catcher", catchers[0])
    for suit, own in facts.own.items():
        if own and set(own) <= set(cards):
            return "pass_void", {"suit": suit}
    highest = max(cards, key=height)
    if height(highest) >= _HIGH:
        return _about("pass_high", highest)
    return "pass_shorten", {"suit": min(cards, key=lambda card: len(facts.own[card.suit])).suit}


def _for_lead(facts: Facts, card: Card) -> Reason:
    lower, higher = facts.lower(card), facts.higher(card)
    if facts.is_prize(card) and not higher:
        return "take_jack", {}
    if card == QUEEN and higher and not lower:
        return "lead_queen", {}
    if card.suit == "S" and card < QUEEN and facts.queen_is_out:
        return "drive_out_queen", {}
    if not lower:
        return "lead_safe" if higher else "lead_alone", {"suit": card.suit}
    if card.suit == "D" and card > DIAMOND_JACK and facts.jack_is_out:
        return "hunt_jack", {}
    if len(facts.own[card.suit]) == 1:
        return "last_of_suit", {"suit": card.suit}
    if higher > lower:
        return "lead_low", {"suit": card.suit, "count": lower}
    if card.suit != "S" and QUEEN in facts.own["S"]:
        return "shorten_for_queen", {"suit": card.suit}
    return "lead_high", {"card": str(card), "count": lower + higher}


def _for_discard(facts: Facts, card: Card) -> Reason:
    if card == QUEEN:
        return "discard_queen", {}
    if card in QUEEN_CATCHERS and facts.queen_is_out:
        return _about("discard_catcher", card)
    holds_penalty = not PENALTY_CARDS.isdisjoint(facts.view.playable)
    if _slam_is_winning(facts) and holds_penalty and card not in PENALTY_CARDS:
        return "starve_slam", {}
    if len(facts.own[card.suit]) == 1 and facts.out[card.suit]:
        return "last_of_suit", {"suit": card.suit}
    if facts.lower(card) > facts.higher(card):
        return _about("discard_high", card)
    return ("discard_heart", {}) if card.suit == "H" else _about("discard", card)


def _for_duck(facts: Facts, card: Card) -> Reason:
    assert facts.best is not None
    if card == QUEEN:
        return _about("queen_under", facts.best)
    if QUEEN in facts.table:
        return "duck_queen", {}
    ducking = [other for other in facts.view.playable if facts.ducks(other)]
    return _about("duck_high" if len(ducking) > 1 and card == ducking[-1] else "duck", facts.best)


def _for_overtaking(facts: Facts, card: Card) -> Reason:
    voids = facts.view.voids
    sure = facts.wins(card) or all(card.suit in voids[seat] for seat in facts.behind)
    trick = (*facts.table, card)
    if any(map(facts.is_prize, trick)) and (sure or card != DIAMOND_JACK):
        return "take_jack" if sure else "hunt_jack", {}
    penalties = not PENALTY_CARDS.isdisjoint(trick)
    if penalties and sure and _slam_is_winning(facts):
        return "stop_slam", {}
    if not penalties and not facts.behind:
        catches = card in QUEEN_CATCHERS and facts.queen_is_out
        return _about("free_catcher" if catches else "free_trick", card)
    if card.suit == "S" and card < QUEEN and facts.queen_is_out and not sure:
        return "below_queen", {}
    lowest = facts.view.playable[0]
    if sure and facts.wins(lowest) and card != lowest:
        return _about("taking_anyway", card)
    if card == lowest:
        return "taking_low" if sure else "hope", {}
    if not penalties and not facts.void_behind(card.suit):
        return _about("early_high", card)
    return _about("keep_low", lowest)


def _slam_is_winning(facts: Facts) -> bool:
    trick = facts.view.trick
    return trick is not None and facts.slam_threat(_SLAM_IN_SIGHT) == trick.winner
