"""What the coach works out beyond the bots' `Knowledge`, such as from the hands' sizes."""

from __future__ import annotations

from functools import cached_property
from itertools import combinations
from math import comb, prod

from kortbord.bots.knowledge import Knowledge
from kortbord.cards import Card, Hand
from kortbord.spardame.rules import DIAMOND_JACK
from kortbord.spardame.scoring import PENALTY_CARDS

_PROBABLY = 0.65


class Deduction(Knowledge):
    """The coach must not name a danger that the count rules out. The bots need not be so exact."""

    def may_hold(self, seat: int, card: Card) -> bool:
        return seat in self._holders.get(card, ())

    @cached_property
    def _holders(self) -> dict[Card, set[int]]:
        """Seats whose hands are full of cards that nobody else can hold have room for no other."""
        view, shown = self.view, super().may_hold
        others = [seat for seat in range(view.rules.players) if seat != view.seat]
        holders = {card: {seat for seat in others if shown(seat, card)} for card in self.unseen}
        for size in range(1, len(others)):
            for group in map(set, combinations(others, size)):
                elsewhere = [seats for seats in holders.values() if not seats <= group]
                if len(holders) - len(elsewhere) == sum(view.hand_sizes[seat] for seat in group):
                    for seats in elsewhere:
                        seats -= group
        return holders

    def is_low(self, card: Card) -> bool:
        """Whether most of the others' cards in the suit beat it."""
        return self.higher(card) > self.lower(card)

    def is_high(self, card: Card) -> bool:
        return self.lower(card) > self.higher(card)

    def guards_left(self, card: Card, passed: Hand) -> int:
        """How many own cards of the suit are lower, and stay when those are passed."""
        return sum(other < card and other not in passed for other in self.own[card.suit])

    def low_guards(self, card: Card) -> list[Card]:
        """The own cards of the suit that are lower, and low enough to stay under with."""
        return [other for other in self.own[card.suit] if other < card and self.is_low(other)]

    def loses(self, card: Card) -> bool:
        """Whether the card is sure not to take the trick."""
        is_lowest_lead = self.led is None and self.higher(card) > 0 and not self.lower(card)
        return self.ducks(card) or is_lowest_lead

    def has_penalty(self, card: Card) -> bool:
        """Whether the trick holds a heart or the queen once the card is in it."""
        return not PENALTY_CARDS.isdisjoint((*self.table, card))

    @property
    def jack_catchers(self) -> list[Card]:
        """The own diamonds that beat the jack."""
        return [card for card in self.own["D"] if card > DIAMOND_JACK]

    @property
    def penalties_are_left(self) -> bool:
        return not PENALTY_CARDS.isdisjoint((*self.unseen, *self.view.hand, *self.table))

    def share_under(self, card: Card) -> float:
        """Of the others' cards in its suit."""
        return self.lower(card) / len(self.out[card.suit]) if self.out[card.suit] else 1

    def has_twin(self, card: Card) -> bool:
        """Whether the hand has another card in the suit that beats the same cards."""
        return any(
            self.lower(one) == self.lower(card) for one in self.own[card.suit] if one != card
        )

    def all_may_follow(self, suit: str) -> bool:
        """Whether a trick in the suit is likely to have nothing thrown on it, and no hearts."""
        return suit != "H" and self.chance_that_all_follow(suit) >= _PROBABLY

    def may_follow(self, seat: int, suit: str) -> bool:
        return self._chance_to_follow(seat, suit) >= _PROBABLY

    def may_lack(self, seat: int, suit: str) -> bool:
        return self._chance_to_follow(seat, suit) < 1

    def chance_that_all_follow(self, suit: str) -> float:
        return prod(self._chance_to_follow(seat, suit) for seat in self.behind)

    def _chance_to_follow(self, seat: int, suit: str) -> float:
        """By the count alone: every way to fill a seat's hand is taken to be as likely."""
        certain = [card for card, seats in self._holders.items() if seats == {seat}]
        if any(card.suit == suit for card in certain):
            return 1
        open_ = [card for card, seats in self._holders.items() if seats > {seat}]
        room = self.view.hand_sizes[seat] - len(certain)
        return 1 - comb(sum(card.suit != suit for card in open_), room) / comb(len(open_), room)
