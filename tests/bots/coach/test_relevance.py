"""A true fact can still mislead. Each position here has one that a good player would not give."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from kortbord import spardame
from kortbord.bots import coach
from kortbord.bots.coach import alternatives, ideas, match_ideas
from kortbord.bots.coach.dangers import Outlook
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.sentences import render, say
from kortbord.cards import Card, parse_cards
from tests.bots.helpers import after, start_of, view_to_act

NAMES = ("Anne", "Per", "Kari", "Ola")


def advice_at(hands, played, totals=None, **options):
    round_ = after(start_of(hands, hearts_must_break=False, **options), played)
    standing = totals and replace(round_.rules.standing(), totals=totals)
    return coach.begin(view_to_act(round_), standing).finish()


def idea_for(card, hands, played="", outlook=None, **options):
    known = Deduction(
        view_to_act(after(start_of(hands, hearts_must_break=False, **options), played))
    )
    return render("en", ideas.for_card(known, Card(card), outlook or Outlook()), NAMES)


def test_nobody_is_told_to_hope_for_a_slip_when_every_card_takes_a_trick():
    hands = [
        "S5 S8 SQ SK H2 HK D5 D6 D7 D9 DT DQ DK DA C7 C8 CQ",
        "S2 S3 S6 S7 S9 ST H6 H8 H9 HA C3 C6 C9 CT CJ CK CA",
        "",
    ]
    played = (
        "D6 HA D2 H2 H6 HT SA S5 ST D3 DK H8 D5 H9 D4 C7 C6 C4 DA C9 D8 D7 CT DJ "
        "H3 HK CJ C8 C3 C5 DQ CK HQ CQ CA HJ S2 S4 S8"
    )
    for verdict in advice_at(hands, played).verdicts:
        assert "none of your cards can lose a trick" in verdict.why.idea()
        assert "slip" not in verdict.why.idea()


def test_a_heart_that_can_never_win_is_not_said_to_take_a_trick_later():
    hands = [
        "S3 S7 S8 S9 H3 HT HJ HK D3 D5 D7 D9 DA C4 C9 CQ CA",
        "S2 S4 ST SK SA H6 H7 D4 D6 D8 DT DJ DQ DK C5 CJ CK",
        "",
    ]
    played = (
        "S3 S2 SJ D2 DA D6 S7 SK SQ D4 S5 D9 D3 D8 S6 S4 C6 S9 S8 ST C7 C5 CT CA "
        "D5 DT H2 H6 H5 H3 H7 H4 HK D7 DJ H8 CJ C8 CQ HT SA HQ C3 C4 CK DQ HA"
    )
    assert "later" not in advice_at(hands, played).hint.idea()


def test_a_card_that_is_blamed_for_ending_a_slam_is_told_so_also_when_the_slam_is_a_long_shot(
    monkeypatch,
):
    for module in ("ideas", "ideas.discarding", "comparison"):
        monkeypatch.setattr(f"kortbord.bots.coach.{module}.SLAM_IN_REACH", 2)
    hands = ["C5", "H9 HT HJ HQ HK HA SA SK SQ S2 DA DK DQ", "", ""]
    why = advice_at(hands, "C5", slam="others").verdict_on(("HA",)).why
    assert "a slam, and the ace of hearts would give it up" in why.idea()


def test_a_queen_that_is_kept_at_the_pass_gets_a_word():
    hands = start_of(["S8 ST SQ SA H5 HK D6 D7 D8 DA CT CQ CA", "", "", ""]).hands
    view = spardame.Round.from_hands(spardame.Rules(), hands).view(0)
    assert "While you hold the queen" in ideas.hint_for(view, parse_cards("CT CQ CA")).idea()


@pytest.mark.parametrize(
    ("spades", "fact"),
    [
        ("SQ", "With 4 low spades to hide behind"),
        ("SA", "you have 4 spades below the queen to play first"),
    ],
)
def test_a_high_spade_that_could_be_thrown_and_is_kept_gets_a_word(spades, fact):
    hands = ["C5", f"{spades} S2 S3 S4 S5 HA HJ H2 D2 D3 D4 D5 D6", "", ""]
    assert fact in idea_for("HA", hands, "C5")


def test_the_queens_guard_is_not_called_a_card_to_be_rid_of():
    hands = ["S8 SQ SK H2 H3 H4 D2 D3 D4 D5 C2 C3 C4", "", "", ""]
    assert "rid of" not in idea_for("S8", hands, "")


def test_a_high_heart_is_not_led_just_to_empty_the_suit():
    hands = ["HK S2 S3 S4 S5 D2 D3 D4 D5 C2 C3 C4 C5", "", "", ""]
    assert "sooner or later" in idea_for("HK", hands, "", Outlook(wins=0.7))


def test_throwing_the_jack_of_diamonds_is_explained_by_the_jack():
    hands = ["C5", "DJ D8 S2 S3 S4 S5 S6 S7 H2 H3 H4 H5 H6", "", ""]
    assert "let him go" in idea_for("DJ", hands, "C5", Outlook(jack=0.03), diamond_jack=True)


def test_going_over_is_not_said_to_keep_a_lower_card_when_that_changes_nothing():
    hands = ["H5", "HK HQ S2 S3 S4 S5 S6 D2 D3 D4 C2 C3 C4", "", ""]
    assert "equally good" in idea_for("HK", hands, "H5", Outlook(is_even=True))


def test_going_over_in_front_of_a_known_void_names_the_risk():
    hands = ["DA D5", "DK D3 D2", "C2 C3 C4 C5 C6 C7 C8 S2 S3 S4 H2 H3 H4", "D4"]
    assert "Kari is out of diamonds" in idea_for("DK", hands, "DA D2 C2 D4 D5")


@pytest.mark.parametrize(
    ("totals", "more", "cause", "words"),
    [
        ((300, 200, 450, 400), (0, 20, 0, 0), "match", "Per leads the match, 100 points ahead"),
        ((200, 230, 450, 400), (0, 20, 0, 0), "match", "You lead the match. Per is 30 points"),
        ((200, 230, 480, 400), (0, 0, 20, 0), "match", "You lead, and Kari is only 20 points"),
        ((300, 200, 450, 400), (0, 0, -20, 0), "match_lost", "This way Kari takes fewer points"),
        ((490, 200, 450, 400), (-9, 0, 0, 0), "match_lost", "You are only 10 points from"),
        ((10, 365, 400, 380), (0, 20, 0, 0), "match", "Here the match counts for more"),
        ((300, 200, 450, 400), (0, 1, 0, 0), "match", "You are 100 points behind Per"),
    ],
)
def test_a_seat_is_named_for_the_match_only_if_the_advice_changes_its_points(
    totals, more, cause, words
):
    start = start_of(["", "", "", ""])
    comparison = SimpleNamespace(
        known=Deduction(start.view(0)),
        standing=replace(start.rules.standing(), totals=totals),
        best=SimpleNamespace(cards=(Card("C2"),), points_by_seat=[60 + one for one in more]),
        other=SimpleNamespace(cards=(Card("C3"),), points_by_seat=[60] * 4),
        cause=cause,
    )
    assert words in render("en", [match_ideas.find(comparison)], NAMES)


def test_a_seat_near_the_limit_is_also_told_what_is_wrong_with_the_card():
    hands = ["SQ S5 S8 SJ SA H3 H4 H5 H6 D2 D3 C2 C3", "", "", ""]
    idea = advice_at(hands, "", (420, 200, 100, 200)).verdict_on(("SQ",)).why.idea()
    assert "stay under the queen of spades" in idea
    assert "You are only 80 points from the limit" in idea


def test_a_card_of_another_suit_is_no_way_to_lose_a_trick_that_must_be_followed():
    hands = ["S8", "SJ SQ SK SA DT DJ DQ DK DA CJ CQ CK CA", "", ""]
    assert not Deduction(view_to_act(after(start_of(hands), "S8"))).may_lose_the_lead


@pytest.mark.parametrize(("chance", "words"), [(0.03, "let him go"), (0.6, "lowers your score")])
def test_leading_the_jack_of_diamonds_is_explained_by_the_jack(chance, words):
    hands = ["DJ D8 S2 S3 S4 S5 S6 S7 H2 H3 H4 H5 H6", "", "", ""]
    assert words in idea_for("DJ", hands, "", Outlook(jack=chance), diamond_jack=True)


@pytest.mark.parametrize(
    ("card", "words"), [("HQ", "You keep the ace"), ("HA", "may still take this trick")]
)
def test_a_heart_for_a_seat_that_may_make_a_slam_comes_with_what_stops_it(card, words):
    hands = ["CA C5", "H2 H4 HQ HA S2 S3 S4 S5 S6 D2 D3 D4 D5", "C2", "C3"]
    played, outlook = "CA H2 C2 C3 C5", Outlook(their_slam=0.3)
    assert words in idea_for(card, hands, played, outlook, slam="others")


def test_a_seat_with_every_point_card_hears_of_the_slam_that_it_is_not_to_go_for():
    hands = ["HA C4", "H2", "H3", "H4"]
    idea = idea_for("C4", hands, "HA H2 H3 H4", Outlook(slam=0.1, wins=0.1), slam="others")
    assert idea.endswith("You have every point card so far, but a slam is a long shot.")


def test_a_high_lead_is_told_where_the_queen_went():
    hands = start_of(["C2 C3 CQ CK SQ S2 S3 S4 H2 H3 H4 D2 D3", "C4 C5 D4", "D5 D6", "C6 D7"]).hands
    kari = parse_cards("D5 D6 D8 D9 DT DJ DQ DK DA SA SK HA HK")
    rest = [card for hand in hands[1:] for card in hand if card not in kari]
    rest.sort(key=lambda card: card.suit != "C")
    rules = spardame.Rules(pass_count=1)
    round_ = spardame.Round.from_hands(rules, [hands[0], rest[::2], kari, rest[1::2]])
    sent = ("SQ", max(rest[::2]), "D5", max(rest[1::2]))
    for seat, card in enumerate(sent):
        round_ = round_.apply(seat, f"pass {card}")
    round_ = after(round_, "C2")
    while not round_.tricks:
        round_ = after(round_, view_to_act(round_).playable[0])
    leader = round_.view(0)
    known = Deduction(replace(leader, trick=replace(leader.trick, leader=0)))
    assert "You passed the queen of spades to Per" in render(
        "en", ideas.for_card(known, Card("CK"), Outlook()), NAMES
    )


def test_a_king_of_spades_that_is_kept_at_the_pass_gets_a_word():
    hands = start_of(["S3 ST SK HJ D6 D9 DJ DQ DK C2 C3 CJ CK", "", "", ""]).hands
    view = spardame.Round.from_hands(spardame.Rules(), hands).view(0)
    assert (
        "2 spades below the queen to play first"
        in ideas.hint_for(view, parse_cards("DQ DK HJ")).idea()
    )


def test_the_highest_card_that_does_the_same_is_the_natural_one():
    hand = "C3 C5 C9 CQ CA S2 S3 S4 D2 D3 D4 H2 H3"
    known = Deduction(view_to_act(after(start_of(["C6", "C2", "C4", hand]), "C6 C2 C4")))
    assert alternatives.obvious(known, None, (Card("C9"),)) == [("CA",), ("CQ",)]
    assert alternatives.obvious(known, None, (Card("C3"),)) == [("C5",)]


def test_a_queen_that_is_coming_is_named_also_when_there_are_two_things_to_say():
    known = Deduction(start_of(["SQ S2 H2 H3 H4 D2 D3 D4 D5 C2 C3 C4 C5", "", "", ""]).view(0))
    points = [say("even"), say("keep.hiding", other="S2")]
    said = ideas.with_dangers(known, Card("C2"), Outlook(queen=0.9), points)
    assert said == [say("danger.queen_bare", count=1), *points]


def test_the_heart_that_can_stop_a_slam_is_not_the_natural_one_to_throw():
    hands = ["CA C5", "H2 H4 HQ HA S2 S3 S4 S5 S6 D2 D3 D4 D5", "C2", "C3"]
    known = Deduction(view_to_act(after(start_of(hands, slam="others"), "CA H2 C2 C3 C5")))
    assert alternatives.obvious(known, None, (Card("HA"),)) == [("HQ",), ("H4",)]


def test_a_lead_that_the_queen_is_thrown_on_is_told_so_also_when_the_advice_takes_a_trick_too():
    hands = [
        "S5 S7 SJ H6 HK D3 C3 C4 C5 C7 CQ CK CA",
        "S8 H3 HT HQ D4 D7 DK C2 C6 C8 C9 CT CJ",
        "S2 S3 S4 SQ SK SA H2 H4 H8 HJ D8 D9 DJ",
        "",
    ]
    why = advice_at(hands, "CA C2 SA HA S5 S8 S2 ST S6 S7 DK S3").verdict_on(("C7",)).why
    assert "may throw the queen of spades on the seven" in why.idea()
