"""What the cards count. A round on screen and a round on paper are both scored here."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from kortbord.cards import DECK, Card
from kortbord.spardame.rules import ACE_OF_HEARTS, DIAMOND_JACK, QUEEN, Rules

PENALTY_CARDS = frozenset(card for card in DECK if card.suit == "H" or card == QUEEN)


def card_points(rules: Rules, card: Card) -> int:
    international = rules.scoring == "hearts"
    if card == QUEEN:
        return 13 if international else 100
    if card.suit == "H":
        return 1 if international else 20 if card == ACE_OF_HEARTS else 10
    if card == DIAMOND_JACK and rules.diamond_jack:
        return -10 if international else -100
    return 0


def points_in(rules: Rules, cards: Iterable[Card]) -> int:
    return sum(card_points(rules, card) for card in cards)


def slam_seat(rules: Rules, taken: Sequence[Collection[Card]]) -> int | None:
    """The seat that took every heart and the queen, when the rules reward that."""
    if rules.slam != "off":
        for seat, cards in enumerate(taken):
            if PENALTY_CARDS.issubset(cards):
                return seat
    return None


def score(rules: Rules, taken: Sequence[Collection[Card]]) -> tuple[int, ...]:
    """Points by seat, from the cards that each has taken."""
    taker = slam_seat(rules, taken)
    if taker is None:
        return tuple(points_in(rules, cards) for cards in taken)
    own, others = (0, rules.slam_points) if rules.slam == "others" else (-rules.slam_points, 0)
    return tuple(
        (own if seat == taker else others)
        + (card_points(rules, DIAMOND_JACK) if DIAMOND_JACK in cards else 0)
        for seat, cards in enumerate(taken)
    )
