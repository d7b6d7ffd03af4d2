"""What follows from the sizes of the hands, beyond what `Knowledge` counts."""

from __future__ import annotations

from functools import cached_property
from itertools import combinations
from math import comb

from kortbord.bots.knowledge import Knowledge
from kortbord.cards import Card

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

    def all_may_follow(self, suit: str) -> bool:
        """Whether a trick in the suit is likely to have nothing thrown on it, and no hearts."""
        return suit != "H" and self.chance_that_all_follow(suit) >= _PROBABLY

    def chance_that_all_follow(self, suit: str) -> float:
        """By the count alone: every way to fill a seat's hand is taken to be as likely."""
        chance = 1.0
        for seat in self.behind:
            certain = [card for card, seats in self._holders.items() if seats == {seat}]
            if all(card.suit != suit for card in certain):
                open_ = [card for card, seats in self._holders.items() if seats > {seat}]
                room = self.view.hand_sizes[seat] - len(certain)
                without = comb(sum(card.suit != suit for card in open_), room)
                chance *= 1 - without / comb(len(open_), room)
        return chance
