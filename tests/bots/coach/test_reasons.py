"""A reason gives the plan, tells the advised card from the other, and is sure where it can be."""

import pytest

from kortbord.bots import coach
from kortbord.bots.coach import ideas
from kortbord.bots.coach.analysis import Analysis
from kortbord.bots.coach.comparison import Comparison
from kortbord.cards import parse_cards
from tests.bots.coach.test_ideas import to_pass
from tests.bots.coach.test_relevance import NAMES, advice_at, idea_for

HANDS = [
    "C2 ST C3 DQ C5 SK HA H7 H3 H5 H6 S9 C8",
    "C6 S8 CT D5 CJ D6 DJ HJ HQ",
    "CA S4 C9 DT C7 D4 D9 HT H4",
    "CK S3 CQ D2 SA D3 D8 H9 S2 S7 SJ H2 H8",
]
FOUR_TRICKS = "C2 C6 CA CK S4 S3 ST S8 C3 CT C9 CQ D2 DQ D5 DT"


@pytest.fixture
def reason(monkeypatch):
    """Why one card is better than another, whichever way a close choice falls in the playouts."""

    def why(card, other, *position, judged=(), **options):
        monkeypatch.setattr(Analysis, "_advised", lambda _, forecasts: forecasts[card,])
        for name, value in dict(judged).items():
            monkeypatch.setattr(Comparison, name, value)
        return advice_at(*position, **options).verdict_on((other,)).why.idea("en", NAMES)

    return why


def test_a_pass_that_empties_a_suit_says_so_before_it_calls_a_card_high():
    view = to_pass("S3 S6 S7 S8 SK H2 H4 H8 HJ D2 DK C6 C8")
    idea = ideas.hint_for(view, parse_cards("C6 C8 DK")).idea()
    assert idea.startswith("With your clubs gone")
    assert "The king of spades is less of a danger" in idea


def test_a_pass_that_gives_up_a_chance_of_a_slam_is_told_so():
    hand = "S5 S9 SJ SQ H3 H7 HQ HA DT DA C2 C3 CA"
    view = to_pass(hand, diamond_jack=True, queen_passable=False, slam="subtract")
    why = coach.begin(view, None, parse_cards("CA DA HA")).finish().hint
    assert "a chance of a slam" in why.idea()


def test_a_lead_that_makes_room_for_the_queen_says_so_also_when_she_is_likely_to_stay(reason):
    hands = ["C2 D2 SK", "C3 D5 ST", "CJ DQ S2", "CA D3 SA S4 SQ H7 D4 C4 C6 C8 CT CQ CK"]
    played = "C2 C3 CJ CA D3 D2 D5 DQ S2 SA SK ST"
    idea = reason("D4", "SQ", hands, played, judged={"cost": 0, "cause": "slip"})
    assert "empties your diamonds, so you can throw the queen of spades if" in idea
    assert "The four of diamonds empties your diamonds" in idea_for("D4", hands, played)


def test_a_lead_that_may_win_the_match_says_how(reason):
    hands = ["D2 CA D3 C8", "DK CK D5 CQ S3 S7 SJ H2 H9 HQ HK D9 DJ DQ C5 C6 C9", "DA C3 DT C4"]
    played, totals = "D2 DK DA C3 CA CK D3 D5 DT C4 C8 CQ", (441, 117, 394)
    idea = reason("S3", "H2", hands, played, totals, judged={"is_about_the_match": True, "cost": 9})
    assert "may force her out. You lead, and Anne is only 59 points from the limit" in idea


def test_a_danger_that_both_cards_meet_comes_with_what_tells_them_apart(reason):
    idea = reason("C5", "C8", HANDS, FOUR_TRICKS)
    assert "throw the queen of spades on the eight" in idea
    assert "2 cards that beat the five, against only 1 for the eight" in idea


def test_the_lower_of_two_cards_that_stay_under_is_explained_by_what_the_other_is_for(reason):
    played = f"{FOUR_TRICKS} C5 CJ C7 SA D6 D4 D3 SK DJ D9 D8 HA HJ HT H9 H7 HQ H4"
    idea = reason("H2", "H8", HANDS, played, judged={"cost": 5, "cause": "points"}, slam="others")
    assert "you may need the eight to stop it" in idea


def test_a_card_that_must_take_the_trick_is_not_called_likely_to(reason):
    hands = ["S5", "S3", "S4", "S2 S9 SQ SK H3 D2 D8 DJ DK C4 C6 C8 CT"]
    judged = {"cost": 5, "cause": "points"}
    assert "The king takes the trick" in reason("S2", "SK", hands, "S5 S3 S4", judged=judged)


def test_keeping_a_queen_that_spades_cannot_force_out_names_her_guards(reason):
    hands = ["SA SK S8 C5", "S2 S3 S4 S6 S9 SQ H5 H6 H9 HJ D2 D3 D4", "S5 ST S7 SJ", "C2 C3 C4"]
    played, judged = "SA S2 S5 C2 SK S3 ST C3 S8 S4 S7 C4 C5", {"cost": 0, "cause": "close"}
    assert "With 2 low spades to hide behind" in reason("SQ", "HJ", hands, played, judged=judged)


def test_a_lead_that_nobody_can_beat_is_not_called_likely_to_win():
    hands = ["HA H2 S2 S3 S4 S5 D2 D3 D4 D5 C2 C3 C4", "", "", ""]
    assert "Nobody can beat the ace of hearts" in idea_for("HA", hands, "")


def test_the_ace_of_spades_is_advised_with_the_word_that_the_queen_is_gone():
    hands = ["CA S3", "C2 S6 ST SA", "SQ H2 H3 H4 H5 H6 H7 D2 D3 D4 D5 D6 D7", "C3"]
    assert "The queen of spades is already taken" in idea_for("SA", hands, "CA C2 SQ C3 S3")


def test_a_card_that_wins_the_lead_for_an_unbeatable_jack_is_not_said_to_risk_him(reason):
    hands = ["CA DK SA S7", "C3 D5 S6 S4", "CQ D6 SK C6 CK D2 D4 D8 D9 DT DJ DQ DA H2 S5 S8 S9"]
    played = "CA C3 CQ DK D5 D6 SA S6 SK S7 S4"
    assert "jack" not in reason("S5", "S9", hands, played, diamond_jack=True)


def test_spades_on_both_sides_of_ones_own_queen_are_equal():
    hands = ["SJ SQ SK D2 D3 D4 D5 H2 H3 H4 C2 C3 C4", "", "", ""]
    advice = advice_at(hands, "")
    assert advice.verdict_on(("SJ",)).option.points == advice.verdict_on(("SK",)).option.points
