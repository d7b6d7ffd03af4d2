"""The moves of Spardame, and their text form."""

from __future__ import annotations

from dataclasses import dataclass

from kortbord.cards import Card, Hand, parse_cards


@dataclass(frozen=True, slots=True)
class Pass:
    cards: Hand

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", parse_cards(self.cards))

    def __str__(self) -> str:
        return " ".join(("pass", *self.cards))


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    def __post_init__(self) -> None:
        object.__setattr__(self, "card", Card(self.card))

    def __str__(self) -> str:
        return f"play {self.card}"


Move = Pass | Play


def parse_move(text: str) -> Move:
    """Read `pass SA SK HA` or `play SQ`. Anything else is a `ValueError`."""
    match text.split():
        case ["pass", *codes] if codes:
            return Pass(parse_cards(codes))
        case ["play", code]:
            return Play(Card(code))
    raise ValueError(f"{text!r:.60} is not a Spardame move, such as 'pass SA SK HA' or 'play SQ'")
