"""The numbers: one option a card, from the view alone."""

from random import Random

import pytest

from kortbord import IllegalMoveError, bots, spardame, svarteper
from kortbord.bots import coach
from kortbord.bots.coach import hint, weigh
from kortbord.bots.coach.forecast import queen_chance
from tests.bots.helpers import (
    LITTLE,
    after,
    any_deal,
    queen_on_the_table,
    start_of,
    turns,
    view_to_act,
)


def test_what_is_certain_has_certain_numbers():
    duck, take = weigh(view_to_act(queen_on_the_table()))
    assert (duck.cards, duck.queen, take.cards, take.queen) == (("D4",), 0, ("DK",), 1)
    assert duck.points < 100 <= take.points
    assert 0 < duck.error < 5


def test_the_queens_chance_is_raised_for_a_seat_at_risk_and_keeps_the_order_of_the_cards():
    chances = [queen_chance(worlds / 1024) for worlds in range(1025)]
    assert chances == sorted(set(chances))
    assert (chances[0], chances[-1]) == (0, 1)
    assert queen_chance(1 / 3) == pytest.approx(0.39, abs=0.01)


def test_every_legal_card_is_weighed_and_the_hint_comes_first():
    for round_, seat, _ in list(turns(any_deal(3), bots.make("easy", 1)))[5::6]:
        view = round_.view(seat)
        options = weigh(view)
        assert sorted(option.cards for option in options) == [(card,) for card in view.playable]
        assert options[0].cards == hint(view).cards


def test_the_last_cards_come_to_the_points_that_are_then_taken():
    *_, (last, seat, move) = turns(any_deal(1), bots.make("easy", 1))
    (only,), end = weigh(last.view(seat)), last.apply(seat, move)
    assert (only.points, only.error) == (end.points[seat], 0)
    assert only.queen == ("SQ" in end.taken[seat])


def test_a_few_passes_are_weighed_and_asking_about_more_changes_nothing():
    view = spardame.deal(spardame.Rules(queen_passable=False), Random(1)).view(0)
    options = weigh(view)
    assert "SQ" in view.hand
    assert 2 <= len({option.cards for option in options}) == len(options) <= 8
    advice = coach.begin(view, None, view.playable[:3], every_card=True).finish()
    more = [verdict.option for verdict in advice.verdicts]
    assert more[0] == options[0]
    assert set(options) < set(more)
    assert {card for option in more for card in option.cards} == set(view.playable)


def test_the_hidden_hands_make_no_difference():
    own = "D3 D9 DT S2 S3 S4 C8 C9 CT H7 H8 H9 HT"
    one, other = (start_of([own, *rest]) for rest in (["SQ", "", ""], ["", "", "SQ DA"]))
    assert weigh(one.view(0)) == weigh(other.view(0))


def test_equal_cards_get_equal_numbers():
    view = view_to_act(after(start_of(["D7", "D2 D9 DT", "D3 D4 D5 D6 D8", "DJ DQ DK DA"]), "D7"))
    points = {option.cards[0]: option.points for option in weigh(view)}
    assert points["D9"] == points["DT"] != points["D2"]


def test_hints_are_legal_and_steady():
    for round_, seat, _ in turns(any_deal(8), bots.make("easy", 1)):
        view = round_.view(seat)
        advice = hint(view, effort=LITTLE)
        assert advice == hint(view, effort=LITTLE)
        assert set(advice.cards) <= set(view.playable)
        assert len(advice.cards) == (view.rules.pass_count if view.phase == "pass" else 1)


@pytest.mark.parametrize("ask", [hint, weigh])
def test_no_advice_out_of_turn_or_in_svarteper(ask):
    with pytest.raises(IllegalMoveError):
        ask(queen_on_the_table().view(0))
    with pytest.raises(ValueError, match="only Spardame"):
        ask(svarteper.deal(svarteper.Rules(), Random(1)).view(0))
