"""The players that the expert is measured against. They stay as they are, so that figures compare.

All three pass as the rule-of-thumb player does.
"""

from random import Random

import numpy as np
import rule_of_thumb

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel.compiler import numba
from kortbord.bots.kernel.encoding import bits, cards_of
from kortbord.bots.kernel.position import Position
from kortbord.cards import DECK, RANKS, SUITS
from kortbord.spardame import Pass, Play


class RuleOfThumb:
    def __init__(self, seed):
        self.rng = Random(seed)

    def choose(self, view, standing=None):
        if view.phase == "play" and len(view.playable) == 1:
            return Play(view.playable[0])
        position = Position(view, self.rng)
        if view.phase == "pass":
            return Pass(cards_of(rule_of_thumb.choose_pass(position.board, bits(view.hand))))
        return Play(self.play(view, position))

    def play(self, view, position):
        return DECK[rule_of_thumb.choose_play(position.board, bits(view.hand))]


class FlatMonteCarlo(RuleOfThumb):
    """Tries each card in 1,000 worlds that fit the rules, with rule-of-thumb playouts."""

    def play(self, view, position):
        worlds = position.sample(1000, swaps=0)
        return min(view.playable, key=lambda card: _points_after(worlds, card.order))


@numba.njit
def _points_after(worlds, card):
    board, total = np.empty(b.SIZE, np.int64), 0
    for world in worlds:
        b.copy(world, board)
        b.play(board, card)
        while not b.is_settled(board):
            b.play(board, rule_of_thumb.choose_play(board, board[b.HANDS + board[b.TURN]]))
        total += b.points(board, world[b.TURN])
    return total


class Ismcts(RuleOfThumb):
    """OpenSpiel's C++ `ISMCTSBot` with 1,000 simulations, for four players and a pass to the left.

    It plays its most visited card, where the default would draw one by its share of the visits.
    It aims at the international count, with a slam. It crashes when it is asked to pass.
    """

    def play(self, view, position):
        import pyspiel

        seed = self.rng.getrandbits(31)
        bot = pyspiel.ISMCTSBot(
            seed=seed,
            evaluator=pyspiel.RandomRolloutEvaluator(1, seed),
            uct_c=10,
            max_simulations=1000,
            final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
            allow_inconsistent_action_sets=True,
        )
        # It needs a whole state, but deals the hidden cards anew for each simulation.
        action = bot.step(_open_spiel_state(view, position.sample(1, swaps=0)[0]))
        return next(card for card in view.playable if _action(card) == action)


def open_spiel_hearts():
    import pyspiel

    return pyspiel.load_game("hearts", {"no_pts_on_first_trick": False, "qs_breaks_hearts": False})


def _action(card):
    return RANKS.index(card.rank) * len(SUITS) + SUITS.index(card.suit)


def _open_spiel_state(view, world):
    held = [set(cards_of(world[b.HANDS + seat])) for seat in range(4)]
    passed = [cards_of(world[b.PASSED + seat]) for seat in range(4)]
    for trick in (*view.tricks, view.trick):
        for seat, card in trick.plays:
            held[seat].add(card)
    dealt = [sorted(held[seat] - set(passed[seat - 1]) | set(passed[seat])) for seat in range(4)]
    state = open_spiel_hearts().new_initial_state()
    state.apply_action(1)  # The pass goes left.
    for cards in (*zip(*dealt, strict=True), *passed, view.played):
        for card in cards:
            state.apply_action(_action(card))
    return state
