"""A warning is never left out, and comes early enough for a small bubble to show it."""

import pytest

from kortbord.bots.coach import ideas
from kortbord.bots.coach.dangers import Outlook
from kortbord.cards import Card
from kortbord.spardame import Round, Rules
from tests.bots.coach.test_relevance import idea_for
from tests.bots.helpers import after, start_of, view_to_act

HANDS = ["CA C5", "H2 D9 D2 D3 D4 D5 S2 S3 SQ S5 S6 SK SA", "C2", "C3"]
ONE_HEART = "CA H2 C2 C3 C5"
THREAT, FAR = "Anne has every point card so far, and may", "but a slam is still far off."


def throwing(card, **outlook):
    return idea_for(card, HANDS, ONE_HEART, Outlook(wins=0, **outlook), slam="others")


def test_the_slam_and_the_queen_are_both_named_before_the_idea():
    slam, queen, *idea = throwing("D9", their_slam=0.4, queen=0.9).split(". ")
    assert slam.startswith(THREAT)
    assert queen.startswith("You will probably be left with the queen of spades")
    assert idea


def test_what_makes_the_queen_safe_comes_before_a_slam():
    idea = throwing("SQ", their_slam=0.4)
    assert idea.startswith("You have no clubs, so someone else gets her.")
    assert THREAT in idea


@pytest.mark.parametrize(("gap", "is_far"), [(0.01, True), (0.1, False)])
def test_a_slam_is_called_far_off_only_if_the_choice_does_not_turn_on_it(gap, is_far):
    idea = throwing("SA", their_slam=0.12, their_slam_gap=gap)
    assert (idea.endswith(FAR), idea.startswith(THREAT)) == (is_far, not is_far)


def test_the_last_seat_hears_that_its_ace_is_safe_also_with_only_high_spades():
    hands = ["S5", "S3", "S4", "SK SA H3 H4 D2 D8 DJ DK C4 C6 C8 CT CJ"]
    assert idea_for("SA", hands, "S5 S3 S4").startswith("You play last, so the queen cannot fall")


def test_a_seat_that_was_passed_a_spade_is_not_said_to_have_none():
    clubs = "C2 C3 C4 C5 C6 C7 C8 C9 CT CJ CQ CK"
    dealt = start_of(["CA D2 S2 SK S5", f"{clubs} H2", "DA S3 SQ H3 H4", "D3 S4 H5 H6"]).hands
    round_ = Round.from_hands(Rules(pass_count=1, opening="left_of_dealer"), dealt)
    for seat, card in enumerate(("S2", "H2", "H3", "H5")):
        round_ = round_.apply(seat, f"pass {card}")
    view = view_to_act(after(round_, "CA C2 H4 H6 D2 C3 DA D3 S3 S4"))
    assert "SQ" not in view.hand
    idea = ideas.hint_for(view, (Card("SK"),)).idea()
    assert idea.startswith("Nobody after you can have the queen")
