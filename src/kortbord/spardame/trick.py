"""One trick, finished or not."""

from __future__ import annotations

from dataclasses import dataclass

from kortbord.cards import Card, Hand


@dataclass(frozen=True, slots=True)
class Trick:
    players: int
    leader: int
    cards: Hand = ()
    """In the order played."""

    @property
    def suit(self) -> str | None:
        """The suit led."""
        return self.cards[0].suit if self.cards else None

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Each card with the seat that played it."""
        return tuple(((self.leader + i) % self.players, card) for i, card in enumerate(self.cards))

    @property
    def next_seat(self) -> int:
        return (self.leader + len(self.cards)) % self.players

    @property
    def winner(self) -> int:
        """The seat with the highest card of the suit led, so far."""
        best = 0
        for place, card in enumerate(self.cards):
            if card.suit == self.cards[0].suit and card.order > self.cards[best].order:
                best = place
        return (self.leader + best) % self.players
