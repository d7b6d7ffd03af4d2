"""What the coach states as a fact is so, by the house rules and the hands that it cannot see."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from kortbord import bots, i18n, spardame
from kortbord.bots import coach
from kortbord.bots.coach import ideas
from kortbord.bots.coach.alternatives import cards_in
from kortbord.cards import Card
from kortbord.options import Choice, Number
from kortbord.spardame.rules import OPTIONS
from kortbord.spardame.scoring import PENALTY_CARDS
from tests.bots.helpers import LITTLE, after, any_deal, finish, start_of, turns

# Each is a pattern for the names of the sentences that claim it.
LOSES = r"duck\..*|discard\..*|queen\.(under|thrown|lead).*|(lead|apart)\.safe|jack\.(wait|keeps)"
WINS = (
    r"jack\.take|over\.(last.*|free|cheaper|anyway|all_win|now|win_cheaply|to_drive_out)|spade\.last|stop\.take|slam\.collect|queen\.anyway"
    r"|through\.taken|slam\.(loses_lead|win_cheaply)|lead\.(top|cash|alone)"
    r"|over\.keeps_lead|slam\.keep_lead|jack\.(run.*|hold)"
)
OTHER_WINS = r"stop\.too|takes\.(queen|own_queen|points|.*_surely)|thrown\.(by_all|.*_on_top)"
SEAT_WINS = r"queen\.(under|thrown)_to|stop\.give"
NO_QUEEN_NOW = r"over\.last|spade\.(last|passed|no_spades|elsewhere|own_queen)"
QUEEN_IS_OUT = (
    r"lead\.(drive|forces)_out|(discard|duck)\.catcher|over\.below_queen|falls\..*|thrown\.queen.*"
)
QUEEN_IS_OWN = r"keep\.(hiding|queen.*)|void\..*queen|spade\.own_queen|danger\.queen_(bare|alone)"
IS_NOT_LAST = r"over\.(lowest|low_run|low|now_maybe|early)|stop\.(try|overtaken)|.*_maybe|jack\.try"
HOLDS_QUEEN = r"(falls|spade)\.passed|lead\.queen_follows"
IS_VOID = r"thrown\.(queen|points)|over\.void_behind"
MAY_BE_THROWN = r"thrown\..*|through\.take_thrown|stop\.too_dear|over\.void_behind"
EMPTIES = r"send\.void|void\.(now|for_queen|in_time)"
HAS_THE_PILE = r"danger\.slam|through\.(stopped|stopper|easier)"

# Words that may be used only where the rules allow what they speak of.
NEEDS = {
    r"slam|point card": lambda view: view.rules.slam != "off",
    r"lowers your score|catch (him|the jack)|(chance of|get|win) the jack|he can win": (
        lambda view: view.rules.diamond_jack
    ),
    r"passed the queen|passed to you": lambda view: view.rules.queen_passable and view.pass_offset,
    r"Pass": lambda view: view.pass_offset,
    r"opening trick": lambda view: view.rules.opening == "lowest_club",
    r"first trick": lambda view: view.rules.clean_first_trick and not view.tricks,
    r"the limit": lambda view: view.rules.rounds is None,
    r"counts 20 points": lambda view: view.rules.scoring == "spardame",
    r"throw (points|the queen of spades) on|whatever they throw|dropped under the": (
        lambda view: view.tricks or not view.rules.clean_first_trick
    ),
}


def trick_after(round_, seat, card):
    """The trick as it ends when the card is played, and the others go on at random."""
    after, bot = round_.apply(seat, f"play {card}"), bots.make("random", 1)
    while len(after.tricks) == len(round_.tricks):
        mover = min(after.to_act)
        after = after.apply(mover, bot.choose(after.view(mover)))
    return after.tricks[-1]


def has_lost_points(view, seat):
    """Whether the seat has played to a trick with point cards in it, and has been beaten."""
    trick = view.trick
    has_played = (seat - trick.leader) % view.rules.players < len(trick.cards)
    return has_played and trick.winner != seat and not PENALTY_CARDS.isdisjoint(trick.cards)


def may_be_thrown_on(view, card):
    """Whether a later seat has not shown that it lacks every point card of another suit."""
    later = range(1, view.rules.players - len(view.trick.cards))
    seats = [(view.seat + step) % view.rules.players for step in later]
    points = PENALTY_CARDS - {*view.hand, *view.played}
    return any(one.suit not in (card.suit, *view.voids[seat]) for one in points for seat in seats)


def unseen(view, suit):
    seen = (*view.hand, *view.played)
    return [card for card in view.rules.cards if card.suit == suit and card not in seen]


def kept_below(view, hint, card):
    kept = (one for one in view.hand if one not in hint.cards or view.phase == "play")
    return sum(one.suit == card[0] and one < Card(card) for one in kept)


def above(view, card):
    return sum(one > Card(card) for one in unseen(view, card[0]))


def below(view, card):
    return len(unseen(view, card[0])) - above(view, card)


COUNTS = {
    "keep.guarded": lambda view, hint, said: kept_below(view, hint, said["other"]),
    "keep.guarded_catcher": lambda view, hint, said: kept_below(view, hint, "SQ"),
    "keep.queen": lambda view, hint, said: kept_below(view, hint, "SQ"),
    "keep.covered": lambda view, hint, said: above(view, said["other"]),
    "lead.covered": lambda view, hint, said: above(view, said["card"]),
    "lead.low": lambda view, hint, said: above(view, said["card"]),
    "lead.lower": lambda view, hint, said: above(view, said["card"]),
    "jack.beaten": lambda view, hint, said: above(view, "DJ"),
    "shed.high": lambda view, hint, said: below(view, said["card"]),
    "takes.hearts": lambda view, hint, said: below(view, said["other"]),
    "over.early": lambda view, hint, said: len(unseen(view, said["suit"])),
}
"""The number that each of these sentences gives."""


def check_sentence(round_, seat, hint, name, details):
    view, card, named = round_.view(seat), hint.cards[0], details.get("seat")
    claims = {
        LOSES: lambda: trick_after(round_, seat, card).winner != seat,
        WINS: lambda: trick_after(round_, seat, card).winner == seat,
        OTHER_WINS: lambda: trick_after(round_, seat, hint.instead[0]).winner == seat,
        SEAT_WINS: lambda: trick_after(round_, seat, card).winner == named,
        NO_QUEEN_NOW: lambda: "SQ" not in trick_after(round_, seat, card).cards,
        QUEEN_IS_OUT: lambda: "SQ" not in (*view.hand, *view.played),
        QUEEN_IS_OWN: lambda: "SQ" in view.hand,
        IS_NOT_LAST: lambda: len(view.trick.cards) < view.rules.players - 1,
        HOLDS_QUEEN: lambda: "SQ" in round_.hands[named],
        IS_VOID: lambda: details["suit"] in view.voids[named],
        EMPTIES: lambda: all(one in hint.cards for one in view.hand if one.suit == details["suit"]),
        r"jack\.only_left": lambda: {one for each in view.taken for one in each} >= PENALTY_CARDS,
        r"void\.also": lambda: [one for one in view.hand if one.suit == card.suit] == [card],
        r"next\.catch|jack\.(run|hunt|draw|catcher_too_dear)|keep\.jack_catchers": (
            lambda: "DJ" not in (*view.hand, *view.played)
        ),
        r"match\.ends": lambda: trick_after(round_, seat, hint.instead[0]).winner == named,
        HAS_THE_PILE: lambda: all(
            PENALTY_CARDS.isdisjoint(cards) != (one == named)
            for one, cards in enumerate(view.taken)
        ),
    }
    if re.fullmatch(HAS_THE_PILE, name):
        assert not has_lost_points(view, named), (name, hint)
    if re.fullmatch(MAY_BE_THROWN, name):
        assert may_be_thrown_on(view, (hint.instead if "thrown." in name else hint.cards)[0]), hint
    if re.fullmatch(IS_VOID, name):
        assert any(
            one.suit != details["suit"] for one in PENALTY_CARDS - {*view.hand, *view.played}
        )
    for pattern, is_so in claims.items():
        assert not re.fullmatch(pattern, name) or is_so(), (name, hint)
    assert details.get("count") != 0 or name.startswith(("void.for", "danger", "keep")), name
    if name in COUNTS:
        assert details["count"] == COUNTS[name](view, hint, details), (name, hint)
    if name == "chance.queen" and details["odds"] in (0, 100):
        end = finish(round_.apply(seat, f"play {card}"), bots.make("random", 2))
        assert ("SQ" in end.taken[seat]) == (details["odds"] == 100)


def check(round_, seat, hint):
    """Gives the names of the hint's sentences."""
    view, said = round_.view(seat), f"{hint.text()} {hint.odds()}"
    for language in i18n.LANGUAGES:
        assert re.fullmatch(r"[^{}]+\.", hint.text(language) + hint.odds(language))
    assert re.match(r"(Play|Pass) the \w+", said)
    assert not re.search(r"%|about (one|two|three|four|nine) in|almost zero", hint.text())
    for words, is_allowed in NEEDS.items():
        assert is_allowed(view) or not re.search(words, said), (view.rules, said)
    assert len(set(said.split(". "))) == len(said.split(". ")), said
    assert said.count("in this trick, and the") <= 1 or "points" not in said, said
    names = {key.removeprefix("coach."): details for key, details in hint.sentences + hint.numbers}
    for name, details in names.items():
        check_sentence(round_, seat, hint, name, details)
    return set(names)


def check_every_option(start, standing, bot, seats):
    given = set()
    for round_, seat, _ in turns(start, bot):
        view = round_.view(seat)
        if seat in seats and len(view.playable) > 1 and not round_.is_settled:
            judge = coach.begin(view, standing, every_card=True, effort=LITTLE)
            for verdict in judge.finish().verdicts:
                given |= check(round_, seat, verdict.why)
    return given


def test_every_idea_is_true():
    """Any move can be explained, so random ones try the ideas harder than the expert's do."""
    given = set()
    for seed in range(30):
        for round_, seat, move in turns(any_deal(seed), bots.make("random", seed)):
            given |= check(round_, seat, ideas.hint_for(round_.view(seat), cards_in(move)))
    assert len(given) > 40


def test_every_comparison_is_true():
    given = set()
    for seed in range(4):
        start, rng = any_deal(seed), Random(seed)
        totals = tuple(rng.randrange(start.rules.limit) for _ in start.hands)
        standing = replace(start.rules.standing(), totals=totals)
        given |= check_every_option(start, standing, bots.make("easy", seed), range(5))
    assert len(given) > 60


@pytest.mark.parametrize(
    ("played", "threatens"),
    [("H7 H6", True), ("H7 HT", False), ("H7 HT H9", False), ("C5 C9", True), ("C5 C9 H9", False)],
)
def test_a_slam_threatens_only_while_the_trick_on_the_table_allows_it(played, threatens):
    hands = [
        "HA H7 C5",
        "H2 H6 HT C9",
        "H3 H5 H9 D2 D3 D4 D5 D6 S2 S3 S4 S5 S6",
        "H4 H8 HQ C2 CA",
    ]
    start = start_of(hands, hearts_must_break=False, slam="others")
    round_ = after(start, f"HA H2 H3 H4 {played}")
    seat = min(round_.to_act)
    for card in round_.view(seat).playable:
        hint = ideas.hint_for(round_.view(seat), (card,))
        check(round_, seat, hint)
        assert bool(re.search("slam|stop", hint.text())) == threatens


def other_values(name, option):
    if isinstance(option, Number):
        values = (option.lowest, min(option.highest, 50))
    else:
        values = option.values if isinstance(option, Choice) else (True, False)
    return [(name, value) for value in values if value != getattr(spardame.Rules(), name)]


@pytest.mark.parametrize(
    ("name", "value"), [pair for option in OPTIONS.items() for pair in other_values(*option)]
)
def test_no_sentence_contradicts_a_house_rule(name, value):
    rules = spardame.Rules(**{name: value})
    start = spardame.deal(rules, Random(f"{name} {value}"))
    assert check_every_option(start, rules.standing(), bots.make("easy", 1), [0])


def test_every_sentence_has_a_text_and_every_text_is_used():
    source = "".join(path.read_text("utf-8") for path in Path(coach.__file__).parent.rglob("*.py"))
    texts = {key.removeprefix("coach.") for key in i18n.namespace_texts("en", "coach")}
    assert set(re.findall(r'(?:say|alone|after_idea)\(\s*"([\w.]+)"', source)) <= texts
    composed = ("play.", "pass.", "send.", "thrown.", "chance.", "hearts.", "odds.", "brief.")
    whole = {name for name in texts if not name.startswith(composed)}
    assert {name for name in whole if not re.search(rf'["\.]{name}"', source)} == set()
