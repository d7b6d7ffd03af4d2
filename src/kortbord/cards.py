"""Cards, their codes, and dealing."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import attrgetter
from random import Random
from typing import NoReturn

SUITS = ("C", "D", "H", "S")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A")
SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
MAX_PICTURE_PAIRS = 18


class Card(str):
    """A card. It is its own code, so `Card("SQ") == "SQ"`, but it sorts by suit and then rank.

    Jokers have the suit `X` and picture cards the suit `P`; the rank of both is their number.
    """

    suit: str
    rank: str
    order: int
    """Its place among all cards: `C2` is 0 and `SA` is 51. Within a suit, higher wins."""

    def __new__(cls, code: str) -> Card:
        try:
            return _CARDS[code]
        except (KeyError, TypeError):
            raise ValueError(
                f"{code!r:.40} is not a card; a code is a suit and a rank, such as SQ, HT or C2"
            ) from None

    @property
    def is_red(self) -> bool:
        return self.suit in ("D", "H")

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __lt__(self, other: str) -> bool:
        return self.order < Card(other).order

    def __le__(self, other: str) -> bool:
        return self.order <= Card(other).order

    def __gt__(self, other: str) -> bool:
        return self.order > Card(other).order

    def __ge__(self, other: str) -> bool:
        return self.order >= Card(other).order


Hand = tuple[Card, ...]

_CARDS: dict[str, Card] = {}


def _define(suit: str, rank: str, twin: str = "") -> Card:
    card = str.__new__(Card, suit + rank + twin)
    vars(card).update(suit=suit, rank=rank, order=len(_CARDS))
    _CARDS[card] = card
    return card


DECK: Hand = tuple(_define(suit, rank) for suit in SUITS for rank in RANKS)
JOKERS: Hand = tuple(_define("X", number) for number in "123")
PICTURES: Hand = tuple(
    _define("P", f"{number:02}", twin)
    for number in range(1, MAX_PICTURE_PAIRS + 1)
    for twin in "ab"
)

_ORDER = attrgetter("order")


def printed_rank(card: Card) -> str:
    """The rank as it stands in the card's corner."""
    return "10" if card.rank == "T" else card.rank


def sort_cards(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=_ORDER))


def parse_cards(codes: str | Iterable[str]) -> Hand:
    """Read `"C2 HT SQ"`, or a sequence of codes."""
    return tuple(map(Card, codes.split() if isinstance(codes, str) else codes))


def deal_cards(deck: Sequence[Card], players: int, dealer: int, rng: Random) -> tuple[Hand, ...]:
    """Shuffle, and deal the whole deck one card at a time, starting left of the dealer."""
    cards = list(deck)
    rng.shuffle(cards)
    return tuple(tuple(cards[(seat - dealer - 1) % players :: players]) for seat in range(players))
