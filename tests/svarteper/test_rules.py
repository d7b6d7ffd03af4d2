from fractions import Fraction
from functools import cache
from random import Random

import numpy as np
import pytest

from kortbord import IllegalMoveError
from kortbord.svarteper import Draw, Round, Rules, deal, parse_move


def dealt(*hands, starter=None, **options):
    return Round.from_hands(Rules(len(hands), **options), hands, starter=starter)


def hands(round_):
    return [" ".join(hand) for hand in round_.hands]


@pytest.mark.parametrize(
    ("options", "size", "svartepers"),
    [
        ({}, 51, "SJ"),
        ({"deck": "one_jack"}, 49, "SJ"),
        ({"deck": "joker"}, 53, "X1"),
        ({"deck": "pictures"}, 31, "X1"),
        ({"deck": "pictures", "picture_pairs": 6, "svartepers": 3}, 15, "X1 X2 X3"),
        ({"svartepers": 3}, 53, "SJ X1 X2"),
        ({"deck": "joker", "svartepers": 2}, 54, "X1 X2"),
    ],
)
def test_the_decks(options, size, svartepers):
    rules = Rules(**options)
    assert (len(rules.cards), " ".join(rules.svarteper_cards)) == (size, svartepers)


def test_every_card_is_dealt_and_the_first_seat_gets_the_odd_one():
    assert [len(hand) for hand in deal(Rules(2), Random(1)).dealt] == [26, 25]
    assert [len(hand) for hand in deal(Rules(2), Random(1), dealer=0).dealt] == [25, 26]


@pytest.mark.parametrize(
    ("options", "given", "left"),
    [
        ({}, ["H7 S7 D7 SJ", "C7"], "S7 SJ"),
        ({"pairs": "rank"}, ["S7 H7 C7 SJ", "D7"], "C7 SJ"),
        ({"pairs": "rank"}, ["S7 H7 C7 D7 SJ", ""], "SJ"),
        ({"pairs": "rank"}, ["SJ HJ DJ", ""], "SJ"),
        ({"pairs": "rank"}, ["SJ HJ", "DJ"], "SJ HJ"),
        ({"deck": "joker"}, ["SJ CJ X1", ""], "X1"),
        ({"deck": "joker", "pairs": "rank", "svartepers": 2}, ["X1 X2 S2", "H2"], "X1 X2 S2"),
        ({"deck": "pictures"}, ["P01a P02a P01b X1", "P02b"], "P02a X1"),
    ],
)
def test_which_cards_go_down_at_the_deal(options, given, left):
    assert hands(dealt(*given, **options))[0] == left


def test_a_player_whose_last_card_is_drawn_is_out_for_good():
    round_ = dealt("SJ H7", "C4", "D7 S4").apply(0, "draw 0")
    assert (hands(round_), round_.to_act) == (["SJ H7 C4", "", "D7 S4"], {2})
    round_ = round_.apply(2, "draw 0")
    assert (round_.to_act, round_.source) == ({0}, 2)


def test_two_players_go_out_in_one_draw():
    round_ = dealt("H7", "D7", "SJ C4", "S4").apply(0, "draw 0")
    assert (hands(round_)[:2], round_.to_act) == (["", ""], {2})
    assert round_.piles[0] == ("D7", "H7")


def test_a_starter_who_is_out_at_the_deal_is_skipped():
    assert dealt("H7 D7", "SJ C4", "S4").to_act == {1}
    assert dealt("H7", "SJ D7", "", starter=2).to_act == {0}


def test_drawing_from_the_right_skips_those_who_are_out_and_the_turn_still_moves_left():
    round_ = dealt("H7 C4", "SJ S4", "D7 H2 D2", "", draw_from="right")
    assert round_.source == 2
    assert round_.apply(0, "draw 0").to_act == {1}


def test_everyone_with_a_svarteper_gets_one_mark_even_before_the_first_draw():
    round_ = dealt("SJ X1", "X2", "H7 D7", svartepers=3)
    assert (round_.is_over, round_.points) == (True, (1, 1, 0))
    assert round_.view(2).revealed == (("SJ", "X1"), ("X2",), ())


def test_anyone_may_arrange_and_nobody_else_learns_of_it():
    before = dealt("H7", "SJ D7 C4", "S4")
    after = before.apply(1, "arrange 2 0 1")
    assert (hands(after)[1], after.to_act) == ("C4 SJ D7", {0})
    assert all(after.view(seat) == before.view(seat) for seat in (0, 2, None))


def test_only_the_two_learn_which_card_moved_unless_it_pairs():
    start = dealt("H7", "SJ D7 C4", "S4")
    for position, seen in ((0, ["SJ", "SJ", None, None]), (1, ["D7"] * 4)):
        after = start.apply(0, Draw(position))
        assert [after.view(seat).last_draw.card for seat in (0, 1, 2, None)] == seen


def test_a_pile_says_nothing_of_the_order_of_the_fan():
    first, second = dealt("H7 C2 D7 S2 SJ C4", "S4"), dealt("S2 C4 D7 SJ C2 H7", "S4")
    assert first.view(1) == second.view(1)


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (1, "draw 0", "not_your_turn"),
        (0, "draw 2", "no_such_position"),
        (0, "draw -1", "no_such_position"),
        (1, "arrange 0 0", "bad_order"),
        (1, "arrange 0", "bad_order"),
        (2, "arrange 0", "no_cards"),
    ],
)
def test_refusals(seat, move, reason):
    with pytest.raises(IllegalMoveError) as caught:
        dealt("H7", "SJ D7", "").apply(seat, move)
    assert caught.value.reason == reason


def test_only_whole_pairs_may_be_left_out_of_a_given_deal():
    with pytest.raises(ValueError, match="H7 has no partner"):
        dealt("SJ", "H7")
    with pytest.raises(ValueError, match="the Svarteper SJ must be dealt"):
        dealt("D7", "H7")


def test_a_move_is_its_text():
    assert [str(parse_move(text)) for text in ("draw 3", "arrange 1 0")] == [
        "draw 3",
        "arrange 1 0",
    ]
    assert repr(Draw(np.int64(3))) == "Draw(position=3)"


@cache
def chance_of_escape(pairs):
    """The exact chance that seat 0, to draw and without the Svarteper, does not end up with it.

    Every draw is tried in the real rules. A position is known by who draws, who holds the
    Svarteper and how many pairs are left, and each position's chance is the mean of those it leads
    to, which are equations that Gauss-Jordan elimination solves in fractions.
    """

    def key(round_):
        return round_.drawer, "X1" in round_.hands[0], tuple(map(len, round_.hands))

    first, second = ([f"P{n + 1:02}{twin}" for n in range(pairs)] for twin in "ab")
    start = dealt(first, [*second, "X1"], deck="pictures")
    rows, waiting = {}, [start]
    while waiting:
        round_ = waiting.pop()
        if key(round_) in rows:
            continue
        row = rows[key(round_)] = {key(round_): Fraction(1), "sum": Fraction(0)}
        if round_.is_over:
            row["sum"] = Fraction(round_.points[1])
            continue
        size = len(round_.hands[round_.source])
        for position in range(size):
            waiting.append(after := round_.apply(round_.drawer, Draw(position)))
            row[key(after)] = row.get(key(after), 0) - Fraction(1, size)
    for pivot, row in rows.items():
        row.update({name: value / row[pivot] for name, value in row.items()})
        for other in rows.values():
            if other is not row and (factor := other.get(pivot)):
                other.update({n: other.get(n, 0) - factor * value for n, value in row.items()})
    return rows[key(start)]["sum"]


def test_two_players_have_the_exact_odds():
    assert [str(chance_of_escape(n)) for n in (1, 2, 3, 4)] == ["2/3", "3/4", "3/5", "2/3"]
    for n in range(3, 14):
        assert chance_of_escape(n) == (n * chance_of_escape(n - 2) + 1) / (n + 2)
