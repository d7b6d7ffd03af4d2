"""Learn the expert's policy from nothing, by self-play. It needs Numba, and one core.

    python script/train_policy.py

The careful player learns first, at tables of every size and with the house rules that change how
to play. Then the shooter learns to take a slam from it. No other bot takes part.
"""

import argparse
import sys
from pathlib import Path
from random import Random

import numpy as np
import self_play

from kortbord.bots.kernel import encoding, policy, weights
from kortbord.bots.kernel import features as f
from kortbord.bots.kernel.primitives import BLOCK, WIDTH
from kortbord.spardame import Rules

TABLES = 10_000
"""Rounds between changes of the learning rate."""
RATE = 0.008
ENTROPY = (4.0, 1.0)
"""How many points one nat of randomness is worth, at first and at last."""
SHOOTER_SHARE = 0.1


def draw_table(source, *, slam):
    options = {
        "players": source.choices((3, 4, 5), (2, 6, 2))[0],
        "passing": source.choices(("left", "right", "rotate"), (6, 1, 3))[0],
        "queen_passable": source.random() > 0.1,
        "clean_first_trick": source.random() < 0.1,
        "hearts_must_break": source.random() > 0.05,
        "diamond_jack": source.random() < 0.15,
        "slam": "others" if slam or source.random() < 0.12 else "off",
    }
    if source.random() < 0.05:
        options.update(pass_count=source.randint(1, 5), opening="left_of_dealer")
    return encoding.new_board(Rules(**options), 0, source.randrange(60))


def first_weights(seed):
    """Noise in a few common features sets the hidden units apart. The rest start at zero."""
    noise = np.random.default_rng(seed)
    rows = weights.zeros(self_play.ALL_BLOCKS * BLOCK)
    blocks = rows.reshape(-1, BLOCK, WIDTH)
    for network in range(policy.NETWORKS):
        actor = network * f.BLOCKS
        critic = self_play.CRITIC + network * self_play.CRITIC_BLOCKS
        card = actor + f.CARD_BLOCK
        for block in (actor, actor + 1, card, card + 1, card + 3, critic, critic + 2):
            blocks[block] = noise.normal(0, 0.1, (BLOCK, WIDTH))
    return rows


def train(rows, player, rounds, source):
    tables = np.array([draw_table(source, slam=player == policy.SHOOTER) for _ in range(TABLES)])
    rng, steps = encoding.new_rng(source), max(1, rounds // TABLES)
    for step in range(steps):
        done = step / steps
        entropy = ENTROPY[0] * (ENTROPY[1] / ENTROPY[0]) ** done / self_play.POINTS
        error = self_play.learn(rows, tables, rng, player, RATE * (1 - done), entropy)
        if step % 20 == 0:
            print(f"{done:4.0%}: the critic is off by {error**0.5:.3f}", file=sys.stderr)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=7_000_000, help="for the careful player")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=weights.PATH)
    arguments = parser.parse_args()
    source, rows = Random(arguments.seed), first_weights(arguments.seed)
    train(rows, policy.CAREFUL, arguments.rounds, source)
    train(rows, policy.SHOOTER, int(arguments.rounds * SHOOTER_SHARE), source)
    weights.save(rows[: self_play.CRITIC * BLOCK], arguments.output)


if __name__ == "__main__":
    main()
