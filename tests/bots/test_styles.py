"""The expert tells how the others play, and neither reads nor expects too much of a weak player."""

from random import Random

import numpy as np
import pytest

from kortbord import bots, spardame
from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import policy, styles
from kortbord.bots.kernel.encoding import bits, new_rng
from kortbord.bots.kernel.position import Position
from kortbord.bots.search import SWAPS
from tests.bots.helpers import LITTLE, turns, view_to_act


def half_played(level, rounds):
    """Rounds between bots of one level, after six tricks."""
    for seed in range(rounds):
        played = turns(
            spardame.deal(spardame.Rules(), Random(seed)), bots.make(level, seed, effort=LITTLE)
        )
        yield next(round_ for round_, seat, _ in played if len(round_.view(seat).tricks) == 6)


def holdings(hands):
    return np.asarray(hands)[..., None] >> np.arange(52) & 1


@pytest.mark.parametrize(
    ("level", "style"),
    [("expert", styles.KEEN), ("normal", styles.PLAIN), ("random", styles.CARELESS)],
)
def test_each_kind_of_player_is_known_by_its_plays(level, style):
    shares = []
    for round_ in half_played(level, 12):
        worlds = Position(round_.view(0), Random(1)).sample(100, SWAPS)
        shares.append(np.mean(worlds[:, b.STYLES + 1 : b.STYLES + 4] == style))
    assert np.mean(shares) > 0.6


@pytest.mark.parametrize(("level", "most"), [("normal", 0.9), ("easy", 1.05), ("random", 1.05)])
def test_guessing_the_hands_helps_or_at_least_does_no_harm(level, most):
    errors = {0: 0, SWAPS: 0}
    for round_ in half_played(level, 30):
        truth = holdings([bits(round_.view(seat).hand) for seat in range(4)])
        for swaps in errors:
            worlds = Position(round_.view(0), Random(1)).sample(300, swaps)
            guess = holdings(worlds[:, b.HANDS : b.HANDS + 4]).mean(axis=0)
            errors[swaps] += np.square(guess - truth).sum()
    assert errors[SWAPS] < most * errors[0]


def test_styles_are_drawn_by_their_shares():
    rng = new_rng(Random(1))
    drawn = [styles.draw(styles.IN_ANY_COMPANY, rng) for _ in range(5000)]
    assert np.bincount(drawn) / len(drawn) == pytest.approx(styles.IN_ANY_COMPANY, abs=0.02)


@pytest.mark.parametrize(("style", "slips"), [(styles.KEEN, False), (styles.LOOSE, True)])
def test_only_a_weak_player_slips_in_a_playout_and_all_plans_meet_the_same_luck(style, slips):
    view = view_to_act(spardame.deal(spardame.Rules(passing="none"), Random(1)))
    position = Position(view, Random(1))
    worlds = position.sample(20, 0)
    worlds[:, : b.STYLES] = worlds[0, : b.STYLES]
    worlds[:, b.STYLES : b.STYLES + 4] = style
    points = position.try_plans(worlds, [(bits(view.playable[:1]), policy.CAREFUL)] * 2).points
    assert (points != points[0]).any() == slips
    np.testing.assert_equal(points[:, 0], points[:, 1])
