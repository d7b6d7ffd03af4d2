from itertools import permutations
from typing import get_args

import pytest

from kortbord import svarteper
from kortbord.bots.bluff import Character, Face

RULES = svarteper.Rules(players=3, deck="joker", pairs="rank")


def deal(fan, third, number=0):
    """Seat 0 is about to draw from seat 1."""
    return svarteper.Round.from_hands(RULES, ["C2 C3 C4", fan, third], number=number)


def signals(character, round_):
    view = round_.view(1)
    positions = range(len(view.hand))
    faces = [character.face_under_finger(view, position) for position in positions]
    return character.bait(view), faces


@pytest.mark.parametrize("level", ["random", "normal", "expert"])
@pytest.mark.parametrize("seed", range(4))
def test_signals_do_not_depend_on_the_cards(level, seed):
    character = Character(level, seed)
    for number in range(5):
        without = signals(character, deal("D2 D3 D5", "D4 C5 X1", number))
        for fan in permutations(["D2", "D5", "X1"]):
            assert signals(character, deal(fan, "D4 C5 D3", number)) == without
        # A draw of the Svarteper looks like any other that makes no pair, from both sides.
        lost, kept = (deal("X1 D5 D2", "D4 C5 D3", number).apply(0, f"draw {at}") for at in (0, 1))
        for seat in (0, 1):
            faces = {character.face_after_draw(round_.view(seat)) for round_ in (lost, kept)}
            assert len(faces) == 1


def test_easy_grins_only_at_the_svarteper():
    round_ = deal("D2 X1 D5", "D4 C5 D3")
    easy = Character("easy", 1)
    assert signals(easy, round_)[1] == ["worried", "grin", "worried"]
    assert easy.face_after_draw(round_.apply(0, "draw 1").view(1)) == "grin"
    assert easy.face_after_draw(round_.apply(0, "draw 1").view(0)) == "surprised"
    assert easy.face_after_draw(round_.apply(0, "draw 2").view(1)) == "blank"


def test_characters_bait_and_double_bluff():
    on_bait, everywhere = set(), set()
    for seed in range(4):
        for number in range(30):
            bait, faces = signals(Character("normal", seed), deal("D2 X1 D5", "D4 C5 D3", number))
            everywhere.update(faces)
            on_bait.add(None if bait is None else faces[bait])
    assert {None, "grin", "worried"} <= on_bait
    assert everywhere == set(get_args(Face))


def test_a_finger_outside_the_fan_gets_a_blank_face():
    view = deal("D2 D5 X1", "D4 C5 D3").view(1)
    assert {Character("easy", 1).face_under_finger(view, at) for at in (None, -1, 3)} == {"blank"}
