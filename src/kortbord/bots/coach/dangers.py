"""What a hint must say whatever its idea is: a slam that threatens, a queen that is coming, and
whether the queen can fall on a high spade.
"""

from __future__ import annotations

from typing import NamedTuple

from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.sentences import Sentence, say
from kortbord.bots.knowledge import QUEEN_CATCHERS
from kortbord.cards import Card, Hand
from kortbord.spardame.rules import QUEEN
from kortbord.spardame.scoring import PENALTY_CARDS

SLAM_IN_REACH = 0.2
"""With this chance of a slam, the advice is taken to be going for it."""
_LARGE_PILE = 4
"""So many penalty cards in one pile, and none elsewhere, are a threat whatever the playouts say."""
_THREATENS, _THREATENS_UNSEEN = 0.05, 0.2
"""The chance of a slam by the seat that has a pile, and by anybody as the first points fall."""
_FAR = 0.15
LIKELY = 0.5
_COMING = 0.8
_HARDLY_EVER = 0.02
_UNLIKELY = 0.08
_FEW_GUARDS = 2


class Outlook(NamedTuple):
    """The chances that the playouts found. With no search, none is known."""

    slam: float = 0
    """The chance of the seat's own slam, with the advice."""
    their_slam: float = 0
    """The chance of another's slam, with the card that makes it likeliest."""
    their_slam_gap: float = 0
    """How much less likely it is with the card that makes it least so."""
    queen: float = 0
    """The chance of taking the queen without a slam, with the card that makes it least likely."""
    wins: float | None = None
    """The chance that the advised card takes this trick."""
    queen_now: float | None = None
    """The chance that it takes the queen in this trick."""
    all_follow: float = 1
    """The chance that all who play after it can follow suit."""
    wins_later: float | None = None
    """The chance that it takes a later trick, if another card is played now."""
    jack: float | None = None
    """The chance of taking the jack of diamonds, with the card that makes it likeliest."""
    is_even: bool = False
    """Whether all the cards come to about the same."""

    @property
    def may_win(self) -> bool:
        """The hands' sizes can force a seat to go over, which the playouts show."""
        return self.wins is None or self.wins >= _UNLIKELY

    @property
    def may_win_later(self) -> bool:
        return self.wins_later is None or self.wins_later >= _HARDLY_EVER

    @property
    def likely_wins(self) -> bool:
        return self.wins is not None and self.wins >= LIKELY


def slam_threat(known: Deduction, least: int = 1) -> int | None:
    """The seat that alone has penalty cards, and `least` of them, unless this trick ends that."""
    seat = known.slam_threat(least)
    if seat is None or (seat != known.view.seat and not known.may_lose_the_lead):
        return None
    is_open = any(
        not known.has_penalty(card) or may_take(known, seat, card) for card in known.view.playable
    )
    return seat if is_open else None


def may_take(known: Deduction, seat: int, card: Card) -> bool:
    """Whether the seat may still take this trick if the card is played."""
    view = known.view
    if seat == view.seat:
        return not known.ducks(card)
    if seat not in known.behind:
        return known.ducks(card) and view.trick is not None and view.trick.winner == seat
    top = known.best if known.best and known.ducks(card) else card
    return known.higher(top) > 0 and top.suit not in view.voids[seat]


def slam_seat(known: Deduction, outlook: Outlook) -> int | None:
    """The other seat that is on its way to a slam."""
    is_likely, is_possible = (outlook.their_slam >= least for least in (2 * _THREATENS, _THREATENS))
    seat = slam_threat(known, 1 if is_likely else 2 if is_possible else _LARGE_PILE)
    return None if seat == known.view.seat else seat


def slam(known: Deduction, outlook: Outlook, is_met: bool = True) -> Sentence | None:
    """Where the advice does nothing to meet the danger, the warning says why not."""
    if (seat := slam_seat(known, outlook)) is not None:
        is_small = slam_threat(known, _LARGE_PILE) is None and outlook.their_slam < _FAR
        is_far = is_small and not is_met and outlook.their_slam_gap < _THREATENS
        return say("danger.slam_far" if is_far else "danger.slam", seat=seat)
    is_weighed = outlook.wins is not None
    if is_weighed and slam_threat(known, _LARGE_PILE) == known.view.seat:
        return say("danger.own_pile")
    is_begun = outlook.their_slam >= _THREATENS_UNSEEN and not PENALTY_CARDS.isdisjoint(known.table)
    return say("danger.slam_unseen") if is_begun else None


def queen_coming(known: Deduction, outlook: Outlook, card: Card | None) -> Sentence | None:
    """`card` is the advised one, if any."""
    if outlook.queen < _COMING or not known.queen_is_live or (card == QUEEN and known.wins(card)):
        return None
    if QUEEN in known.table:
        return say("danger.queen_in_trick")
    spades, guards = known.own["S"], known.guards(QUEEN)
    is_thrown_now = known.queen_is_out and card and card.suit != "S" and known.led
    if is_thrown_now and (outlook.queen_now or 0) >= LIKELY:
        return say("danger.queen_now")
    if not known.may_lose_the_lead:
        return say("danger.queen_all_win")
    if QUEEN in spades:
        if guards > _FEW_GUARDS or not known.lower(QUEEN):
            return say("danger.queen_stuck")
        return say("danger.queen_bare" if guards else "danger.queen_alone", count=guards)
    if card in QUEEN_CATCHERS and not known.ducks(card) and known.may_come(QUEEN):
        return say("danger.queen_catchers")
    kept = [one for one in spades if one in QUEEN_CATCHERS and one != card]
    if kept and guards <= min(_FEW_GUARDS, len(known.out["S"]) - 1):
        return say("danger.queen_caught", high=kept[-1])
    return say("danger.queen_thrown")


def may_throw_points(known: Deduction, seat: int, suit: str) -> bool:
    """Whether the seat may hold a point card to throw when it cannot follow the suit."""
    points = PENALTY_CARDS.intersection(known.unseen)
    return any(card.suit != suit and known.may_hold(seat, card) for card in points)


def may_be_thrown_on(known: Deduction, suit: str) -> bool:
    """Whether a seat that is still to play may both lack the suit and hold a point card."""
    seats = (seat for seat in known.behind if may_throw_points(known, seat, suit))
    return not known.points_are_barred and any(known.may_lack(seat, suit) for seat in seats)


def kept_spade(known: Deduction, card: Card) -> Sentence | None:
    """Why the queen, or a spade above her, waits when she could go in this trick."""
    guards, playable = known.guards(QUEEN), known.view.playable
    if known.led == "S" and QUEEN in playable and card != QUEEN and not known.ducks(card):
        if known.wins(QUEEN):
            return say("keep.queen_surely")
        return say("keep.queen_back") if known.is_high(QUEEN) else None
    if card.suit == "S" or not known.ducks(card):
        return None
    if QUEEN in playable and not known.out["S"]:
        return say("keep.queen_dead")
    if QUEEN in playable:
        outlasts = guards == _FEW_GUARDS and len(known.out["S"]) <= guards
        if not known.lower(QUEEN):
            return say("keep.queen_under")
        if guards > _FEW_GUARDS or outlasts:
            return say("keep.queen", count=guards)
        return say("keep.queen_outlasts") if len(known.out["S"]) < len(known.own["S"]) else None
    high = [one for one in QUEEN_CATCHERS if one in playable]
    if high and known.queen_is_out and guards >= _FEW_GUARDS:
        return guarded(known, high[-1])
    return None


def guarded(known: Deduction, card: Card, passed: Hand = ()) -> Sentence:
    """Why a high card may stay. Only a spade below the queen guards one above her."""
    under = QUEEN if card in QUEEN_CATCHERS and known.queen_is_out else card
    name = "keep.guarded" if under == card else "keep.guarded_catcher"
    return say(name, other=card, suit=card.suit, count=known.guards_left(under, passed))


def high_spade(known: Deduction, card: Card, outlook: Outlook) -> Sentence | None:
    """Whether the queen can fall on the king or the ace, when it does not go under another card."""
    if card not in QUEEN_CATCHERS or known.ducks(card) or QUEEN in known.table:
        return None
    if not known.queen_is_out:
        return say("spade.own_queen" if known.queen_is_live else "spade.queen_gone", card=card)
    if not known.behind:
        return say("spade.last", card=card)
    if not known.may_come(QUEEN):
        holder = known.queen_holder
        if holder is None or holder in known.behind:
            has_spades = any(map(known.may_come, known.out["S"]))
            return say("spade.elsewhere" if has_spades else "spade.no_spades", card=card)
        return say("spade.passed", card=card, seat=holder)
    if known.points_are_barred:
        return say("spade.barred", card=card)
    if known.led and known.view.playable[0] in QUEEN_CATCHERS:
        return None
    is_unlikely = outlook.queen_now is not None and outlook.queen_now < _UNLIKELY
    return say("spade.unlikely" if is_unlikely else "spade.risk", card=card)
