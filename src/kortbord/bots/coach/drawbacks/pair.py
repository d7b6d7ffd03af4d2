"""The advised card and the other one, as the explanations need them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from kortbord.bots.coach import ideas
from kortbord.bots.coach.comparison import Comparison
from kortbord.bots.coach.dangers import Outlook
from kortbord.bots.coach.sentences import Sentence, say

Explanations = Iterator[list[Sentence]]

OFTENER = 0.05
"""A smaller gap between two chances is no reason."""
MUCH_OFTENER = 0.3


class Pair:
    def __init__(self, comparison: Comparison, outlook: Outlook) -> None:
        self.comparison, self.outlook, self.known = comparison, outlook, comparison.known
        self.best, self.worse = comparison.best, comparison.other
        self.card, self.other = self.best.cards[0], self.worse.cards[0]
        self.cause = comparison.cause
        self.is_lead = self.known.led is None
        self.is_discard = self.known.led not in (None, self.card.suit)
        self.in_one_suit = self.card.suit == self.other.suit

    @cached_property
    def idea(self) -> Sentence:
        """What speaks for the advised card, whatever it is compared with."""
        return ideas.main_idea(self.known, self.card, self.outlook)

    def after_idea(self, name: str, **details: str | float) -> list[Sentence]:
        """A sentence about the other card alone needs the advised card's idea before it."""
        return [self.idea, say(name, other=self.other, **details)]

    def alone(self, name: str, **details: str | float) -> list[Sentence]:
        return [say(name, card=self.card, other=self.other, **details)]
