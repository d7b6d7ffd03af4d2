"""Learn the expert's policy from nothing, by self-play. It needs Numba, and one core.

    python script/train_policy.py

The careful player learns first, at tables of every size and with the house rules that change how
to play. Then the shooter learns to take a slam from it. No other bot takes part in that. Last,
the plain player learns to imitate `normal`, so that the expert can predict players of that kind.
"""

import argparse
import math
import sys
from pathlib import Path
from random import Random

import numpy as np
import self_play

from kortbord import bots, spardame
from kortbord.bots.kernel import board as b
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
PLAIN_SHARE, PLAIN_EPOCHS, PLAIN_RATE = 0.002, 6, 0.004


def draw_rules(source, *, slam):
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
    return Rules(**options)


def draw_table(source, *, slam):
    return encoding.new_board(draw_rules(source, slam=slam), 0, source.randrange(60))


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


def watch_normal(source):
    """Yield the board and the choice, as `self_play` notes them, for a round between `normal`s."""
    bot, rules = bots.make("normal"), draw_rules(source, slam=False)
    round_ = spardame.deal(rules, source, number=source.randrange(60))
    board = encoding.new_board(rules, round_.dealer, round_.number)
    while not round_.is_settled:
        seat = min(round_.to_act)
        view = round_.view(seat)
        move, hand, cards = bot.choose(view), encoding.bits(view.hand), encoding.bits(view.playable)
        if view.phase == "pass":
            for card in source.sample(move.cards, len(move.cards)):
                passed = board[b.PASSED + seat]
                yield board.copy(), (seat, hand & ~passed, f.PASSING, cards & ~passed, card.order)
                board[b.PASSED + seat] |= 1 << card.order
        else:
            board[b.TURN] = seat
            if len(view.playable) > 1:
                kind = policy.kind_of_play(board, cards)
                yield board.copy(), (seat, hand, kind, cards, move.card.order)
            b.play(board, move.card.order)
        round_ = round_.apply(seat, move)


def train_plain(rows, rounds, seed):
    source, shuffler = Random(seed), np.random.default_rng(seed)
    seen = (choice for _ in range(rounds) for choice in watch_normal(source))
    boards, choices = map(np.array, zip(*seen, strict=True))
    for epoch in range(PLAIN_EPOCHS):
        order, rate = shuffler.permutation(len(boards)), PLAIN_RATE * (1 - epoch / PLAIN_EPOCHS)
        agreed = self_play.imitate(rows, boards, choices, order, rate)
        print(f"the plain player agrees with {agreed:.1%} of the choices", file=sys.stderr)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=7_000_000, help="for the careful player")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=weights.PATH)
    arguments = parser.parse_args()
    source, rows = Random(arguments.seed), first_weights(arguments.seed)
    train(rows, policy.CAREFUL, arguments.rounds, source)
    train(rows, policy.SHOOTER, int(arguments.rounds * SHOOTER_SHARE), source)
    train_plain(rows, math.ceil(arguments.rounds * PLAIN_SHARE), arguments.seed)
    weights.save(rows[: self_play.CRITIC * BLOCK], arguments.output)


if __name__ == "__main__":
    main()
