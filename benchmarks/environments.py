"""Steps a second of Kortbord's PettingZoo environments, beside PettingZoo's own card games.

The peers need `pip install rlcard pygame-ce`; without them only ours are measured.
"""

import argparse
import json
import sys
import time
from importlib import import_module
from random import Random

import numpy as np

from kortbord import env

PEERS = ("leduc_holdem_v4", "texas_holdem_v4", "texas_holdem_no_limit_v6")
SLICES = 5


def play(game, seconds, rng):
    """Random legal play, with an observation before every step and resets included."""
    steps, start = 0, time.process_time()
    while (elapsed := time.process_time() - start) < seconds:
        game.reset()
        for _ in game.agent_iter():
            observation, _, terminated, truncated, _ = game.last()
            if terminated or truncated:
                game.step(None)
            else:
                game.step(rng.choice(np.flatnonzero(observation["action_mask"])))
                steps += 1
    return steps / elapsed


def environments():
    games = {name: env.make(name) for name in ("spardame", "svarteper")}
    for name in PEERS:
        try:
            games[name] = import_module(f"pettingzoo.classic.{name}").env()
        except ImportError as error:
            print(f"{name} is left out: {error}", file=sys.stderr)
    return games


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="CPU time for each environment")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    games, rng = environments(), Random(1)
    rates = {name: [] for name in games}
    # In turns, so that a change in the machine's load falls on all alike.
    for _ in range(SLICES):
        for name, game in games.items():
            rates[name].append(play(game, arguments.seconds / SLICES, rng))
    medians = {name: round(np.median(found)) for name, found in rates.items()}
    if arguments.json:
        print(json.dumps({"steps_per_second": medians}))
    else:
        for name, rate in medians.items():
            print(f"{name:26}{rate:>8,} steps a second")


if __name__ == "__main__":
    main()
