"""A grade, its sentences, its number and the round's summary rest on one measure."""

from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

from kortbord import bots, record, spardame
from kortbord.bots import coach, luck, review, stakes
from kortbord.bots.coach.comparison import Comparison
from kortbord.bots.coach.forecast import Estimate
from tests.bots.helpers import any_deal, finish, queen_on_the_table, start_of, turns, view_to_act

SLAM = record.load(Path(__file__).with_name("slam-record.json")).match
NAMES = ("Ann", "Bo", "Cy", "Di")
NO_LOSS = {"equal", "close", "unsure", "as_good", "spent", "saves", "slip"}


def judged(start, moves, seat, standing, effort=1):
    return [
        review.GradedTurn(
            turn, coach.begin(turn.view, standing, turn.played, effort=effort).finish()
        )
        for turn in review.turns_of(start, moves, seat)
    ]


@pytest.fixture(scope="module")
def anns_choices():
    (played,) = SLAM.finished
    choices = judged(played.start, played.moves, 0, SLAM.rules.standing())
    return {len(one.turn.view.tricks) + 1: one for one in choices}


def test_letting_a_slam_through_is_a_mistake_and_is_called_that(anns_choices):
    seventh = anns_choices[7]
    stop, duck = seventh.advice.verdicts
    assert (stop.option.cards, duck.option.cards, duck.grade) == (("HJ",), ("H2",), "mistake")
    assert duck.cost == pytest.approx(duck.option.points - stop.option.points, abs=0.5)
    assert duck.why.text("en", NAMES) == (
        "Play the jack of hearts. With the two, Bo can make a slam. The jack stops it."
    )
    assert duck.why.idea("nb", NAMES).startswith("Spiller du toeren, kan Bo ta slem.")
    assert f"costs about {duck.cost} points more" in duck.why.odds()


def test_a_slam_on_its_way_is_named_whichever_card_is_asked_about(anns_choices):
    assert {6, 7, 8, 10, 11, 12} <= set(anns_choices)
    for trick in (6, 7, 8, 10, 11, 12):
        advice = anns_choices[trick].advice
        quick = coach.hint(anns_choices[trick].turn.view, effort=0)
        for hint in (*(one.why for one in advice.verdicts), *([quick] if trick > 7 else [])):
            idea = hint.idea("en", NAMES)
            assert "Bo" in idea
            assert "slam" in idea


def test_the_slam_is_not_put_down_to_bad_luck():
    (played,) = SLAM.finished
    average, hand, play = review.breakdown(played.start, SLAM.rows[0], 0)
    assert (average, average + hand + play) == (155, 140)
    assert hand < 0


@pytest.mark.parametrize("seed", range(8))
def test_grades_sentences_numbers_and_the_summary_agree(seed):
    """Every other round has a slam, and the last four come late in a match."""
    rng, dealt = Random(seed), any_deal(seed)
    rules = replace(dealt.rules, slam=("off", "others", "off", "subtract")[seed % 4], rounds=None)
    start, size = spardame.deal(rules, rng), stakes.point_size(rules)
    totals = tuple(rng.randrange(rules.limit) for _ in start.hands)
    standing = replace(rules.standing(), totals=totals) if seed >= 4 else None
    moves = [turn[1:] for turn in turns(start, bots.make("random", seed))]
    choices = judged(start, moves, 0, standing, effort=0.25)
    whole = stakes.whole_round(rules) * size + 0.05
    costs = []
    for advice in (one.advice for one in choices):
        assert [one.cost for one in advice.verdicts] == sorted(one.cost for one in advice.verdicts)
        for verdict in advice.verdicts[1:]:
            cost, why = verdict.cost, verdict.why
            costs.append(cost)
            faults = {"mistake": cost >= 11.5 * size, "doubtful": cost >= 3.5 * size}
            fault = next((grade for grade, holds in faults.items() if holds), None)
            assert verdict.grade in ((fault,) if fault else ("fine",) if cost else ("fine", "best"))
            assert why.numbers[0].details.get("count", 0) == cost <= whole
            assert (cost == 0) == any(key.split(".")[-1] in NO_LOSS for key, _ in why.sentences)
            if cost and rules.slam == "off" and why.numbers[0].key.endswith(".cost"):
                more = verdict.option.points - advice.verdicts[0].option.points
                assert cost == pytest.approx(min(more, whole), abs=size)
    assert max(costs) > 0
    paid = sum(one.verdict.cost for one in choices)
    assert review.points_lost(choices) == pytest.approx(min(paid, whole), abs=0.1)


@pytest.mark.parametrize(("scoring", "points"), [("spardame", 240), ("hearts", 26)])
def test_a_whole_round_is_what_the_point_cards_count(scoring, points):
    rules = spardame.Rules(scoring=scoring)
    assert stakes.whole_round(rules) * stakes.point_size(rules) == pytest.approx(points)


@pytest.mark.parametrize(("slam", "costs"), [("others", (-120, 240)), ("subtract", (-240, 120))])
def test_a_slam_counts_as_written_down_or_else_by_the_tables_mean(slam, costs):
    assert stakes.slams(spardame.Rules(slam=slam)) == costs


def test_a_difference_that_may_be_noise_is_no_fault_and_costs_nothing(monkeypatch):
    monkeypatch.setattr(Comparison, "loss", Estimate(mean=30, error=15))
    verdict = coach.begin(view_to_act(queen_on_the_table()), None).finish().verdict_on(("DK",))
    assert (verdict.grade, verdict.cost, verdict.why.reason) == ("fine", 0, "coach.play.unsure")


@pytest.mark.parametrize("options", [{}, {"passing": "none", "opening": "left_of_dealer"}])
def test_luck_averages_nothing(options, monkeypatch):
    monkeypatch.setattr(luck, "_DEALS", 32)
    deals = [spardame.deal(spardame.Rules(**options), Random(seed)) for seed in range(50)]
    hands = [luck.of_hand(deal.view(seat)) for deal in deals for seat in range(4)]
    assert abs(sum(hands) / len(hands)) < 5
    assert 80 <= sum(one < 0 for one in hands) <= 120


def test_luck_needs_no_part_of_numpy_that_the_pocket_edition_leaves_out(monkeypatch):
    monkeypatch.setattr(np, "random", None)
    assert abs(luck.of_hand(any_deal(0).view(0))) < 240


def test_low_cards_are_good_luck_and_a_bare_queen_is_bad():
    low = "C2 C3 C4 D2 D3 D4 H2 H3 H4 S2 S3 S4 S5"
    high = "CQ CK CA C5 DQ DK DA D5 HQ HK HA H5 SQ"
    start = start_of([low, high, "", ""])
    assert luck.of_hand(start.view(0)) < -40 < 40 < luck.of_hand(start.view(1))


@pytest.mark.parametrize("seed", range(6))
def test_the_summary_adds_up_and_weak_opponents_are_not_luck(seed, monkeypatch):
    monkeypatch.setattr(luck, "_DEALS", 64)
    start = any_deal(seed)
    ends = [finish(start, bots.make(level, seed)).points for level in ("random", "normal")]
    accounts = [review.breakdown(start, points, 0) for points in ends]
    assert accounts[0].luck == accounts[1].luck
    for points, parts in zip(ends, accounts, strict=True):
        assert sum(parts) == pytest.approx(points[0])
        assert max(map(abs, parts)) <= stakes.whole_round(start.rules) * stakes.point_size(
            start.rules
        )
