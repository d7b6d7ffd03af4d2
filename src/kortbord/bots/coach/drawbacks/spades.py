"""Choices that turn on the queen of spades in the hand, or on a spade that can catch her."""

from __future__ import annotations

from kortbord.bots.coach import dangers
from kortbord.bots.coach.drawbacks.pair import MUCH_OFTENER, Explanations, Pair
from kortbord.bots.coach.sentences import Sentence, say
from kortbord.bots.knowledge import QUEEN_CATCHERS
from kortbord.spardame.rules import QUEEN

_ENOUGH_COVER = 4
_SHORT = 3
_DOOMED = 0.6


def explanations(pair: Pair) -> Explanations:
    """The advised card is the queen or a spade that can catch her, or the other card guards one."""
    known, card, other = pair.known, pair.card, pair.other
    if card == QUEEN:
        yield _playing_her(pair)
    if card in QUEEN_CATCHERS and known.queen_is_out:
        if pair.idea.key != "coach.spade.risk":
            yield [pair.idea]
        is_cover = pair.cause == "queen" and pair.in_one_suit and not pair.is_lead
        yield pair.alone("spade.gamble") if is_cover else _playing_it_anyway(pair)
    if other == QUEEN and (waits := dangers.kept_spade(known, card)):
        yield [pair.idea, waits]
    if other == QUEEN and known.higher(QUEEN) and not known.lower(QUEEN):
        yield pair.after_idea("keep.queen_under")
    catchers = [one for one in known.out["S"] if one > QUEEN]
    draws_them = pair.is_lead and other.suit == "S" != card.suit and other < QUEEN
    if QUEEN in known.own["S"] and draws_them and catchers and len(known.out["S"]) <= 2:
        yield pair.after_idea("keep.their_catcher", high=catchers[-1])
    is_short = 0 < len(known.own["S"]) <= _SHORT and known.own["S"][-1] >= QUEEN
    if is_short or (QUEEN in known.own["S"] and pair.cause == "queen"):
        yield from guards(pair)


def _playing_her(pair: Pair) -> list[Sentence]:
    keeps_an_exit = pair.known.higher(pair.other) > 0
    if keeps_an_exit and pair.known.wins(QUEEN):
        return pair.after_idea("keep.exit_later")
    is_doomed = min(pair.best.chances["queen"], pair.worse.chances["queen"]) > _DOOMED
    if keeps_an_exit and is_doomed and pair.cause == "hearts" and pair.in_one_suit:
        return pair.alone("queen.cheaply")
    return [pair.idea]


def _playing_it_anyway(pair: Pair) -> list[Sentence]:
    is_lower = pair.in_one_suit and pair.known.lower(pair.other) < pair.known.lower(pair.card)
    return pair.after_idea("keep.lower") if is_lower else [pair.idea]


def guards(pair: Pair) -> Explanations:
    """The other card gives up the lead, or a spade, that shields the queen or a catcher."""
    known, card, other, spades = pair.known, pair.card, pair.other, pair.known.own["S"]
    is_winner = card.suit in "CD" and known.higher(card) <= min(1, known.lower(card))
    is_likelier = pair.best.wins > pair.worse.wins + MUCH_OFTENER
    keeps_lead = is_winner and is_likelier and known.own[card.suit] != [card]
    is_short = QUEEN in spades and len(spades) <= min(2, known.lower(QUEEN))
    if keeps_lead and is_short and other.suit != "S" and pair.cause == "queen":
        takes = say("over.keeps_lead" if known.wins(card) else "over.may_keep_lead", card=card)
        yield [takes, say("keep.lead_for_queen" if spades == [QUEEN] else "keep.lead_from_spades")]
    if other.suit != "S" or other == QUEEN or card.suit == "S" or not known.out["S"]:
        return
    # The others can lead spades only as many times as they have spades.
    is_needed = len(spades) - 1 <= min(_ENOUGH_COVER, len(known.out["S"]))
    if QUEEN in spades and is_needed:
        yield pair.after_idea("keep.hiding")
    if other > QUEEN:
        return
    if known.queen_is_out and spades[-1] in QUEEN_CATCHERS and is_needed:
        yield pair.after_idea("keep.guard_catcher", high=spades[-1])
    if known.queen_is_out and pair.is_discard and known.lower(other) > 1 and spades[-1] < QUEEN:
        yield pair.after_idea("keep.low_spade")
