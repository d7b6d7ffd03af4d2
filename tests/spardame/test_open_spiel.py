"""OpenSpiel's `hearts` as an independent referee: the same turns, legal cards and scores."""

from random import Random

import pyspiel
import pytest

from kortbord.cards import RANKS, SUITS
from kortbord.spardame import Pass, Play, Rules, deal

CARDS = [suit + rank for rank in RANKS for suit in SUITS]
"""By OpenSpiel's action number."""
DIRECTIONS = {0: 0, 1: 1, 2: 2, -1: 3}


def feeding_seat_0(view):
    """The cards in an order that tends to give seat 0 a slam, so that slams are refereed too."""
    discarding = view.phase == "pass" or view.trick.suit not in (None, view.playable[0].suit)
    high_first = (view.seat == 0) != discarding
    return sorted(view.playable, key=lambda card: RANKS.index(card.rank), reverse=high_first)


def play_both(rules, number, seed):
    rng = Random(seed)
    ours = deal(rules, rng, number=number)
    theirs = pyspiel.load_game(
        "hearts",
        {
            "no_pts_on_first_trick": rules.clean_first_trick,
            "qs_breaks_hearts": rules.queen_breaks_hearts,
            "must_break_hearts": rules.hearts_must_break,
            "jd_bonus": rules.diamond_jack,
        },
    ).new_initial_state()
    theirs.apply_action(DIRECTIONS[rules.pass_offset(number)])
    for cards in zip(*ours.hands, strict=True):
        for card in cards:
            theirs.apply_action(CARDS.index(card))
    while not ours.is_over:
        seat = min(ours.to_act)
        view = ours.view(seat)
        assert theirs.current_player() == seat
        assert {CARDS[action] for action in theirs.legal_actions()} == set(view.playable)
        count = 3 if view.phase == "pass" else 1
        cards = feeding_seat_0(view)[:count] if seed % 2 else rng.sample(view.playable, count)
        for card in cards:
            theirs.apply_action(CARDS.index(card))
        ours = ours.apply(seat, Pass(cards) if view.phase == "pass" else Play(*cards))
    assert theirs.is_terminal()
    assert ours.points == tuple(26 - points for points in theirs.returns())
    return ours.points


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"clean_first_trick": True},
        {"queen_breaks_hearts": True},
        {"clean_first_trick": True, "queen_breaks_hearts": True},
        {"hearts_must_break": False},
        {"diamond_jack": True},
    ],
)
def test_four_players_agree_card_for_card(options):
    rules = Rules(scoring="hearts", passing="rotate", slam="others", **options)
    results = [play_both(rules, seed // 2, seed) for seed in range(64)]
    assert any(sum(points) > 26 for points in results), "no slam was among the rounds"
