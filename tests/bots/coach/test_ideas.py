"""Hints that go to the point. None of these depends on which way a close choice falls."""

import re
from dataclasses import replace
from random import Random

import pytest

from kortbord import spardame
from kortbord.bots import coach
from kortbord.bots.coach import hint, ideas
from kortbord.bots.coach.sentences import render, say
from kortbord.cards import parse_cards
from tests.bots.helpers import after, queen_on_the_table, start_of, view_to_act
from tests.bots.test_positions import POSITIONS, question

NAMES = ("Anne", "Per", "Kari", "Ola")


def compared(round_, cards, standing=None):
    return coach.begin(view_to_act(round_), standing, parse_cards(cards)).finish()


def to_pass(hand, **options):
    hands = start_of([hand, "", "", ""]).hands
    return spardame.Round.from_hands(spardame.Rules(**options), hands).view(0)


def test_a_hint_says_what_to_do_and_then_the_idea_and_keeps_the_odds_apart():
    last = "SQ S3 S9 C4 C9 CK D5 DJ D2 D3 H4 H8 HA"
    advice = hint(view_to_act(after(start_of(["S6", "SK", "ST", last]), "S6 SK ST")))
    assert advice.text("en", NAMES) == (
        "Play the queen of spades. The king is higher, so Per gets her."
    )
    assert advice.advice("nb") == "Spill spar dame."
    assert advice.idea("nb", NAMES) == "Kongen er høyere, så Per får henne."
    assert advice.odds().endswith("against zero with the advice.")


def test_a_hint_with_no_search_has_the_same_idea_and_no_odds():
    view = view_to_act(queen_on_the_table())
    quick = hint(view, effort=0)
    assert (quick.text(), quick.odds()) == (hint(view).text(), "")
    assert quick.idea() == "The queen of spades is in this trick, and the four stays under."


def test_whoever_leads_the_queen_is_told_about_the_queen():
    start = start_of(["SQ S3 S4 S5 CQ D2 D3 D4 D7 H2 H3 H4 H8", "", "", ""])
    advice = compared(start, "SQ")
    assert advice.verdict_on(("SQ",)).grade == "mistake"
    key, chances = advice.hint.numbers[1]
    assert key == "coach.chance.queen"
    assert chances["other_odds"] > 50 > chances["odds"]
    assert advice.hint.text().endswith("the queen of spades, and 7 lower spades are still out.")


def test_a_queen_that_is_coming_whatever_is_played_is_named_with_the_cause():
    void = "SQ S2 S3 S4 C2 C3 C4 C5 H2 H3 H4 H5 H6"
    last = "DA DK DT S5 S6 S7 C6 C7 C8 C9 H7 H8 H9"
    for verdict in compared(after(start_of(["D2", void, "D3", last]), "D2 SQ D3"), "").verdicts:
        assert verdict.option.queen == 1
        assert "is in this trick, and you cannot get under" in verdict.why.idea()


def test_low_spades_are_no_shield_against_a_queen_that_cannot_be_passed():
    view = to_pass("C2 C9 CK D4 DT DA H3 H9 HK S2 S3 S4 S5", queen_passable=False)
    advice = coach.begin(view, None, parse_cards("S2 S3 S4")).finish()
    assert advice.hint.idea() == (
        "The ace of diamonds takes tricks too easily. "
        "The two of spades is below the queen, so it is safe to keep."
    )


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
        ("none", ("may be dropped under the", "The queen may fall on the")),
        ("left", ("You passed the queen to Ola, who plays after you",)),
        ("right", ("You passed the queen to Per, who has already played",)),
    ],
)
def test_a_high_spade_is_never_weighed_without_saying_whether_the_queen_can_come(passing, fact):
    verdicts = compared(high_spades_third(passing), "").verdicts
    high = next(one for one in verdicts if one.option.cards != ("S7",))
    assert any(words in high.why.text("en", NAMES) for words in fact)


def test_the_last_to_play_is_told_why_the_ace_is_safe():
    last = "SA S2 C2 C3 C4 D2 D3 D4 H2 H3 H4 H5 H6"
    advice = hint(view_to_act(after(start_of(["S5 SQ", "S6", "S7", last]), "S5 S6 S7")))
    assert advice.text("nb") == (
        "Spill spar ess. Du er sist, så damen kan ikke falle på esset, "
        "og nå passer det å bli kvitt kortet."
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_low_heart_is_thrown_only_with_a_word_about_the_high_one(seed):
    rest = " ".join(Random(seed).sample(parse_cards("D2 D3 D4 D5 D6 D7 S2 S3 S4 S5 S6 S7"), 10))
    others = "H2 H3 H5 H7 H8 H9 HT HQ HK HA"
    round_ = after(start_of(["C5", f"H4 H6 HJ {rest}", others, ""]), "C5")
    advice = hint(view_to_act(round_))
    assert advice.cards == ("HJ",) or advice.instead == ("HJ",)


def test_a_pass_says_what_its_cards_are_sent_for():
    view = to_pass("C2 C3 C5 C8 D7 H2 HQ HA S2 S3 S4 S6 S9")
    assert ideas.hint_for(view, parse_cards("D7 HQ HA")).text("nb") == (
        "Send hjerter ess og dame og ruter sju. Beholder du hjerter ess og dame, risikerer du "
        "stikk som er fulle av hjerter. Uten ruter på hånden får du fortere kastet "
        "farlige kort."
    )
    advice = hint(view)
    assert advice.instead not in ((), advice.cards)


def test_a_slam_comes_with_its_odds_and_what_in_the_hand_speaks_for_it():
    hand = "C2 D3 D4 HT HJ HQ HK HA SQ SK SA CK CA"
    view = to_pass(hand, **spardame.PRESETS["hjerter"])
    advice = hint(view)
    assert advice.numbers[-1].details["odds"] == round(100 * coach.weigh(view)[0].slam) > 30
    assert advice.idea().startswith("You can go for a slam. You keep 9 high cards")
    assert "go for a slam" in hint(start_of([hand, "", "", ""], slam="others").view(0)).text()


def test_a_weak_hand_hears_nothing_of_a_slam():
    view = to_pass("C2 C3 C7 D2 D4 D9 DK H2 H3 H4 S2 S5 SA", **spardame.PRESETS["hjerter"])
    assert "slam" not in hint(view).text()


def test_a_void_is_pointed_out_by_name():
    hands = ["DK D2 D3 D4 D5 C2 C3 S2 S3 S4 H2 H3 H4", "CA CK CQ CJ CT C9 C8 C7 SQ SJ HA HK HQ"]
    round_ = after(start_of([*hands, "D6", "DA DT"]), "D5 CA D6 DA DT")
    assert "Per is out of diamonds" in compared(round_, "DK").hint.text("en", NAMES)


def test_holding_on_to_a_doomed_queen_is_explained_and_neither_card_is_a_fault():
    position = next(one for one in POSITIONS if one["name"] == "do not take your own queen")
    advice = coach.begin(*question(position)).finish()
    assert advice.hint.instead == ("SQ",)
    assert advice.hint.idea().startswith("You will probably be left with the queen")
    assert advice.hint.idea().endswith("people often slip.")
    assert advice.verdict_on(("SQ",)).grade == "fine"


def test_equal_cards_are_called_equal():
    round_ = after(start_of(["D7", "D9 DT", "D2 D3 D4 D5 D6 D8", "DJ DQ DK DA"]), "D7")
    advice = compared(round_, "")
    assert (advice.verdicts[1].why.reason, advice.matters) == ("coach.play.equal", False)


def test_a_choice_made_for_the_match_says_so():
    round_ = after(start_of(["SA", "SQ S2 C2 C3 C4 C5 D2 D3 D4 H2 H3 H4 H5", "", ""]), "SA")
    standing = replace(round_.rules.standing(), totals=(420, 300, 100, 300), played=5)
    advice = hint(view_to_act(round_), standing)
    assert (advice.cards, advice.instead) == (("S2",), ("SQ",))
    assert "lose the match in this round is then almost 100%" in advice.odds()
    assert compared(round_, "SQ", standing).verdict_on(("SQ",)).grade in ("doubtful", "mistake")
    assert advice.idea("nb", NAMES).endswith(
        "Med damen når Anne grensen, og da slutter partiet mens du ligger under."
    )


@pytest.mark.parametrize(
    ("odds", "words"),
    [
        ((34, 2), "about one in three, against almost zero"),
        ((100, 0), "100%, against zero"),
        ((36, 31), "36%, against 31%"),
        ((55, 44), "about one in two, against about two in five"),
        ((56, 53), "56%, against 53%"),
    ],
)
def test_odds_are_fractions_unless_that_would_hide_or_swell_the_difference(odds, words):
    chance = say("chance.queen", other_odds=odds[0], odds=odds[1])
    assert render("en", [chance]) == (
        f"The chance that you get the queen of spades is then {words} with the advice."
    )


def test_hearts_are_counted_as_cards():
    last = "H2 H3 H4 H8 C2 C3 D2 D3 D4 S2 S3 S4 S5"
    round_ = after(start_of(["H5", "H6", "H7", last], hearts_must_break=False), "H5 H6 H7")
    assert re.search(
        r"Da får du omtrent \d hjerterkort mer", compared(round_, "H8").hint.odds("nb")
    )


def test_a_name_is_only_text_and_tenths_have_the_languages_mark():
    sentences = [say("danger.slam", seat=1), say("play.cost", card="S2", other="S5", count=0.5)]
    assert render("nb", sentences, ["", "{count}"]) == (
        "{count} har alle poengkortene hittil og kan ta slem. "
        "Spar fem koster i snitt 0,5 poeng mer enn spar to."
    )
