"""One bot against a table of another kind, on duplicate deals, with its thinking time.

python benchmarks/bot_strength.py expert rule-of-thumb --rounds 3000 [--players 3] [--json]
"""

import argparse
import json
import math
import statistics
import sys
import time
from random import Random

import opponents

from kortbord import bots, spardame
from kortbord.simulate import simulate

BLOCK = 120
"""Rounds between reports of the figures so far. It makes whole deals at any table."""
YARDSTICKS = {
    "rule-of-thumb": opponents.RuleOfThumb,
    "flat-monte-carlo": opponents.FlatMonteCarlo,
    "ismcts": opponents.Ismcts,
}


class Timed:
    """Notes the CPU time of each choice that is not forced."""

    def __init__(self, bot, seconds):
        self.bot, self.seconds = bot, seconds

    def choose(self, view, standing=None):
        start = time.thread_time()
        move = self.bot.choose(view, standing)
        if len(view.playable) > 1:
            self.seconds.append(time.thread_time() - start)
        return move


def measure(name, against, rules, rounds, seed, effort):
    def make(seed):
        return (
            YARDSTICKS[name](seed) if name in YARDSTICKS else bots.make(name, seed, effort=effort)
        )

    make(0).choose(spardame.deal(rules, Random(0)).view(0))  # Loading is not thinking.
    seconds = []
    table = [lambda seed: Timed(make(seed), seconds)]
    table += [YARDSTICKS.get(against, against)] * (rules.players - 1)
    blocks = []
    for block in range(math.ceil(rounds / BLOCK)):
        blocks.append(simulate(rules, table, rounds=BLOCK, seed=1000 * seed + block).seats)
        figures = {
            "bot": name,
            "against": against,
            "players": rules.players,
            "rounds": len(blocks) * BLOCK,
            "mean": round(statistics.mean(seats[0].mean for seats in blocks), 2),
            "ci95": round(math.hypot(*(seats[0].ci95 for seats in blocks)) / len(blocks), 2),
            "par": round(statistics.mean(seat.mean for seats in blocks for seat in seats), 2),
            "median_ms": round(1000 * statistics.median(seconds), 1),
            "worst_ms": round(1000 * max(seconds), 1),
        }
        print(json.dumps(figures), file=sys.stderr)
    return figures


def main():
    names = (*bots.LEVELS, *YARDSTICKS)
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bot", choices=names)
    parser.add_argument("against", choices=names)
    parser.add_argument("--players", type=int, choices=(3, 4, 5), default=4)
    parser.add_argument("--preset", choices=spardame.PRESETS, default="spardame")
    parser.add_argument("--rounds", type=int, default=1080, help=f"rounded up to blocks of {BLOCK}")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--effort", type=float, default=1, help="for an expert that is measured")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    names = {given.bot, given.against}
    if given.preset != "spardame" and names & set(YARDSTICKS):
        parser.error("the frozen players know only the default rules")
    if given.rounds < 1:
        parser.error("there must be at least one round")
    if given.players != 4 and "ismcts" in names:
        parser.error("OpenSpiel's hearts has four players")
    rules = spardame.Rules(players=given.players, **spardame.PRESETS[given.preset])
    figures = measure(given.bot, given.against, rules, given.rounds, given.seed, given.effort)
    lines = (f"{name:10} {value}" for name, value in figures.items())
    print(json.dumps(figures) if given.json else "\n".join(lines))


if __name__ == "__main__":
    main()
