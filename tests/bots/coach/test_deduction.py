"""What the coach works out from the sizes of the hands."""

from statistics import fmean

import pytest

from kortbord import bots
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.knowledge import Knowledge
from kortbord.cards import SUITS, Card
from tests.bots.helpers import after, any_deal, start_of, turns, view_to_act


@pytest.fixture(scope="module")
def positions():
    rounds = (turns(any_deal(seed), bots.make("random", seed)) for seed in range(40))
    found = ((round_, round_.view(seat)) for one in rounds for round_, seat, _ in one)
    return [(round_, Deduction(view)) for round_, view in found if view.phase == "play"]


def test_no_card_is_ruled_out_of_the_hand_that_holds_it(positions):
    more_exact = 0
    for round_, known in positions:
        plain = Knowledge(known.view)
        for seat in known.behind:
            assert all(known.may_hold(seat, card) for card in round_.hands[seat])
            more_exact += any(
                plain.may_hold(seat, c) > known.may_hold(seat, c) for c in known.unseen
            )
    assert more_exact > 10


def test_all_follow_about_as_often_as_the_count_says(positions):
    said, happened = [], []
    for round_, known in positions:
        for suit in filter(known.all_may_follow, SUITS if known.behind else ()):
            hands = (round_.hands[seat] for seat in known.behind)
            said.append(known.chance_that_all_follow(suit))
            happened.append(all(any(card.suit == suit for card in hand) for hand in hands))
    assert fmean(happened) == pytest.approx(fmean(said), abs=0.04)
    assert all(so for chance, so in zip(said, happened, strict=True) if chance == 1)


def test_a_hand_that_must_hold_all_the_clubs_has_room_for_no_diamond():
    clubs = "C2 C3 C4 C5 C6 C7 C8 C9 CT CJ CQ CK"
    hands = ["CA SA D2 S2 S3 S4 S5 S6 S7 S8 S9 ST SJ", f"{clubs} SK", "SQ D3", "D4 HA"]
    one_trick = after(start_of(hands), "CA C2 D3 D4")
    assert Deduction(view_to_act(one_trick)).may_hold(1, Card("DA"))
    known = Deduction(view_to_act(after(one_trick, "SA SK SQ HA")))
    assert not known.may_hold(1, Card("DA"))
    assert known.chance_that_all_follow("D") == 0
