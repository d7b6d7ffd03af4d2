"""Reasons to play a card for a slam of one's own, or against another's."""

from __future__ import annotations

from kortbord.bots.coach import dangers
from kortbord.bots.coach.dangers import Outlook
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.sentences import Sentence, say
from kortbord.bots.knowledge import QUEEN_CATCHERS
from kortbord.cards import Card
from kortbord.spardame.rules import QUEEN
from kortbord.spardame.scoring import PENALTY_CARDS


def for_own(known: Deduction, card: Card) -> Sentence:
    view = known.view
    assert view.seat is not None
    if known.ducks(card):
        may_throw_points = not PENALTY_CARDS.isdisjoint(view.playable) and card not in PENALTY_CARDS
        return say("slam.hold_points") if may_throw_points else say("slam.save_high", card=card)
    spared = known.own[card.suit][-1]
    if known.led and known.wins(card) and known.lower(spared) > known.lower(card):
        return say("slam.win_cheaply", card=card, high=spared)
    if known.has_penalty(card):
        return say("slam.collect" if known.wins(card) else "slam.risk", card=card)
    if not known.wins(card):
        is_clean = not known.behind or known.all_may_follow(card.suit)
        return say("slam.lose_early" if is_clean else "slam.lose_hopefully", card=card)
    tops = sum(not known.higher(one) for one in view.hand)
    if 3 * tops >= len(view.hand):
        return say("slam.tops", count=tops, total=len(view.hand))
    if taken := len(PENALTY_CARDS.intersection(view.taken[view.seat])):
        return say("slam.pile", count=taken)
    suit = max(known.own, key=lambda suit: len(known.own[suit]))
    if known.higher(known.own[suit][-1]):
        return say("slam.keep_lead", card=card)
    return say("slam.long", count=len(known.own[suit]), suit=suit)


def against(known: Deduction, card: Card, outlook: Outlook) -> Sentence | None:
    seat, view = dangers.slam_seat(known, outlook), known.view
    if seat is None:
        is_plain = known.led not in (None, card.suit) and card not in PENALTY_CARDS
        is_named = dangers.slam(known, outlook) == say("danger.slam_unseen")
        return say("stop.hold_hearts") if is_plain and known.own["H"] and is_named else None
    if known.has_penalty(card):
        if known.wins(card):
            return say("stop.take", card=card)
        if (taker := known.taker(card)) is not None and taker != seat:
            return say("stop.give", seat=taker)
        if not dangers.may_take(known, seat, card):
            return say("stop.sure", seat=seat)
        if not known.ducks(card) and known.guards(card) and known.lower(card) and outlook.may_win:
            return say("stop.try", card=card)
        return _of_feeding(known, card, seat) if known.ducks(card) else None
    could_take_it = card.suit == known.led and not known.ducks(view.playable[-1])
    is_risky = dangers.may_be_thrown_on(known, card.suit) and not (
        known.all_may_follow(card.suit) or known.may_come(QUEEN)
    )
    if known.ducks(card) and could_take_it and is_risky:
        return say("stop.too_dear", card=card)
    feeds = known.led not in (None, card.suit) and view.trick and view.trick.winner == seat
    holds_back = feeds and known.own["H"] and card not in QUEEN_CATCHERS
    return say("stop.hold_hearts") if holds_back else None


def _of_feeding(known: Deduction, card: Card, seat: int) -> Sentence | None:
    """Why points may go on a trick that the seat with the pile can take."""
    if card == QUEEN or (card.suit != known.led and card not in PENALTY_CARDS):
        return None
    kept = [heart for heart in known.own["H"] if heart != card]
    if kept and known.lower(kept[-1]) and not known.higher(kept[-1]):
        return say("stop.keep", high=kept[-1])
    if known.taker(card) is None:
        is_first = card in PENALTY_CARDS and PENALTY_CARDS.isdisjoint(known.table)
        return say("stop.overtaken") if is_first else None
    if card.suit == "H" and not known.higher(card):
        return say("stop.let_go", card=card, seat=seat)
    may_stop = kept and kept[-1] > card and known.lower(kept[-1]) > known.higher(kept[-1])
    return say("stop.keep_high", high=kept[-1]) if may_stop else None
