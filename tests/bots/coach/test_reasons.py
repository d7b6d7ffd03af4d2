"""Reasons that go to the point. None of these depends on which way a close choice falls."""

from dataclasses import replace
from random import Random

import pytest

from kortbord import spardame
from kortbord.bots import coach
from kortbord.bots.coach import Hint, hint, merits
from kortbord.bots.coach.words import say
from kortbord.cards import parse_cards
from tests.bots.helpers import after, queen_on_the_table, start_of, view_to_act
from tests.bots.test_positions import POSITIONS, question

NAMES = ("Anne", "Per", "Kari", "Ola")


def compared(round_, cards, standing=None):
    return coach.begin(view_to_act(round_), standing, parse_cards(cards)).finish()


def to_pass(hand, **options):
    hands = start_of([hand, "", "", ""]).hands
    return spardame.Round.from_hands(spardame.Rules(**options), hands).view(0)


def test_a_hint_in_words():
    view = view_to_act(queen_on_the_table())
    assert hint(view).text("nb") == (
        "Med kongen får du spar dame hver gang, med fireren aldri. "
        "Damen ligger i stikket, og med fireren går du under."
    )
    assert hint(view, effort=0).text() == (
        "The queen is in this trick, and the four of diamonds stays under."
    )


def test_whoever_leads_the_queen_is_told_about_the_queen():
    start = start_of(["SQ S3 S4 S5 CQ D2 D3 D4 D7 H2 H3 H4 H8", "", "", ""])
    advice = compared(start, "SQ")
    assert advice.verdict_on(("SQ",)).grade == "mistake"
    assert advice.hint.reason == "coach.play.queen_other"
    assert advice.hint.details["other_odds"] > 50 > advice.hint.details["odds"]
    assert advice.hint.text().endswith("stay under her, and 7 lower spades are still out.")


def high_spades_third(passing="none"):
    """Kari has S7 SK SA on S2 ST, and Ola is to come. With a pass, she has sent the queen."""
    kari = "S7 SK SA C2 C3 C4 D2 D3 D4 H2 H3 H4"
    if passing == "none":
        return after(start_of(["S2", "ST", f"{kari} H5", "SQ"]), "S2 ST")
    hands = start_of(["S2 C9", "ST D9", f"{kari} SQ", "H9"]).hands
    rules = spardame.Rules(passing=passing, pass_count=1, opening="left_of_dealer")
    round_ = spardame.Round.from_hands(rules, hands)
    for seat, card in enumerate(("C9", "D9", "SQ", "H9")):
        round_ = round_.apply(seat, f"pass {card}")
    return after(round_, "S2 ST")


@pytest.mark.parametrize(
    ("passing", "fact"),
    [
        ("none", ("Ola plays after you, and may drop her", "The queen falls on the")),
        ("left", ("You passed her to Ola, who plays after you.",)),
        ("right", ("you passed her to Per, who has already played.",)),
    ],
)
def test_a_high_spade_is_never_weighed_without_saying_whether_the_queen_can_come(passing, fact):
    advice = hint(view_to_act(high_spades_third(passing)))
    assert "S7" in (*advice.cards, *advice.instead)
    assert any(words in advice.text("en", NAMES) for words in fact)


@pytest.mark.parametrize("seed", range(4))
def test_a_low_heart_is_thrown_only_with_a_word_about_the_high_one(seed):
    rest = " ".join(Random(seed).sample(parse_cards("D2 D3 D4 D5 D6 D7 S2 S3 S4 S5 S6 S7"), 10))
    others = "H2 H3 H5 H7 H8 H9 HT HQ HK HA"
    round_ = after(start_of(["C5", f"H4 H6 HJ {rest}", others, ""]), "C5")
    advice = hint(view_to_act(round_))
    assert advice.cards == ("HJ",) or advice.instead == ("HJ",)
    assert "jack" in compared(round_, "H6").hint.text()


def test_a_pass_is_explained_as_all_of_its_cards():
    view = to_pass("C2 C3 C5 C8 D7 H2 HQ HA S2 S3 S4 S6 S9")
    assert merits.hint_for(view, parse_cards("D7 HQ HA")).text("nb") == (
        "Send hjerter ess og dame (tar stikk fulle av hjerter) "
        "og ruter sju (da er du tom for ruter)."
    )
    advice = hint(view)
    explained = [card for fact in advice.facts for card in fact.details["cards"].split()]
    assert sorted(explained) == sorted(map(str, advice.cards))
    assert advice.instead not in ((), advice.cards)


def test_a_slam_comes_with_its_odds_and_what_in_the_hand_speaks_for_it():
    hand = "C2 D3 D4 HT HJ HQ HK HA SQ SK SA CK CA"
    view = to_pass(hand, **spardame.PRESETS["hjerter"])
    advice = hint(view)
    odds = advice.details.get("odds") or advice.details["percent"]
    assert "slam" in advice.reason
    assert odds == round(100 * coach.weigh(view)[0].slam) > 30
    assert "high cards that you keep" in advice.text()

    leading = hint(start_of([hand, "", "", ""], slam="others").view(0))
    assert "slam" in leading.reason
    assert leading.text().endswith("10 of your 13 cards cannot be beaten.")


def test_a_weak_hand_hears_nothing_of_a_slam():
    view = to_pass("C2 C3 C7 D2 D4 D9 DK H2 H3 H4 S2 S5 SA", **spardame.PRESETS["hjerter"])
    assert "slam" not in hint(view).text().replace("player’s slam", "")


def test_a_void_is_pointed_out_by_name():
    hands = ["DK D2 D3 D4 D5 C2 C3 S2 S3 S4 H2 H3 H4", "CA CK CQ CJ CT C9 C8 C7 SQ SJ HA HK HQ"]
    round_ = after(start_of([*hands, "D6", "DA DT"]), "D5 CA D6 DA DT")
    assert "Per is out of diamonds" in compared(round_, "DK").hint.text("en", NAMES)


def test_holding_on_to_a_doomed_queen_is_explained_and_neither_card_is_a_fault():
    position = next(one for one in POSITIONS if one["name"] == "do not take your own queen")
    advice = coach.begin(*question(position)).finish()
    assert (advice.hint.reason, advice.hint.instead) == ("coach.play.slip", ("SQ",))
    assert advice.verdict_on(("SQ",)).grade == "fine"


def test_equal_cards_are_called_equal():
    round_ = after(start_of(["D7", "D9 DT", "D2 D3 D4 D5 D6 D8", "DJ DQ DK DA"]), "D7")
    advice = compared(round_, "")
    assert (advice.hint.reason, advice.matters) == ("coach.play.equal", False)


def test_a_choice_made_for_the_match_says_so():
    round_ = after(start_of(["SA", "SQ S2 C2 C3 C4 C5 D2 D3 D4 H2 H3 H4 H5", "", ""]), "SA")
    standing = replace(round_.rules.standing(), totals=(420, 300, 100, 300), played=5)
    advice = hint(view_to_act(round_), standing)
    assert (advice.cards, advice.instead) == (("S2",), ("SQ",))
    assert "you lose the match in this round" in advice.text()
    assert compared(round_, "SQ", standing).verdict_on(("SQ",)).grade in ("doubtful", "mistake")
    assert advice.text("nb", NAMES).endswith("Anne er bare 80 poeng fra grensen.")


@pytest.mark.parametrize(
    ("odds", "words"),
    [
        ((34, 2), "about one time in three; with the seven, almost never"),
        ((100, 0), "every time; with the seven, never"),
        ((36, 31), "36 times in 100; with the seven, 31 times in 100"),
        ((55, 44), "about half the time; with the seven, about two times in five"),
        ((56, 53), "56 times in 100; with the seven, 53 times in 100"),
    ],
)
def test_odds_are_fractions_unless_that_would_hide_or_swell_the_difference(odds, words):
    reason = say("play.queen", card="S7", other="SK", other_odds=odds[0], odds=odds[1])
    assert Hint(("S7",), *reason).text() == f"With the king you get the queen of spades {words}."


def test_a_name_is_only_text_and_tenths_have_the_languages_mark():
    reason = say("rival", seat=1, count=0.5)
    assert Hint((), *reason).text("nb", ["", "{count}"]) == (
        "Da får {count}, som du må slå, i snitt 0,5 poeng mer."
    )
