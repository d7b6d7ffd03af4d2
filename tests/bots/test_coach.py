from random import Random

import pytest

from kortbord import IllegalMoveError, bots, i18n, spardame, svarteper
from kortbord.bots.coach import explain, hint
from kortbord.bots.review import review
from kortbord.spardame.scoring import PENALTY_CARDS
from tests.bots.helpers import (
    LITTLE,
    after,
    any_deal,
    queen_on_the_table,
    start_of,
    turns,
    view_to_act,
)

LOSES = {"duck", "duck_high", "duck_queen", "queen_under", "lead_safe", "lead_queen"}
LOSES |= {"discard", "discard_heart", "discard_queen"}
WINS = {"take_jack", "lead_alone", "stop_slam", "taking_anyway", "taking_low"}
FREE = {"free_trick", "free_catcher"}
QUEEN_IS_OUT = {"drive_out_queen", "discard_catcher", "below_queen", "pass_catcher"}


def words(language, advice):
    return i18n.text(language, advice.reason, **i18n.spoken(language, advice.details))


def test_every_reason_is_true_of_what_then_happens():
    """Any move can be explained, so random ones try the reasons harder than the expert's do."""
    given = set()
    for seed in range(80):
        moves = list(turns(any_deal(seed), bots.make("random", seed)))
        end = moves[-1][0].apply(*moves[-1][1:])
        for round_, seat, move in moves:
            view = round_.view(seat)
            advice = explain(view, move.cards if view.phase == "pass" else (move.card,))
            name, trick = advice.reason.removeprefix("coach."), end.tricks[len(round_.tricks)]
            given.add(name)
            assert all(words(language, advice) for language in i18n.LANGUAGES)
            if name in LOSES | WINS | FREE:
                assert (trick.winner == seat) == (name not in LOSES), name
            if name in FREE:
                assert PENALTY_CARDS.isdisjoint(trick.cards)
            if name in QUEEN_IS_OUT:
                assert "SQ" not in (*view.hand, *view.played)
            if name in ("pass_void", "last_of_suit"):
                kept = set(view.hand) - set(advice.cards)
                assert all(card.suit != advice.details["suit"] for card in kept)
    texts = {key.removeprefix("coach.") for key in i18n.area_texts("nb", "coach")}
    assert texts - given <= {"slam", "stop_slam", "starve_slam", "lead_queen", "pass_catchers"}


@pytest.mark.parametrize("effort", [0, 1])
def test_a_hint_in_words(effort):
    advice = hint(view_to_act(queen_on_the_table()), effort=effort)
    assert advice.cards == ("D4",)
    assert (
        words("nb", advice)
        == "Spar dame ligger i stikket. Spill et lavere kort, så slipper du henne."
    )


def test_hints_are_legal_and_steady():
    for round_, seat, _ in turns(any_deal(8), bots.make("easy", 1)):
        view = round_.view(seat)
        advice = hint(view, effort=LITTLE)
        assert advice == hint(view, effort=LITTLE)
        assert set(advice.cards) <= set(view.playable)
        assert len(advice.cards) == (view.rules.pass_count if view.phase == "pass" else 1)


def test_no_hint_out_of_turn_or_in_svarteper():
    with pytest.raises(IllegalMoveError):
        hint(queen_on_the_table().view(0))
    with pytest.raises(ValueError, match="only Spardame"):
        hint(svarteper.deal(svarteper.Rules(), Random(1)).view(0))


def reviewed(round_, seat):
    start = spardame.Round.from_hands(round_.rules, round_.dealt)
    plays = [play for trick in (*round_.tricks, round_.trick) for play in trick.plays]
    return review(start, [(mover, f"play {card}") for mover, card in plays], seat)


def test_review_finds_a_blunder():
    (mistake,) = reviewed(after(queen_on_the_table(), "DK"), 3)
    assert (mistake.index, mistake.played, mistake.better.cards) == (3, ("DK",), ("D4",))
    assert 70 < mistake.saved < 120
    assert reviewed(after(queen_on_the_table(), "D4"), 3) == ()


def test_review_does_not_blame_bad_luck():
    """A lead is judged the same when it happens to meet two voids and the queen."""
    lead = "D3 D9 DT S2 S3 S4 C8 C9 CT H7 H8 H9 HT"
    voids = ["SQ S5 S6 S7 C2 C3 C4 C5 H2 H3 H4 H5 H6", "SA SK SJ ST S9 S8 CA CK CQ CJ HA HK HQ"]
    unlucky = after(start_of([lead, *voids, "D2"]), "D3 SQ HA D2")
    lucky = after(start_of([lead, "DA", "DK", "D2"]), "D3 DA DK D2")
    assert (unlucky.points[0], lucky.points[0]) == (120, 0)
    assert reviewed(unlucky, 0) == reviewed(lucky, 0)


def test_review_marks_the_worst_few_in_order():
    start = spardame.deal(spardame.Rules(), Random(2))
    mistakes = review(start, [turn[1:] for turn in turns(start, bots.make("random", 1))], 0)
    assert 1 <= len(mistakes) <= 3
    assert [mistake.index for mistake in mistakes] == sorted(mistake.index for mistake in mistakes)


def test_review_never_blames_a_player_who_followed_the_hints():
    start = round_ = spardame.deal(spardame.Rules(players=5), Random(2))
    moves = []
    while not round_.is_over:
        view = view_to_act(round_)
        cards = hint(view, effort=1 if view.seat == 0 else 0).cards
        moves.append((view.seat, " ".join((view.phase, *cards))))
        round_ = round_.apply(*moves[-1])
    assert review(start, moves, 0) == ()
