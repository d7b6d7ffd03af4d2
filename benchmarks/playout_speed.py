"""Whole random playouts a second on one core: the kernel beside OpenSpiel's C++, in one run.

    python benchmarks/playout_speed.py [--json]

Both play to the last card from the opening lead. OpenSpiel's `RandomRolloutEvaluator` is timed
through an `MCTSBot` with few simulations of many rollouts, so that its tree costs next to nothing.
"""

import argparse
import json
import time
from random import Random

import numpy as np
import pyspiel
from opponents import open_spiel_hearts

from kortbord import spardame
from kortbord.bots.kernel import board as b
from kortbord.bots.kernel.compiler import numba
from kortbord.bots.kernel.encoding import bits, new_board, new_rng

DEALS = 20
SIMULATIONS, ROLLOUTS = 10, 500


@numba.njit
def play_out(start, playouts, rng):
    board, total = np.empty(b.SIZE, np.int64), 0
    for _ in range(playouts):
        b.copy(start, board)
        while board[b.GONE] != b.DECK:
            b.play(board, b.any_card(rng, b.legal(board, board[b.HANDS + board[b.TURN]])))
        total += b.points(board, 0)
    return total


def time_kernel(source):
    round_ = spardame.deal(spardame.Rules(passing="none"), source)
    board, rng = new_board(round_.rules, round_.dealer, 0), new_rng(source)
    board[b.HANDS : b.HANDS + 4] = [bits(hand) for hand in round_.hands]
    b.exchange(board)
    b.play(board, round_.rules.opening_card.order)
    play_out(board, 1, rng)
    start = time.thread_time()
    play_out(board, SIMULATIONS * ROLLOUTS, rng)
    return time.thread_time() - start


def time_open_spiel(source):
    game = open_spiel_hearts()
    state = game.new_initial_state()
    state.apply_action(1)  # The pass goes left.
    for _ in range(52 + 12 + 1):
        state.apply_action(source.choice(state.legal_actions()))
    if len(state.legal_actions()) == 1:  # The bot would not search.
        return time_open_spiel(source)
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, SIMULATIONS, 1000, False, 1, False)
    start = time.thread_time()
    root = bot.mcts_search(state)
    assert root.explore_count == SIMULATIONS
    return time.thread_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--json", action="store_true")
    as_json, source = parser.parse_args().json, Random(1)
    pairs = [(time_kernel(source), time_open_spiel(source)) for _ in range(DEALS)]
    ours, theirs = DEALS * SIMULATIONS * ROLLOUTS / np.sum(pairs, axis=0)
    figures = {"kernel": round(ours), "open_spiel": round(theirs), "ratio": round(ours / theirs, 1)}
    lines = (f"{name:10} {value}" for name, value in figures.items())
    print(json.dumps(figures) if as_json else "\n".join(lines))


if __name__ == "__main__":
    main()
