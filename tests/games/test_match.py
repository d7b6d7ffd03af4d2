from random import Random

import pytest

from kortbord import IllegalMoveError, Match, spardame, svarteper
from tests.games.helpers import play_match


def standing(totals, **options):
    return spardame.Rules(**options).standing().after(totals)


def test_a_total_on_the_limit_ends_the_match_with_a_shared_win():
    assert standing((120, 120, 220, 500)).winners == (0, 1)
    assert not standing((120, 120, 220, 490)).is_over


def test_play_goes_on_when_the_limit_must_be_passed():
    assert standing((120, 120, 220, 500), limit_ends="passed").winners == ()
    assert standing((120, 110, 220, 510), limit_ends="passed").winners == (1,)


def test_a_set_number_of_rounds_ignores_the_limit():
    assert not standing((0, 0, 0, 900), rounds=2).is_over
    assert standing((0, 10, 10, 220), rounds=1).winners == (0,)


def test_a_match_to_the_limit_stops_after_the_first_round_that_reaches_it():
    match = play_match(Match.start(spardame.Rules()), seed=1)
    assert match.totals == tuple(map(sum, zip(*match.rows, strict=True)))
    assert max(map(sum, zip(*match.rows[:-1], strict=True))) < 500 <= max(match.totals)
    assert match.winners == (match.totals.index(min(match.totals)),)


def test_the_deal_and_a_named_start_move_left():
    match = play_match(Match.start(svarteper.Rules(players=3, rounds=4), starter=1), seed=1)
    assert [played.start.dealer for played in match.rounds] == [2, 0, 1, 2]
    assert [played.start.starter for played in match.rounds] == [1, 2, 0, 1]
    assert sum(match.totals) == 4


def test_a_match_may_begin_anywhere_in_the_rotating_pass():
    match = play_match(Match.start(spardame.Rules(passing="rotate", rounds=3), number=2), seed=1)
    assert [played.start.view(0).pass_offset for played in match.rounds] == [2, 0, 1]


def test_a_round_that_is_over_at_the_deal_is_scored():
    match = Match.start(svarteper.Rules(players=2, rounds=2)).deal_hands(["SJ H7 D7", "C4 S4"])
    assert (match.rows, match.needs_deal) == (((1, 0),), True)


def test_many_moves_at_once_are_the_same_as_one_by_one():
    match = play_match(Match.start(spardame.Rules(rounds=1)), seed=1)
    (played,) = match.rounds
    dealt = Match.start(match.rules).deal_hands(played.start.dealt)
    assert dealt.apply_all(played.moves[:9]).apply_all(played.moves[9:]) == match
    assert [step.after for step in played.steps()][-1] == match.round


def test_refusals():
    fresh = Match.start(svarteper.Rules(players=2, rounds=2))
    between = fresh.deal_hands(["SJ", ""])
    over = between.deal_hands(["SJ", ""])
    for action, reason in (
        (lambda: fresh.apply(0, "draw 0"), "not_dealt"),
        (lambda: fresh.deal(Random(1)).deal(Random(1)), "round_in_progress"),
        (lambda: between.apply(0, "draw 0"), "round_over"),
        (lambda: over.apply(0, "draw 0"), "match_over"),
        (lambda: over.deal(Random(1)), "match_over"),
    ):
        with pytest.raises(IllegalMoveError) as caught:
            action()
        assert caught.value.reason == reason
    with pytest.raises(ValueError, match="only Svarteper has a starter"):
        Match.start(spardame.Rules(), starter=1)
