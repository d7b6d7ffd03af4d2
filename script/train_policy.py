"""Learn the expert's policy from nothing, by self-play. It needs Numba, and one core.

    python script/train_policy.py [--checkpoint FILE]

The careful player learns alone at first, at tables of every size and with the house rules that
change how to play. Then tables with a slam join in, where the shooter and the wary player learn
against each other. No other bot takes part in that. Last, the plain player learns to imitate
`normal`, so that the expert can predict players of that kind, and other networks learn what hands
look like after a pass.
"""

import argparse
import math
import pickle
import sys
from fractions import Fraction
from pathlib import Path
from random import Random

import critic
import numpy as np
import pass_reading
import self_play

from kortbord import bots, spardame
from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import encoding, layout, passes, policy, weights
from kortbord.bots.kernel import features as f
from kortbord.bots.kernel.primitives import highest
from kortbord.spardame import Rules

TABLES = 10_000
"""Rounds between changes of the learning rates."""
ACTOR_RATE, CRITIC_RATE, PLAIN_RATE, READER_RATE = 0.026, 0.004, 0.012, 0.012
RARE = 0.01
"""A row that is changed more often than this, in a round, learns more slowly."""
ENTROPY = (4.0, 1.0)
"""How many points one nat of randomness is worth, at first and at last."""
TRACE = (0.65, 0.8)
"""At first and at last; `self_play.learn` explains it."""
SLAMS_BEGIN = Fraction(15, 100)
"""How far the schedules have come when the careful player is no longer alone."""
SLAM_SHARE = 0.25
RASH_SHARE = (1.0, 0.15)
"""The share of the slam tables that have a rash seat, at first and at last."""
PLAIN_EPOCHS = 5
STEPS_A_CHECKPOINT = 10
COMMON = (layout.HAND, layout.TURN, layout.RANK, layout.ROLE)


class Networks:
    """Weights in training. Rare rows take larger steps than common ones, as in AdaGrad."""

    def __init__(self, number, rows, noise, common=COMMON):
        self.rows = rows
        self.weights = weights.zeros(number * rows, np.float32)
        self.visits = np.zeros(number * rows, np.float32)
        self.usage = np.zeros(number * rows, np.float32)
        # Noise in a few common features sets the hidden units apart. The rest start at zero.
        for first, *ranges in common:
            part = self.weights.reshape(number, rows, -1)[:, first : first + np.prod(ranges)]
            part[:] = noise.normal(0, 0.1, part.shape)

    def net(self, rate):
        """The arrays that one batch of rounds learns with."""
        self.usage = np.maximum(0.9 * self.usage, self.visits / TABLES)
        self.visits[:] = 0
        rates = rate * np.sqrt(RARE / np.maximum(self.usage, RARE))
        return self.weights, rates.astype(np.float32), self.visits

    def copy(self, source, target, number):
        for array in (self.weights, self.visits, self.usage):
            networks = array.reshape(-1, self.rows, *array.shape[1:])
            networks[target : target + number] = networks[source : source + number]

    def __setstate__(self, state):
        vars(self).update(state, weights=weights.zeros(len(state["weights"]), np.float32))
        self.weights[:] = state["weights"]


def draw_rules(source, *, slam):
    options = {
        "players": source.choices((3, 4, 5), (22, 63, 15))[0],
        "passing": source.choices(("left", "right", "rotate"), (3, 1, 6) if slam else (7, 1, 2))[0],
        "queen_passable": source.random() > 0.1,
        "clean_first_trick": source.random() < (0.6 if slam else 0.05),
        "hearts_must_break": source.random() > 0.05,
        "scoring": "hearts" if source.random() < (0.7 if slam else 0.05) else "spardame",
        "diamond_jack": source.random() < 0.15,
        "slam": "others" if slam else "off",
    }
    if source.random() < 0.05:
        options.update(pass_count=source.randint(1, 5), opening="left_of_dealer")
    return Rules(**options)


def draw_tables(source, slam_share):
    """Those with a slam come last, so that fewer networks are in the processor's cache at once."""
    rules = (draw_rules(source, slam=at >= TABLES * (1 - slam_share)) for at in range(TABLES))
    return np.array([encoding.new_board(table, 0, source.randrange(60)) for table in rules])


def between(ends, done):
    return ends[0] * (ends[1] / ends[0]) ** done


class Training:
    """All that must be kept to go on from where a run stopped."""

    def __init__(self, seed):
        source, noise = Random(seed), np.random.default_rng(seed)
        self.actor = Networks(policy.NETWORKS, layout.ROWS, noise)
        self.critic = Networks(critic.NETWORKS, critic.ROWS, noise)
        self.tables = (draw_tables(source, 0), draw_tables(source, SLAM_SHARE))
        self.rng = encoding.new_rng(source)
        self.step = 0

    def advance(self, first_slams, steps):
        if self.step < first_slams:
            done = float(SLAMS_BEGIN * self.step / first_slams)
        else:
            done = float(1 - (1 - SLAMS_BEGIN) * (steps - self.step) / (steps - first_slams))
        if self.step == first_slams:
            self.actor.copy(policy.CAREFUL, policy.WARY, 4)
            self.critic.copy(policy.CAREFUL // 2, policy.WARY // 2, 2)
        # The first batch of each kind is gentle, since it is not yet known which rows are common.
        pace = 0.1 if self.step in (0, first_slams) else 1 - done
        error, slams = self_play.learn(
            self.actor.net(ACTOR_RATE * pace),
            self.critic.net(CRITIC_RATE * pace),
            self.tables[self.step >= first_slams],
            self.rng,
            between(ENTROPY, done) / self_play.POINTS,
            between(TRACE, done),
            between(RASH_SHARE, done),
        )
        self.step += 1
        return f"{done:4.0%}: the critic is off by {error**0.5:.3f}; {slams} slams"


def watch_normal(source):
    """Yield the board and the choice, as `self_play` notes them, for a round between `normal`s."""
    bot, rules = bots.make("normal"), draw_rules(source, slam=source.random() < SLAM_SHARE)
    round_ = spardame.deal(rules, source, number=source.randrange(60))
    board = encoding.new_board(rules, round_.dealer, round_.number)
    while not round_.is_settled:
        seat = min(round_.to_act)
        view = round_.view(seat)
        move, hand, cards = bot.choose(view), encoding.bits(view.hand), encoding.bits(view.playable)
        if view.phase == "pass":
            for card in source.sample(move.cards, len(move.cards)):
                left = ~board[b.PASSED + seat]
                choice = (seat, hand & left, f.PASSING, cards & left, card.order, policy.PLAIN)
                yield board.copy(), choice
                board[b.PASSED + seat] |= 1 << card.order
        else:
            board[b.TURN] = seat
            cards = b.distinct(board, cards)
            if cards & (cards - 1):
                chosen = highest(cards & (2 << move.card.order) - 1)
                kind = policy.kind_of_play(board, cards)
                yield board.copy(), (seat, hand, kind, cards, chosen, policy.PLAIN)
            b.play(board, move.card.order)
        round_ = round_.apply(seat, move)


def train_plain(actor, rounds, seed):
    source, shuffler = Random(seed), np.random.default_rng(seed)
    seen = (choice for _ in range(rounds) for choice in watch_normal(source))
    boards, choices = map(np.array, zip(*seen, strict=True))
    for epoch in range(PLAIN_EPOCHS):
        net = actor.net(PLAIN_RATE * (1 - epoch / PLAIN_EPOCHS if epoch else 0.2))
        agreed = self_play.imitate(net, boards, choices, shuffler.permutation(len(boards)))
        print(f"the plain player agrees with {agreed:.1%} of the choices", file=sys.stderr)


def train_reader(actor, deals, seed):
    source, noise = Random(seed), np.random.default_rng(seed)
    common = (layout.TABLE, layout.GUARDS, layout.SHAPE)
    reader = Networks(passes.NETWORKS, passes.ROWS, noise, common)
    tables, rng = draw_tables(source, SLAM_SHARE), encoding.new_rng(source)
    steps = math.ceil(deals / TABLES)
    for step in range(steps):
        net = reader.net(READER_RATE * (1 - step / steps if step else 0.1))
        loss = pass_reading.learn(net, actor.weights, tables, rng)
    print(f"the reader of passes has a loss of {loss:.3f}", file=sys.stderr)
    return reader


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--alone", type=int, default=1_600_000, help="rounds before the slam joins in"
    )
    parser.add_argument("--mixed", type=int, default=6_000_000, help="rounds after that")
    parser.add_argument("--watched", type=int, default=10_000, help="rounds of `normal` to imitate")
    parser.add_argument("--passes", type=int, default=4_000_000, help="deals to learn passes from")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=weights.PATH)
    parser.add_argument("--checkpoint", type=Path, help="to save to, and go on from if it exists")
    given = parser.parse_args()
    sizes = {name: vars(given)[name] for name in ("seed", "alone", "mixed", "watched")}
    if given.checkpoint and given.checkpoint.exists():
        begun_with, training = pickle.loads(given.checkpoint.read_bytes())
        if begun_with != sizes:
            parser.error(f"the checkpoint is from another run: {begun_with}")
    else:
        training = Training(given.seed)
    first_slams = math.ceil(given.alone / TABLES)
    steps = first_slams + math.ceil(given.mixed / TABLES)
    while training.step < steps:
        progress = training.advance(first_slams, steps)
        if training.step % STEPS_A_CHECKPOINT == 0:
            print(progress, file=sys.stderr)
            if given.checkpoint:
                unfinished = given.checkpoint.with_suffix(".part")
                unfinished.write_bytes(pickle.dumps((sizes, training)))
                unfinished.replace(given.checkpoint)
    train_plain(training.actor, given.watched, given.seed)
    reader = train_reader(training.actor, given.passes, given.seed)
    learnt = np.vstack((training.actor.weights, reader.weights))
    weights.save(learnt, given.output, sizes | {"passes": given.passes})


if __name__ == "__main__":
    main()
