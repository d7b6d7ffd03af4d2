"""Whether the coach's odds come true, in rounds between experts.

    python benchmarks/calibration.py --deals 220 --log calibration.jsonl

In each deal a few choices are weighed while the queen is still to be taken. Cards that are not
advised are then played for real too, and the experts play on from them. With --log, each deal is
stored as it ends, and the same command goes on from where it stopped.
"""

import argparse
import json
import math
import statistics
from collections import defaultdict
from pathlib import Path
from random import Random

from kortbord import bots, spardame
from kortbord.bots.coach import weigh

QUARTERS = ("0-25%", "25-50%", "50-75%", "75-100%")
HIGH_SPADES = {"SQ", "SK", "SA"}
# Most forecasts are low. Looking oftener at the others gives every quarter enough of them, and
# since nothing but the view and the forecast decides it, it cannot make one look better.
WEIGHED = {True: 0.3, False: 0.06}
"""The share of choices that are weighed, with a high spade in the hand and without."""
PLAYED_ON = (0.25, 0.7, 1, 0.5)
"""By quarter, how often a card that is not advised is played on from."""


def quarter(chance):
    return min(int(4 * chance), 3)


def turns(round_, expert):
    while not round_.is_settled:
        view = round_.view(min(round_.to_act))
        move = expert.choose(view)
        yield round_, view, move
        round_ = round_.apply(view.seat, move)


def end_of(round_, expert):
    while not round_.is_settled:
        seat = min(round_.to_act)
        round_ = round_.apply(seat, expert.choose(round_.view(seat)))
    return round_


def to_play_on(options, made, source):
    """The expert's own move, whose end is known, and at most one other from each quarter."""
    yield from (option for option in options if option.cards == made)
    by_quarter = defaultdict(list)
    for option in options[1:]:
        if option.cards != made:
            by_quarter[quarter(option.queen)].append(option)
    for index, alike in by_quarter.items():
        if source.random() < PLAYED_ON[index]:
            yield source.choice(alike)


def play_deal(rules, seed, index):
    source = Random(f"{seed} {index}")
    expert = bots.make("expert", source.getrandbits(32))
    played = list(turns(spardame.deal(rules, source, number=index), expert))
    last, view, move = played[-1]
    real_end, forecasts = last.apply(view.seat, move), []
    for round_, view, move in played:
        is_open = len(view.playable) > 1 and "SQ" not in view.played
        if not is_open or source.random() > WEIGHED[bool(HIGH_SPADES & set(view.hand))]:
            continue
        options = weigh(view)
        made = move.cards if view.phase == "pass" else (move.card,)
        for option in to_play_on(options, made, source):
            after = round_.apply(view.seat, " ".join((view.phase, *option.cards)))
            end = real_end if option.cards == made else end_of(after, expert)
            forecasts.append(
                {
                    "advised": option is options[0],
                    "tricks": len(view.tricks),
                    "chance": option.queen,
                    "queen": "SQ" in end.taken[view.seat],
                    "expected": option.points,
                    "points": end.points[view.seat],
                }
            )
    return forecasts


def miss(deals, said, came):
    """The mean of `came` less `said`, with a 95% interval that takes each deal as one sample."""
    count = sum(map(len, deals))
    sums = [sum(one[came] - one[said] for one in deal) for deal in deals]
    mean = sum(sums) / count
    spread = sum((total - mean * len(deal)) ** 2 for total, deal in zip(sums, deals, strict=True))
    return mean, 1.96 * math.sqrt(spread) / count


def report(title, deals):
    print(f"\n{title:12} forecasts   said  happened  difference")
    for index, name in enumerate(QUARTERS):
        within = [[one for one in deal if quarter(one["chance"]) == index] for deal in deals]
        if pooled := [one for deal in within for one in deal]:
            said = statistics.mean(one["chance"] for one in pooled)
            off, margin = miss(within, "chance", "queen")
            figures = f"{said:6.1%} {said + off:9.1%} {100 * off:+6.1f} ± {100 * margin:.1f}"
            print(f"{name:12} {len(pooled):9} {figures}")
    pooled = [one for deal in deals for one in deal]
    brier = statistics.mean((one["chance"] - one["queen"]) ** 2 for one in pooled)
    rate = statistics.mean(one["queen"] for one in pooled)
    print(f"Brier score {brier:.3f}, against {rate * (1 - rate):.3f} for the base rate")
    print("Points taken less expected: {:+.1f} ± {:.1f}".format(*miss(deals, "expected", "points")))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--deals", type=int, default=220)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--preset", choices=spardame.PRESETS, default="spardame")
    parser.add_argument("--log", type=Path)
    given = parser.parse_args()
    rules, deals = spardame.Rules(**spardame.PRESETS[given.preset]), []
    if given.log and given.log.exists():
        deals = [json.loads(line) for line in given.log.read_text("utf-8").splitlines()]
    for index in range(len(deals), given.deals):
        deals.append(play_deal(rules, given.seed, index))
        if given.log:
            with given.log.open("a", encoding="utf-8") as log:
                print(json.dumps(deals[-1]), file=log)
    print(f"{len(deals)} deals")
    report("All", deals)
    for title, advised in (("Advised", True), ("Not advised", False)):
        report(title, [[one for one in deal if one["advised"] == advised] for deal in deals])


if __name__ == "__main__":
    main()
