import subprocess
import sys
from random import Random

import pytest

from kortbord import IllegalMoveError, bots, spardame, svarteper
from kortbord.simulate import simulate
from tests.bots.helpers import (
    LITTLE,
    after,
    any_deal,
    choice,
    finish,
    queen_on_the_table,
    start_of,
    turns,
)

skilled = pytest.mark.parametrize("level", ["normal", "expert"])


@pytest.mark.parametrize("level", bots.LEVELS)
def test_plays_spardame_under_any_rules(level):
    for seed in range(25):
        assert finish(any_deal(seed), bots.make(level, seed, effort=LITTLE)).is_over


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize("players", range(2, 7))
def test_plays_svarteper(level, players):
    for preset in svarteper.PRESETS.values():
        start = svarteper.deal(svarteper.Rules(players=players, **preset), Random(players))
        assert sum(finish(start, bots.make(level, 1)).points) == 1


def test_draws_from_every_position():
    view = svarteper.deal(svarteper.Rules(), Random(1)).view(0)
    bot = bots.make("normal", 1)
    positions = {bot.choose(view).position for _ in range(200)}
    assert positions == set(range(view.hand_sizes[view.source]))


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_seed_repeats(level):
    first, second = (list(turns(any_deal(3), bots.make(level, 5, effort=LITTLE))) for _ in "ab")
    assert first == second


@skilled
def test_ducks_the_queen(level):
    assert choice(level, queen_on_the_table()) == "play D4"


@skilled
def test_drops_the_queen_under_the_ace(level):
    round_ = start_of(["SA", "SK SQ C2 C3 C4 C5 D2 D3 D4 D5 H2 H3 H4", "", ""])
    assert choice(level, after(round_, "SA")) == "play SQ"


@skilled
def test_takes_the_jack_of_diamonds(level):
    last = "DJ D2 S2 S3 S4 S5 C2 C3 C4 C5 H2 H3 H4"
    round_ = start_of(["D3", "D7", "D9", last], diamond_jack=True)
    assert choice(level, after(round_, "D3 D7 D9")) == "play DJ"


def _nearly_a_slam():
    """Seat 0 has taken eleven tricks, with the queen and all but five of the hearts."""
    hands = [
        "CA CK CQ CJ CT C9 DA DK SA HA HK H5 C8",
        "C2 C3 C4 D2 D3 D4 D5 D6 S2 HQ HJ H3 S3",
        "C5 C6 C7 D7 D8 D9 DT S4 S5 HT H8 H4 S6",
        "SQ SK SJ ST S9 S8 DJ DQ S7 H7 H6 H2 H9",
    ]
    tricks = (
        "CA C2 C5 SQ CK C3 C6 SK CQ C4 C7 SJ CJ D2 D7 ST CT D3 D8 S9 C9 D4 S4 S8 "
        "DA D5 D9 DJ DK D6 DT DQ SA S2 S5 S7 HA HQ HT H7 HK HJ H8 H6"
    )
    return after(start_of(hands, slam="others", hearts_must_break=False), tricks)


@skilled
def test_stops_a_slam(level):
    assert choice(level, after(_nearly_a_slam(), "H5 H3 H4")) == "play H9"


@skilled
def test_leads_a_lone_queen(level):
    suits = [" ".join(suit + rank for rank in "23456789TJQKA") for suit in "SCDH"]
    tricks = (f"S{rank} C{rank} D{rank} H{rank}" for rank in "23456789TJKA")
    assert choice(level, after(start_of(suits), " ".join(tricks))) == "play SQ"


def test_normal_passes_bare_high_spades():
    hand = "SA SK SQ S2 C2 C3 C4 D2 D3 D4 H2 H3 HA"
    round_ = spardame.Round.from_hands(spardame.Rules(), start_of([hand, "", "", ""]).hands)
    assert choice("normal", round_) == "pass SQ SK SA"


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_the_levels_are_ordered(better, worse):
    seat = simulate(spardame.Rules(), [better, *[worse] * 3], rounds=120).seats[0]
    assert seat.mean + seat.ci95 < 60


def test_refuses_what_it_cannot_do():
    with pytest.raises(ValueError, match="random, easy, normal, expert"):
        bots.make("grandmaster")
    with pytest.raises(ValueError, match="effort must be"):
        bots.make("expert", effort=-1)
    for seat in (0, None):
        with pytest.raises(IllegalMoveError) as refusal:
            bots.make("normal").choose(queen_on_the_table().view(seat))
        assert refusal.value.reason == "not_your_turn"


def test_numpy_is_loaded_only_for_a_search():
    code = """
import random, sys
import kortbord.bots.review
from kortbord import bots, spardame, svarteper
from kortbord.bots.coach import hint
view = spardame.deal(spardame.Rules(), random.Random(1)).view(0)
bots.make("expert", effort=0).choose(view)
bots.make("expert").choose(svarteper.deal(svarteper.Rules(), random.Random(1)).view(0))
hint(view, effort=0)
print(sorted({"numpy", "numba"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
