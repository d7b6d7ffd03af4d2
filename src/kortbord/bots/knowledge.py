"""What an attentive player works out from a Spardame view, by counting."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from kortbord.cards import RANKS, SUITS, Card, Hand
from kortbord.spardame import View
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN
from kortbord.spardame.scoring import PENALTY_CARDS

QUEEN_CATCHERS = (Card("SK"), Card("SA"))


def height(card: Card) -> int:
    """0 for a two, and 12 for an ace."""
    return card.order % len(RANKS)


def _by_suit(cards: Iterable[Card]) -> dict[str, list[Card]]:
    suits: dict[str, list[Card]] = {suit: [] for suit in SUITS}
    for card in cards:
        suits[card.suit].append(card)
    return suits


class Knowledge:
    """The counts and certainties that follow from one seat's view."""

    def __init__(self, view: View) -> None:
        self.view = view
        rules, trick = view.rules, view.trick
        seen = {*view.hand, *view.played}
        self.own = _by_suit(view.hand)
        self.unseen = [card for card in rules.cards if card not in seen]
        self.out = _by_suit(self.unseen)
        """The cards in the other hands, by suit and from low to high."""
        self.queen_is_out = QUEEN not in seen
        """Whether she is in another hand."""
        self.jack_is_out = rules.diamond_jack and DIAMOND_JACK not in seen
        self.table: Hand = trick.cards if trick else ()
        """The cards in the trick so far."""
        self.led = trick.suit if trick else None
        self.best = max((card for card in self.table if card.suit == self.led), default=None)
        """The card that is winning the trick."""
        self.points = sum(map(rules.points, self.table))
        waiting = range(1, rules.players - len(self.table))
        self.behind = [(trick.next_seat + step) % rules.players for step in waiting if trick]
        """The seats that play after this one in the trick."""

    def lower(self, card: Card) -> int:
        """How many cards of the suit in other hands are lower."""
        return sum(other.order < card.order for other in self.out[card.suit])

    def higher(self, card: Card) -> int:
        return len(self.out[card.suit]) - self.lower(card)

    def guards(self, card: Card) -> int:
        """How many own cards of the suit are lower."""
        return sum(other.order < card.order for other in self.own[card.suit])

    def ducks(self, card: Card) -> bool:
        """Whether the card loses to one that is already in the trick."""
        return self.best is not None and (card.suit != self.led or card.order < self.best.order)

    def wins(self, card: Card) -> bool:
        """Whether the card is sure to take the trick."""
        return not self.ducks(card) and not self._may_be_beaten(card)

    def taker(self, card: Card) -> int | None:
        """Who is sure to take the trick if the card is played."""
        if not self.ducks(card):
            return self.view.seat if self.wins(card) else None
        assert self.best is not None
        assert self.view.trick is not None
        return None if self._may_be_beaten(self.best) else self.view.trick.winner

    def _may_be_beaten(self, card: Card) -> bool:
        return any(self.may_come(other) for other in self.out[card.suit] if other > card)

    def may_come(self, card: Card) -> bool:
        """Whether a seat that is still to play in the trick may hold the card."""
        return any(self.may_hold(seat, card) for seat in self.behind)

    def may_hold(self, seat: int, card: Card) -> bool:
        view = self.view
        was_passed_to_it = (seat - view.pass_offset) % view.rules.players == view.seat
        if card in view.passed and not was_passed_to_it:
            return False
        return card in self.out[card.suit] and card.suit not in self._voids[seat]

    @cached_property
    def _voids(self) -> Sequence[Collection[str]]:
        return self.view.voids

    @property
    def may_slam(self) -> bool:
        """Whether a slam counts, and no other seat has taken a penalty card."""
        return self.slam_is_open and self.slam_threat() in (None, self.view.seat)

    @property
    def slam_is_open(self) -> bool:
        """Whether any seat may yet take a slam."""
        if self.view.rules.slam == "off":
            return False
        return sum(not PENALTY_CARDS.isdisjoint(cards) for cards in self.view.taken) <= 1

    @property
    def may_lose_the_lead(self) -> bool:
        """Whether any card in the hand can lose a trick."""
        return any(map(self.ducks, self.view.playable)) or any(map(self.higher, self.view.hand))

    @property
    def points_are_barred(self) -> bool:
        """Whether hearts and the queen may be played to this trick only for want of other cards."""
        return self.view.rules.clean_first_trick and not self.view.tricks

    @property
    def queen_is_live(self) -> bool:
        """Whether nobody has taken her yet."""
        return not any(QUEEN in cards for cards in self.view.taken)

    @property
    def queen_holder(self) -> int | None:
        """The seat that this one passed the queen to, while she is unplayed."""
        view = self.view
        if view.seat is None or QUEEN not in view.passed or not self.queen_is_out:
            return None
        return (view.seat + view.pass_offset) % view.rules.players

    def void_behind(self, suit: str) -> bool:
        """Whether someone who is still to play has shown that they lack the suit."""
        return any(suit in self._voids[seat] for seat in self.behind)

    def counts(self, card: Card) -> bool:
        return self.view.rules.points(card) != 0

    def is_prize(self, card: Card) -> bool:
        """Whether it is the jack of diamonds, and the rules give minus points for it."""
        return card == DIAMOND_JACK and self.view.rules.diamond_jack

    def slam_threat(self, least: int = 1) -> int | None:
        """The seat that alone has taken penalty cards, and `least` of them, when a slam counts."""
        if self.view.rules.slam == "off":
            return None
        counts = [len(PENALTY_CARDS.intersection(cards)) for cards in self.view.taken]
        most = max(counts)
        alone = least <= most == sum(counts) < len(PENALTY_CARDS)
        return counts.index(most) if alone else None
