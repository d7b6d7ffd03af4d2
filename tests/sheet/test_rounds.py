import random
from itertools import product

import pytest

from kortbord import Card, spardame, svarteper
from kortbord.sheet.errors import SheetError
from kortbord.sheet.games import check_round, scorer_for
from kortbord.sheet.model import Sheet, distinct_names
from kortbord.sheet.rounds import Taken
from kortbord.sheet.spardame import ways_to
from kortbord.spardame.scoring import score

NAMES = "ABCDE"


def fault(rules, *points):
    with pytest.raises(SheetError) as caught:
        check_round(rules, NAMES[: rules.players], points)
    return caught.value


@pytest.mark.parametrize(
    ("scoring", "jack", "slam"),
    list(product(("spardame", "hearts"), (False, True), ("off", "others", "subtract"))),
)
def test_exactly_the_rounds_that_the_cards_can_give_are_accepted(scoring, jack, slam):
    rules = spardame.Rules(players=3, scoring=scoring, diamond_jack=jack, slam=slam)
    hearts = [card for card in rules.cards if card.suit == "H" and card != "HA"]
    possible = set()
    for first, second in product(range(13), repeat=2):
        for seats in product(range(3), repeat=3) if first <= second else ():
            taken = [hearts[:first], hearts[first:second], hearts[second:]]
            for seat, card in zip(seats, ("SQ", "HA", "DJ"), strict=True):
                taken[seat].append(Card(card))
            possible.add(score(rules, taken))
    step = 10 if scoring == "spardame" else 1
    rng = random.Random(1)
    near = {
        (a + step * rng.randint(-3, 3), b + step * (n := rng.randint(-9, 9)), c - step * n)
        for a, b, c in sorted(possible)
    }
    assert near - possible
    for points in possible:
        assert {scorer_for(rules).points_for(taken) for taken in ways_to(rules, points)} == {points}
    for points in near - possible:
        assert fault(rules, *points).text("nb")


@pytest.mark.parametrize(
    ("options", "points", "said"),
    [
        ({}, (130, 40, 60, 0), "The round adds up to 230, not 240."),
        ({}, (135, 35, 70, 0), "A has 135, but points come in steps of 10."),
        ({}, (250, -10, 0, 0), "B has -10, but nobody can get less than 0 in such a round."),
        ({}, (60, 60, 60, 60), "The queen of spades counts 100, but nobody has that many points."),
        ({}, (130, 40, 70), "There are scores for 3 players, but 4 are playing."),
        ({"diamond_jack": True}, (130, 40, 70, 0), "The round adds up to 240, not 140."),
        ({"diamond_jack": True}, (200, -30, -30, 0), "Only the player who took the jack"),
        ({"diamond_jack": True}, (90, 60, -10, 0), "The cards cannot fall"),
        ({"slam": "others"}, (0, 240, 0, 0), "which makes the round 240, 0, 240, 240."),
        ({"slam": "others"}, (0, 240, 240, 0), "not 240, and it is not a slam either."),
    ],
)
def test_what_is_off_is_said(options, points, said):
    assert said in str(fault(spardame.Rules(**options), *points))


def test_marks():
    one, two = svarteper.Rules(players=3), svarteper.Rules(players=3, svartepers=2)
    check_round(two, "ABC", (1, 0, 1))
    assert fault(one, 1, 0, 1).reason == "many_losers"
    assert fault(two, 2, 0, 0).reason == "one_mark"
    assert fault(two, 0, 0, 0).reason == "no_loser"


def test_points_from_who_took_what():
    assert scorer_for(spardame.Rules()).points_for(Taken(0, 1, (3, 2, 7, 0))) == (130, 40, 70, 0)
    rules = spardame.Rules(slam="others", diamond_jack=True)
    assert scorer_for(rules).points_for(Taken(0, 0, (12, 0, 0, 0), jack=2)) == (0, 240, 140, 240)
    assert scorer_for(rules).points_for(Taken(0, 1, (4, 8, 0, 0), jack=1)) == (140, 0, 0, 0)
    for taken in (Taken(0, 1, (4, 8, 0, 0)), Taken(4, 0, (12, 0, 0, 0), 0), Taken(0, 0, (12,), 0)):
        with pytest.raises(SheetError, match="must be taken"):
            scorer_for(rules).points_for(taken)
    with pytest.raises(SheetError, match="12 hearts besides the ace, not 11"):
        scorer_for(rules).points_for(Taken(0, 1, (3, 8, 0, 0), 0))


def test_the_deal_moves_left_and_late_rounds_are_noticed():
    sheet = Sheet(spardame.Rules(players=3, limit=400), ("A", "B", "C"), ((240, 0, 0),) * 2)
    assert (sheet.dealer, sheet.ended_early, sheet.standing.winners) == (1, None, (1, 2))
    longer = Sheet(sheet.rules, sheet.names, (*sheet.rows, (0, 240, 0)), first_dealer=0)
    assert (longer.dealer, longer.ended_early, longer.standing.winners) == (0, 2, (2,))


def test_names_are_tidy_and_distinct():
    assert distinct_names([" Ola\n", "Ola", "O\x00la\u202e"]) == ("Ola", "Ola 2", "Ola 3")
    with pytest.raises(SheetError, match="needs a name"):
        distinct_names(["Ola", "\u200b"])
