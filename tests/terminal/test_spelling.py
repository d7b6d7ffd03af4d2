from random import Random

import pytest

from kortbord import i18n
from kortbord.cards import DECK, SYMBOLS, printed_rank
from kortbord.terminal.spelling import SpellingError, read_cards


def meanings(line):
    return ["/".join(cards) for _, cards in read_cards(line)]


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        ("SQ", "SQ,sq,qs,♠Q,Q♠,♠️ q,spar dame,Spardame,spar-dame,dame i spar,sd,play SQ,ＳＱ"),
        ("HT", "HT,h10,10h,h 10,hjerter 10,hjerter ti,♥10,the ten of hearts,HJERTERTI"),
        ("C8", "kløver åtte,KLØVER ÅTTE,klover atte,kloever aatte,kl›ver †tte,k8"),
        ("DJ", "ruter knekt,rkn,r kn,jd,jack of diamonds"),
        ("DK", "DK,rk,♦K,ruter konge"),
        ("CK", "kk,ck,kløver k"),
        ("SA", "as,se,spar ess"),
    ],
)
def test_cards_as_people_type_them(card, spellings):
    for spelling in spellings.split(","):
        assert meanings(spelling) == [card], spelling


def test_every_card_can_be_typed_as_it_is_shown_or_spoken():
    for card in DECK:
        names = [i18n.card_name(language, card) for language in i18n.LANGUAGES]
        for spelling in (card, SYMBOLS[card.suit] + printed_rank(card), *names):
            assert meanings(spelling) == [card]


@pytest.mark.parametrize(
    "line", ["sa sk ha", "pass SA,SK,HA", "♠A♠K♥A", "spar ess, spar konge og hjerter ess"]
)
def test_several_cards_on_a_line(line):
    assert meanings(line) == ["SA", "SK", "HA"]


@pytest.mark.parametrize("spelling", ["kd", "KD", "dk", "k d"])
def test_a_spelling_that_could_mean_two_cards_gives_both(spelling):
    assert meanings(spelling) == ["CQ/DK"]


@pytest.mark.parametrize("line", ["", "og", "spar", "10", "h1", "h11", "sq spar", "X1", "?!"])
def test_what_is_no_card(line):
    with pytest.raises(SpellingError):
        read_cards(line)


def test_any_text_is_read_or_refused():
    rng, pieces = Random(1), [*"sqhkd10 ,-♠\x00\ufe0f\u212aİßſ²٣\ud800", "spar", "kl", "ver", "of"]
    read = 0
    for _ in range(3000):
        try:
            found = read_cards("".join(rng.choices(pieces, k=rng.randrange(5))))
        except SpellingError:
            continue
        read += 1
        assert all(1 <= len(cards) <= 2 for _, cards in found)
    assert read > 10
