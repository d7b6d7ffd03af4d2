"""What the coach states as a fact is so, by the hands that it cannot see."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

from kortbord import bots, i18n
from kortbord.bots import coach
from kortbord.bots.coach import merits
from kortbord.bots.coach.rivals import cards_in
from kortbord.spardame.scoring import PENALTY_CARDS
from tests.bots.helpers import LITTLE, any_deal, finish, turns

LOSES = {"duck", "duck_high", "duck_queen", "queen_under", "lead_safe", "lead_queen", "both_duck"}
LOSES |= {"discard", "discard_heart", "discard_queen"}
WINS = {"take_jack", "both_win", "free_trick", "free_catcher"}
OTHER_WINS = {"queen_wins", "points_taken", "suit_gone", "both_win"}
NO_QUEEN_NOW = {"free_trick", "free_catcher", "catcher_passed", "catcher_no_spades"}
QUEEN_IS_OUT = {"drive_out_queen", "discard_catcher", "below_queen", "queen_behind", "safe_spade"}
QUEEN_IS_OWN = {"guard_queen", "void_for_queen", "shorten_for_queen", "sent.queen", "kept.queen"}
HOLDS_QUEEN = {"passed_behind", "passed_and_void", "passed_may_be_void", "catcher_passed"}
IS_VOID = {"void_queen", "void_hearts", "passed_and_void"}
EMPTIES = {"role.void", "sent.void", "last_of_suit", "void_for_queen"}


def trick_after(round_, seat, card):
    """The trick as it ends when the card is played, and the others go on at random."""
    after, bot = round_.apply(seat, f"play {card}"), bots.make("random", 1)
    while len(after.tricks) == len(round_.tricks):
        mover = min(after.to_act)
        after = after.apply(mover, bot.choose(after.view(mover)))
    return after.tricks[-1]


def check(round_, seat, hint):
    """Gives the names of the hint's sentences."""
    view, names = round_.view(seat), set()
    for language in i18n.LANGUAGES:
        assert re.fullmatch(r"[^{}]+\.", hint.text(language))
    for key, details in ((hint.reason, hint.details), *hint.facts):
        name = key.removeprefix("coach.")
        names.add(name)
        card = details.get("card", hint.cards[0])
        if name in LOSES | WINS:
            assert (trick_after(round_, seat, card).winner == seat) == (name in WINS), name
        if name in OTHER_WINS and hint.instead:
            assert trick_after(round_, seat, hint.instead[0]).winner == seat, name
        if name in NO_QUEEN_NOW:
            assert "SQ" not in trick_after(round_, seat, card).cards, name
        if name in QUEEN_IS_OUT:
            assert "SQ" not in (*view.hand, *view.played), name
        if name in QUEEN_IS_OWN:
            assert "SQ" in view.hand, name
        if name in HOLDS_QUEEN:
            assert "SQ" in round_.hands[details["seat"]], name
        if name in IS_VOID:
            assert details["suit"] in view.voids[details["seat"]], name
        if name in EMPTIES:
            assert details["suit"] not in {one.suit for one in view.hand if one not in hint.cards}
        if name.startswith("threat"):
            piles = [not PENALTY_CARDS.isdisjoint(cards) for cards in view.taken]
            assert piles == [one == details["seat"] for one in range(len(piles))], name
        if name.startswith("play.queen") and details["odds"] in (0, 100):
            end = finish(round_.apply(seat, f"play {card}"), bots.make("random", 2))
            assert ("SQ" in end.taken[seat]) == (details["odds"] == 100), name
        assert details.get("count") != 0 or name in ("lead", "role.shorten"), (name, hint)
    return names


def test_every_merit_is_true():
    """Any move can be explained, so random ones try the reasons harder than the expert's do."""
    given = set()
    for seed in range(30):
        for round_, seat, move in turns(any_deal(seed), bots.make("random", seed)):
            given |= check(round_, seat, merits.hint_for(round_.view(seat), cards_in(move)))
    assert len(given) > 25


def test_every_comparison_is_true():
    given = set()
    for seed in range(5):
        start, rng = any_deal(seed), Random(seed)
        totals = tuple(rng.randrange(start.rules.limit) for _ in start.hands)
        standing = replace(start.rules.standing(), totals=totals)
        for round_, seat, _ in turns(start, bots.make("easy", seed)):
            view = round_.view(seat)
            if len(view.playable) > 1 and not round_.is_settled:
                judge = coach.begin(view, standing, every_card=True, effort=LITTLE)
                for verdict in judge.finish().verdicts:
                    given |= check(round_, seat, verdict.why)
    assert len(given) > 40


def test_every_sentence_has_a_text():
    source = "".join(path.read_text("utf-8") for path in Path(coach.__file__).parent.glob("*.py"))
    texts = {key.removeprefix("coach.") for key in i18n.area_texts("en", "coach")}
    assert set(re.findall(r'say\(\s*"([\w.]+)"', source)) <= texts
    composed = ("play.", "pass.", "role.", "odds.", "brief.")
    whole = {name for name in texts if not name.startswith(composed)}
    assert {name for name in whole if not re.search(rf'["\.]{name}"', source)} == set()
