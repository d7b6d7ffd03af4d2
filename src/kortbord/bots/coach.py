"""Hints in Spardame: the expert's choice, with a reason that the player can check."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from kortbord.bots import reasons
from kortbord.bots.base import check_effort, check_to_act
from kortbord.bots.normal import NormalBot
from kortbord.cards import Hand
from kortbord.game import Standing
from kortbord.spardame import Pass, View

__all__ = ["Hint", "hint"]


@dataclass(frozen=True)
class Hint:
    cards: Hand
    """The cards to pass, or the one to play."""
    reason: str
    """The key of a text in the area `coach`."""
    details: dict[str, str | int]
    """The text's values: `card` and `suit` as codes, and `count`."""


def hint(view: View, standing: Standing | None = None, *, effort: float = 1) -> Hint:
    """Advice from the view alone, and always the same for the same view.

    `effort` is as for `bots.make`: with 0, the advice comes from the rules of thumb.
    """
    if not isinstance(view, View):
        raise ValueError("only Spardame has hints")
    check_to_act(view)
    check_effort(effort)
    if effort and len(view.playable) > 1:
        from kortbord.bots import search

        choice = search.choose(view, standing, Random(0), effort)
        return explain(view, choice.cards, for_slam=choice.for_slam)
    move = NormalBot().choose(view, standing)
    return explain(view, move.cards if isinstance(move, Pass) else (move.card,))


def explain(view: View, cards: Hand, *, for_slam: bool = False) -> Hint:
    name, details = ("slam", {}) if for_slam else reasons.find(view, cards)
    return Hint(cards, f"coach.{name}", details)
