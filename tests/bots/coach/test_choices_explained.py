"""A hint gives the fact that sets its card apart from the others in the hand."""

from kortbord.bots.coach import passes
from kortbord.bots.coach.dangers import Outlook
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.sentences import render
from kortbord.cards import parse_cards
from kortbord.spardame import Round, Rules
from tests.bots.coach.test_relevance import idea_for
from tests.bots.helpers import start_of


def test_the_only_suit_that_can_lose_the_lead_is_named():
    hands = ["H8 SA SK SQ SJ DA DK DQ DJ CA CK CQ CJ", "", "", ""]
    assert idea_for("H8", hands).startswith("Only in hearts can you give up the lead")


def test_an_emptied_suit_is_no_reason_with_nothing_to_throw_or_nothing_to_gain():
    hands = ["D9 S2 S3 S4 S5 H2 H3 H4 H5 C2 C3 C4 CK", "", "", ""]
    assert "empties" in idea_for("D9", hands)
    assert "empties" not in idea_for("D9", [hands[0].replace("CK", "C5"), "", "", ""])
    assert "empties" not in idea_for("D9", hands, outlook=Outlook(is_even=True))


def test_a_low_diamond_is_led_to_clear_the_way_for_the_jack():
    hands = ["D3 D5 DJ S2 S3 S4 H2 H3 H4 C2 C3 C4 C5", "", "", ""]
    assert "so that he can win later" in idea_for("D3", hands, diamond_jack=True)
    assert "jack" not in idea_for("D3", hands)


def test_a_low_spade_that_cannot_duck_is_played_to_hold_the_queen_back():
    hands = ["S2", "S4 SQ D2 D3 D4 D5 H2 H3 H4 H5 C2 C3 C4", "", ""]
    assert "Hold the queen back" in idea_for("S4", hands, "S2")


def test_the_ace_of_hearts_is_thrown_for_its_points_only_where_it_counts_more():
    hands = ["C2", "HA H2 D2 D3 D4 D5 D6 S2 S3 S4 S5 S6 S7", "", ""]
    assert "counts 20 points" in idea_for("HA", hands, "C2")
    assert "counts" not in idea_for("HA", hands, "C2", scoring="hearts")


def test_a_pass_that_empties_two_suits_says_so_once():
    start = start_of(["C6 D7 S2 S3 S4 S5 S6 S7 H2 H3 H4 H5 H6", "", "", ""])
    view = Round.from_hands(Rules(pass_count=2), start.hands).view(0)
    idea = render("en", passes.ideas(Deduction(view), parse_cards("C6 D7")))
    assert idea == "With 2 suits gone, you can throw dangerous cards sooner."


def test_only_the_highest_card_is_shed_for_free_by_the_last_seat():
    hands = ["S4", "S6", "S7 SK SQ S2 D2 D3 D4 D5 D6 H2 H3 H4 H5 C3 C4 C5 C6"]
    assert "for free" in idea_for("SK", hands, "S4 S6")
    assert idea_for("S7", hands, "S4 S6").endswith(
        "enough to win the next lead. Hold the queen back, since you would take her yourself."
    )


def test_a_slam_does_not_depend_on_a_trick_that_has_no_points():
    hands = ["CQ C2 C3 C4 C5 C6 C7 C8 HA HK HQ SA SK", "", "", ""]
    assert "no sure winner" in idea_for("CQ", hands, outlook=Outlook(slam=0.5))


def test_a_card_that_beats_no_more_than_the_one_kept_is_played_for_the_lead():
    hands = ["C5", "C3", "C4 C6 D2 D3 D4 D5 D6 H2 H3 H4 H5 H6 S2 S3 S4 S5 S6"]
    assert "win the next lead" in idea_for("C6", hands, "C5 C3")
