from random import Random

import pytest

from kortbord import Card
from kortbord.cards import DECK, deal_cards, parse_cards


def test_a_card_is_its_code():
    assert (str(Card("HT")), Card("HT").suit, Card("HT").rank) == ("HT", "H", "T")
    assert Card("P01a") == "P01a"
    assert repr(Card("X1")) == "Card('X1')"


def test_cards_sort_by_suit_and_then_rank_with_aces_high():
    assert " ".join(sorted(parse_cards("SA HA HT H9 HK C2 HQ"))) == "C2 H9 HT HQ HK HA SA"


@pytest.mark.parametrize("code", ["", "sq", "H10", "X4", "P19a", "P01", None, ["SQ"]])
def test_anything_else_is_no_card(code):
    with pytest.raises(ValueError, match="is not a card"):
        Card(code)


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError):
        Card("SQ").rank = "2"
    with pytest.raises(AttributeError):
        del Card("SQ").rank


def test_cards_are_dealt_one_at_a_time_from_the_dealers_left():
    order = list(DECK[:7])
    Random(1).shuffle(order)
    hands = deal_cards(DECK[:7], 3, 0, Random(1))
    assert hands == (tuple(order[2::3]), tuple(order[0::3]), tuple(order[1::3]))
