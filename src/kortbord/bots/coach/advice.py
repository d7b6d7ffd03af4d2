"""What the coach answers, as plain values that need no search to be loaded."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kortbord.bots.coach import words
from kortbord.bots.coach.words import Details, Sentence
from kortbord.cards import Hand

Grade = Literal["best", "fine", "doubtful", "mistake"]


@dataclass(frozen=True, slots=True)
class Option:
    cards: Hand
    """The cards to pass, or the one to play."""
    points: float
    """What the seat can expect to end this round with, those that it has taken included."""
    error: float
    """The standard error of `points`."""
    queen: float
    """The chance that the seat ends the round with the queen of spades."""
    slam: float = 0
    """The chance that it makes a slam, where the rules have one."""


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Hand
    """The cards to pass, or the one to play."""
    reason: str
    """The key of a text in the area `coach`."""
    details: Details
    """The text's values, with cards and suits as codes and odds in percent."""
    instead: Hand = ()
    """The choice that the reason compares it with."""
    facts: tuple[Sentence, ...] = ()
    """What lies behind the reason, and could have been noticed."""

    def text(self, language: str = "en", names: Sequence[str] = ()) -> str:
        """The reason and the facts, in a sentence or two. `names` are the players', by seat."""
        return words.explanation(language, Sentence(self.reason, self.details), self.facts, names)


@dataclass(frozen=True, slots=True)
class Verdict:
    option: Option
    grade: Grade
    cost: float
    """The points that it is expected to lose against the advice; 0 if that may be noise."""
    why: Hint
    """The advice, as compared with this option."""


@dataclass(frozen=True, slots=True)
class Advice:
    verdicts: tuple[Verdict, ...]
    """The advised option first, and then the others from better to worse."""
    matters: bool
    """False if every option came to the same in every world."""
    is_subtle: bool
    """Whether the rules of thumb choose clearly worse."""
    worlds: int

    @property
    def hint(self) -> Hint:
        return self.verdicts[0].why

    def verdict_on(self, cards: Hand) -> Verdict:
        return next(verdict for verdict in self.verdicts if verdict.option.cards == cards)
