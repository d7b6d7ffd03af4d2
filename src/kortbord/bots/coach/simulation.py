"""Plays every option out in the same sampled deals, a batch at a time.

Unlike the expert's search it drops no option, so a bad card is measured as well as a good one.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random

import numpy as np

from kortbord.bots import search, sensible
from kortbord.bots.coach import alternatives
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.forecast import Forecast, Playouts
from kortbord.bots.kernel import policy
from kortbord.bots.kernel.compiler import COMPILED
from kortbord.bots.kernel.encoding import bits, cards_of
from kortbord.bots.kernel.position import Outcomes, Plan, Position
from kortbord.bots.kernel.primitives import Ints
from kortbord.cards import Card, Hand, sort_cards
from kortbord.game import Standing
from kortbord.spardame import View
from kortbord.spardame.rules import QUEEN

_BATCHES = 16 if COMPILED else 6
_WORLDS = {"pass": 128, "play": 64} if COMPILED else {"pass": 2, "play": 2}
"""In each batch."""
_BEST_PASSES = 5


class Simulation:
    def __init__(
        self, view: View, standing: Standing | None, chosen: Hand, every_card: bool, effort: float
    ) -> None:
        self.view, self.standing, self.chosen = view, standing, chosen
        self.known = Deduction(view)
        self.choice = search.choose(view, standing, Random(0), effort)
        # The choice was picked for looking best, so it is measured on fresh deals to avoid bias.
        self._position = Position(view, Random(1))
        proposed = search.propose(self._position, standing)
        self.proposed = list(dict.fromkeys(cards_of(cards) for cards, _ in proposed))
        """The options that the expert would consider. `sensible` has all that may be advised."""
        self._players = [policy.CAREFUL]
        if view.phase == "pass":
            self.sensible = self.proposed = self.proposed[:_BEST_PASSES]
            self._representatives = {cards: cards for cards in self._passes(every_card)}
        else:
            others = ((card,) for card in sensible.plays(self.known, standing))
            self.sensible = list(dict.fromkeys((*self.proposed, *others)))
            self._representatives = dict(self._plays())
            if any(player == policy.SHOOTER for _, player in proposed):
                self._players.append(policy.SHOOTER)
        tried = dict.fromkeys(self._representatives.values())
        self._plans: list[Plan] = [(bits(cards), how) for cards in tried for how in self._players]
        self._batches = max(2, math.ceil(effort * _BATCHES))
        self._played: list[tuple[Ints, Outcomes]] = []

    def step(self) -> bool:
        """Play out one more batch. False if there were no more."""
        if len(self._played) == self._batches:
            return False
        boards = self._position.sample(_WORLDS[self.view.phase], search.SWAPS)
        self._played.append((boards, self._position.try_plans(boards, self._plans)))
        return True

    def forecasts(self) -> dict[Hand, Forecast]:
        """Each option is measured as a slam attempt if that scores better than careful play."""
        boards, outcomes = zip(*self._played, strict=True)
        playouts = Playouts(
            self.known,
            self.standing,
            np.array(boards),
            np.array([batch.points for batch in outcomes]),
            np.array([batch.taken for batch in outcomes]),
        )
        found = {}
        for cards, tried in self._representatives.items():
            plans = [self._plans.index((bits(tried), player)) for player in self._players]
            found[cards] = playouts.forecast(min(plans, key=playouts.cost), cards, tried)
        return found

    def are_equal(self, first: Hand, second: Hand) -> bool:
        return self._representatives[first] == self._representatives[second]

    def _plays(self) -> Iterator[tuple[Hand, Hand]]:
        """Each card, and the one that is played out for it and its equals."""
        points = self.view.rules.points
        for run in sensible.equals(self.known, self.view.playable):
            for card in run:
                alike = [other for other in run if points(other) == points(card)]
                # The playouts' players fear a spade above the queen even while they hold her.
                yield (card,), (alike[-1] if alike[0] < QUEEN < alike[-1] else alike[0],)

    def _passes(self, every_card: bool) -> list[Hand]:
        view = self.view
        passes = [self.choice.cards, *self.proposed, *alternatives.tempting(view, self.standing)]
        if every_card:
            left = [card for card in view.playable if not any(card in cards for cards in passes)]
            passes += map(self._pass_with, left)
        return [*passes, self.chosen] if self.chosen else passes

    def _pass_with(self, card: Card) -> Hand:
        """The expert's pass, with this card for the one that the policy would miss least."""
        ratings = self._position.ratings(policy.CAREFUL, bits([card]))
        _, *kept = sorted(self.choice.cards, key=lambda other: ratings[bits([other])])
        return sort_cards((card, *kept))
