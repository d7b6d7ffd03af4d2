"""Cards that give up the seat's own slam, or let another's through."""

from __future__ import annotations

from kortbord.bots.coach import dangers, slams
from kortbord.bots.coach.drawbacks.pair import OFTENER, Explanations, Pair
from kortbord.bots.coach.sentences import Sentence, say
from kortbord.spardame.rules import QUEEN
from kortbord.spardame.scoring import PENALTY_CARDS

_LIKELIER = 0.02


def own(pair: Pair) -> Explanations:
    """Until the cards show a slam, or it is in reach, it belongs among the odds."""
    known, other = pair.known, pair.other
    ends_it = known.loses(other) and known.has_penalty(other)
    if pair.comparison.goes_for_slam:
        yield pair.alone("slam.ended") if ends_it else [_what_it_needs(pair)]
    if pair.cause != "slam":
        return
    if ends_it:
        yield pair.alone("slam.chance_ended")
    is_long_shot = pair.comparison.is_for_a_long_shot and other != QUEEN
    if is_long_shot or dangers.slam_threat(known) == known.view.seat:
        yield [say("slam.chance"), _what_it_needs(pair)]


def _what_it_needs(pair: Pair) -> Sentence:
    known, card, other = pair.known, pair.card, pair.other
    if known.wins(card) and not known.wins(other):
        return say("slam.loses_lead", card=card, other=other)
    is_risky = not known.wins(other) and known.void_behind(other.suit) and not pair.in_one_suit
    if pair.is_lead and is_risky and not known.void_behind(card.suit) and card.suit != "H":
        seat = next(one for one in known.behind if other.suit in known.view.voids[one])
        return say("slam.thrown", other=other, seat=seat, suit=other.suit)
    if known.higher(card) < known.higher(other) and card > other and pair.in_one_suit:
        return say("slam.likelier_win", card=card, other=other)
    is_winner = known.higher(other) < min(known.lower(other), known.higher(card))
    if (pair.in_one_suit and card < other) or (is_winner and not pair.is_lead):
        return say("slam.keep_winner", other=other)
    if known.ducks(card) and known.higher(card):
        return say("slam.shed_loser", card=card)
    return slams.for_own(known, card)


def theirs(pair: Pair) -> Explanations:
    known, card, other = pair.known, pair.card, pair.other
    likelier = pair.worse.chances["their_slam"] - pair.best.chances["their_slam"]
    is_about_it = pair.cause == "their_slam" or (pair.cause == "points" and likelier > 0)
    if not is_about_it and likelier < _LIKELIER:
        return
    seat = dangers.slam_threat(known)
    has_points = known.has_penalty(card)
    is_stopper = _is_a_stopper(pair)
    if seat is None or seat == known.view.seat:
        if is_about_it and has_points and known.wins(card) and not known.wins(other):
            yield pair.alone("through.taken")
        is_split = card in PENALTY_CARDS and other not in PENALTY_CARDS and known.ducks(card)
        if is_about_it and is_split and seat is None and PENALTY_CARDS.isdisjoint(known.table):
            yield [pair.idea, say("through.split")]
        if is_about_it and is_stopper:
            yield pair.after_idea("keep.stopper")
        return
    others_points = known.has_penalty(other)
    is_stopped_anyway = others_points and not dangers.may_take(known, seat, other)
    if (
        is_about_it
        and has_points
        and not (dangers.may_take(known, seat, card) or is_stopped_anyway)
    ):
        yield pair.alone("through.stopped", seat=seat)
    if is_stopper and (is_about_it or not known.is_high(card) or pair.in_one_suit):
        yield pair.alone("through.stopper", seat=seat)
    if not is_about_it:
        return
    if pair.is_lead and card.suit == "H" != other.suit and not known.wins(card):
        yield pair.alone("through.try", seat=seat)
    is_winning = known.view.trick is not None and known.best and known.view.trick.winner == seat
    if has_points and not others_points and known.ducks(card) and not is_winning:
        yield pair.alone("through.try", seat=seat)
    if others_points and not has_points and known.ducks(other) and is_winning:
        yield pair.alone("through.feeds", seat=seat)
    if pair.best.wins > pair.worse.wins + OFTENER:
        if has_points:
            yield pair.alone("through.take", seat=seat)
        if dangers.may_be_thrown_on(known, card.suit) and not known.all_may_follow(card.suit):
            yield pair.alone("through.take_thrown", seat=seat)


def theirs_somehow(pair: Pair) -> Explanations:
    """The last resort, where no fact about the cards shows how the slam gets through."""
    seat = dangers.slam_threat(pair.known)
    if pair.cause == "their_slam" and seat is not None and seat != pair.known.view.seat:
        yield pair.alone("through.easier", seat=seat)


def _is_a_stopper(pair: Pair) -> bool:
    """Whether the other card would be spent for nothing, and could take a trick if it is kept."""
    known, card, other = pair.known, pair.card, pair.other
    if pair.in_one_suit and known.lower(other) <= known.lower(card):
        return False
    is_strong = known.lower(other) > 0 and known.higher(other) <= known.guards(other)
    takes_no_points = known.ducks(other) or not known.has_penalty(other)
    return is_strong and takes_no_points
