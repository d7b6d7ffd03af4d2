"""The fact behind the difference between two cards.

The playouts say which kind of fact matters: whether the harm comes in this trick or later, and
which card does it. The fact itself is always one that the player could have noticed.
"""

from __future__ import annotations

from collections.abc import Iterator

from kortbord.bots.coach.contrast import Contrast
from kortbord.bots.coach.forecast import Forecast
from kortbord.bots.coach.merits import shed, telling
from kortbord.bots.coach.words import Sentence, percent, say
from kortbord.bots.facts import QUEEN_CATCHERS, Facts
from kortbord.cards import Card
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN
from kortbord.spardame.scoring import PENALTY_CARDS, card_points

Clues = Iterator[Sentence]

_OFTENER = 0.05
_MUCH_OFTENER = 0.3
_SHORT = 3


def find(contrast: Contrast) -> Sentence | None:
    return next(_in_order(contrast, contrast.best.cards[0], contrast.other.cards[0]), None)


def _in_order(contrast: Contrast, card: Card, other: Card) -> Clues:
    facts, best, worse = contrast.facts, contrast.best, contrast.other
    if contrast.theme == "slam":
        yield from _ends_slam(contrast, other)
        yield for_slam(facts)
    if contrast.theme == "their_slam":
        yield from _against_slam(contrast, card, other)
    if contrast.theme == "jack":
        yield from _about_the_jack(facts, card, other)
    yield from _queen_in_play(facts, card, other)
    if safety := about_the_queen_to_come(facts, best):
        yield safety
    harm_now = worse.sum_now - best.sum_now
    if harm_now > contrast.dearer.mean / 2 and worse.wins > best.wins + _OFTENER:
        yield from _danger_now(contrast, card, other)
    if contrast.theme == "queen":
        yield from _spades_later(facts, card, other)
    yield from _danger_later(contrast, card, other)


def for_slam(facts: Facts) -> Sentence:
    view = facts.view
    assert view.seat is not None
    tops = sum(not facts.higher(card) for card in view.hand)
    if 3 * tops >= len(view.hand):
        return say("slam_tops", count=tops, total=len(view.hand))
    if taken := len(PENALTY_CARDS.intersection(view.taken[view.seat])):
        return say("slam_pile", count=taken)
    suit = max(facts.own, key=lambda suit: len(facts.own[suit]))
    return say("slam_long", count=len(facts.own[suit]), suit=suit)


def _ends_slam(contrast: Contrast, other: Card) -> Clues:
    facts = contrast.facts
    if not PENALTY_CARDS.isdisjoint((*facts.table, other)) and facts.ducks(other):
        yield say("ends_slam", other=other)


def _against_slam(contrast: Contrast, card: Card, other: Card) -> Clues:
    facts, best = contrast.facts, contrast.best
    threat = facts.slam_threat()
    has_points = not PENALTY_CARDS.isdisjoint((*facts.table, card))
    stops_later = best.winning[other] > contrast.other.winning[card] + _OFTENER
    if threat is None or threat == facts.view.seat:
        if has_points and best.wins > contrast.other.wins + _OFTENER:
            yield say("split_points", card=card)
        elif stops_later:
            yield say("stopper", other=other)
    elif has_points and best.wins > contrast.other.wins + _OFTENER:
        yield say("threat_stop", seat=threat, card=card)
    elif card in PENALTY_CARDS and facts.taker(card) not in (None, threat):
        yield say("threat_spoil", seat=threat, card=card)
    elif stops_later:
        yield say("threat_keep", seat=threat, other=other)
    else:
        yield say("threat", seat=threat)


def _about_the_jack(facts: Facts, card: Card, other: Card) -> Clues:
    def catches(one: Card) -> bool:
        return one.suit == "D" and one > DIAMOND_JACK

    if card == DIAMOND_JACK and facts.wins(card):
        yield say("take_jack")
    if DIAMOND_JACK in facts.table and not facts.ducks(card):
        yield say("jack_on_table", card=card)
    if other == DIAMOND_JACK and facts.ducks(other):
        yield say("jack_given_away")
    if other == DIAMOND_JACK and facts.higher(other):
        yield say("jack_beaten", count=facts.higher(other))
    if facts.jack_is_out and catches(card) and not facts.ducks(card) and facts.behind:
        yield say("hunt_jack", card=card)
    if facts.jack_is_out and catches(other):
        yield say("jack_catcher", other=other)
    holds_back = DIAMOND_JACK in facts.own["D"] and facts.higher(DIAMOND_JACK)
    if holds_back and other.suit == "D" != card.suit and other != DIAMOND_JACK:
        yield say("guard_jack")


def _queen_in_play(facts: Facts, card: Card, other: Card) -> Clues:
    """When she is on the table, or is one of the two cards."""
    if QUEEN in facts.table and not facts.ducks(other):
        yield say("duck_queen" if facts.ducks(card) else "hope_queen", card=card)
    if card == QUEEN:
        if facts.led not in (None, "S"):
            yield say("discard_queen")
        elif facts.ducks(card):
            yield say("queen_under", best=str(facts.best))
        elif facts.higher(card) and not facts.lower(card):
            yield say("lead_queen")
        elif facts.higher(card) and not facts.wins(card):
            yield say("queen_gamble", count=len(facts.out["S"]))
        else:
            yield say("queen_anyway", other=other)
    if other == QUEEN and not facts.ducks(other):
        if facts.wins(other):
            yield say("queen_wins")
        elif facts.lower(other):
            yield say("queen_ducked", count=facts.lower(other))


def about_the_queen_to_come(facts: Facts, forecast: Forecast) -> Sentence | None:
    """Whether the queen can fall on a high spade that is not warned against."""
    card = forecast.cards[0]
    if card not in QUEEN_CATCHERS or not facts.queen_is_out or facts.ducks(card):
        return None
    if not facts.behind:
        return say("free_catcher", card=card)
    if facts.may_come(QUEEN) and forecast.queen_now < _OFTENER:
        return say("catcher_unlikely", card=card)
    if facts.may_come(QUEEN):
        return say("catcher_risk", card=card, odds=percent(forecast.queen_now))
    holder = _holder_of_queen(facts)
    if holder is None:
        return say("catcher_no_spades", card=card)
    return say("catcher_passed", card=card, seat=holder)


def _holder_of_queen(facts: Facts) -> int | None:
    view = facts.view
    assert view.seat is not None
    passed = QUEEN in view.passed and facts.queen_is_out
    return (view.seat + view.pass_offset) % view.rules.players if passed else None


def _danger_now(contrast: Contrast, card: Card, other: Card) -> Clues:
    facts, suit = contrast.facts, other.suit
    holder = _holder_of_queen(facts)
    out_of_it = [seat for seat in facts.behind if suit in facts.view.voids[seat]]
    queen = contrast.theme == "queen" and contrast.other.queen_now > contrast.best.queen_now
    if queen and other in QUEEN_CATCHERS:
        if holder in facts.behind:
            yield say("passed_behind", seat=holder)
        if len(facts.behind) == 1:
            yield say("queen_behind_one", seat=facts.behind[0], other=other)
        yield say("queen_behind", other=other)
    if facts.points > 0 and not queen:
        yield say(
            "points_taken" if facts.wins(other) else "points_lying", count=facts.points, other=other
        )
    if facts.behind and not facts.out[suit]:
        yield say("suit_gone", suit=suit, other=other)
    if queen and holder in out_of_it:
        yield say("passed_and_void", seat=holder, suit=suit)
    if queen and holder in facts.behind:
        yield say("passed_may_be_void", seat=holder, suit=suit)
    if out_of_it and suit != "H":
        yield say("void_queen" if queen else "void_hearts", seat=out_of_it[0], suit=suit)
    if suit == "H" and not queen:
        yield say("heart_wins", other=other, count=facts.lower(other))
    if facts.behind and len(facts.out[suit]) <= 2 * len(facts.behind) + 2:
        name = "few_left_queen" if queen else "few_left"
        yield say(name, count=len(facts.out[suit]), suit=suit)
    if queen:
        yield from _spades_later(facts, card, other)
    if facts.behind:
        yield say("may_win", other=other, suit=suit)


def _spades_later(facts: Facts, card: Card, other: Card) -> Clues:
    spades = facts.own["S"]
    is_guard = other.suit == "S" and other < QUEEN and facts.out["S"]
    spends_guard = is_guard and (card.suit != "S" or card > QUEEN)
    if QUEEN in spades:
        if spends_guard:
            yield say("guard_queen", count=facts.guards(QUEEN))
        left = len(facts.own[card.suit]) - 1
        shorter = left + 1 < len(facts.own[other.suit]) or other.suit == "S"
        if card.suit not in ("S", other.suit) and shorter and left < _SHORT:
            if left:
                yield say("shorten_for_queen", suit=card.suit, count=left)
            yield say("void_for_queen", suit=card.suit)
    elif facts.queen_is_out:
        catchers = [spade for spade in spades if spade in QUEEN_CATCHERS]
        if card in catchers:
            yield say("discard_catcher", card=card)
        if spends_guard and catchers:
            yield say("guard_catcher", high=catchers[-1])
        if card.suit == "S" != other.suit and card < QUEEN and facts.led is None:
            yield say("below_queen", card=card) if catchers else say("drive_out_queen")
        if spends_guard and facts.led:
            yield say("safe_spade", other=other)


def _danger_later(contrast: Contrast, card: Card, other: Card) -> Clues:
    facts, best, worse = contrast.facts, contrast.best, contrast.other
    kept, other_kept = worse.winning[card], best.winning[other]
    rules, is_discard = facts.view.rules, facts.led not in (None, card.suit)
    if facts.led == card.suit and card > other:
        yield from _spend_high(contrast, card, other)
    if worse.wins > _MUCH_OFTENER and (card.suit != other.suit or other > card):
        yield from _exposed(contrast, other)
    if worse.wins > best.wins + _MUCH_OFTENER:
        yield say("takes_lead", other=other, card=card)
    if is_discard and card_points(rules, card) > card_points(rules, other) > 0:
        yield say("discard_dearer", card=card, count=card_points(rules, card))
    if is_discard and card.suit == "H" != other.suit and contrast.theme == "hearts":
        yield say("discard_heart", card=card)
    left = len(facts.own[card.suit]) - 1
    if not left and facts.out[card.suit] and kept < other_kept + _MUCH_OFTENER:
        yield say("last_of_suit", card=card, suit=card.suit)
    if facts.led is None and facts.lower(card):
        yield from _lead_high(contrast, card, other)
    if facts.led and kept > other_kept + _OFTENER and facts.lower(card):
        yield shed(facts, card)
    if not facts.lower(other) and facts.higher(other):
        yield say("keep_exit", other=other)
    high = facts.own[other.suit][-1]
    if high > other and high != card and worse.winning[high] > best.winning[high] + _OFTENER:
        yield say("keep_guard", other=other, high=high)
    if facts.led and kept > other_kept and facts.lower(card):
        yield shed(facts, card)
    if worse.wins > best.wins + _OFTENER:
        yield say("takes_oftener", other=other, card=card)
    if 0 < left < min(_SHORT, len(facts.own[other.suit]) - 1):
        yield say("shorten", suit=card.suit, count=left)
    if card.suit == other.suit and card > other:
        yield say("keep_low", other=other)


def _exposed(contrast: Contrast, other: Card) -> Clues:
    """What may come on a trick that the other card takes."""
    facts, suit = contrast.facts, other.suit
    queen = contrast.theme == "queen" and contrast.other.queen_now > _OFTENER
    for seat in facts.behind:
        if suit in facts.view.voids[seat]:
            yield say("void_queen" if queen else "void_hearts", seat=seat, suit=suit)
    if suit == "H" and facts.behind and facts.lower(other):
        yield say("heart_wins", other=other, count=facts.lower(other))


def _spend_high(contrast: Contrast, card: Card, other: Card) -> Clues:
    """Following suit with the higher of the two."""
    facts = contrast.facts
    clean = PENALTY_CARDS.isdisjoint((*facts.table, card))
    if facts.ducks(card):
        yield say("both_duck", other=other, best=str(facts.best))
    if facts.wins(other):
        yield say("both_win", other=other)
    if clean and not facts.behind:
        yield say("free_trick", card=card)
    if clean and not facts.view.tricks:
        yield say("first_trick", card=card, suit=card.suit)
    if clean and not facts.void_behind(card.suit):
        yield say("early_high", card=card, suit=card.suit)
    if contrast.best.wins > contrast.other.wins + _OFTENER:
        yield say("pay_now", card=card, other=other)


def _lead_high(contrast: Contrast, card: Card, other: Card) -> Clues:
    """Leading a card that may win."""
    facts = contrast.facts
    is_high = facts.lower(card) >= max(2, facts.higher(card))
    if card.suit == other.suit and not facts.lower(other):
        yield say("keep_exit", other=other)
    if contrast.other.winning[card] > contrast.best.winning[other] + _OFTENER:
        if card.suit != "H" and not facts.void_behind(card.suit) and is_high:
            yield say("lead_early", card=card)
        if facts.higher(card) and contrast.best.wins < contrast.other.winning[card]:
            yield say("lead_covered", card=card, suit=card.suit, count=facts.higher(card))
    if min(contrast.best.wins, contrast.other.winning[card]) > 2 * _MUCH_OFTENER:
        yield say("lead_anyway", card=card)
    if card.suit == other.suit and card > other:
        yield say("keep_low", other=other)


def why_it_is_close(contrast: Contrast) -> Sentence | None:
    facts, best, worse = contrast.facts, contrast.best, contrast.other
    card, other = best.cards[0], worse.cards[0]
    assert facts.view.seat is not None
    if abs(best.points.mean - facts.view.points[facts.view.seat]) < 0.5 > abs(contrast.gap.mean):
        return say("safe_now")
    if facts.ducks(card) and facts.ducks(other):
        if max(worse.winning[card], best.winning[other]) < 2 * _OFTENER:
            return say("neither_wins_later")
    elif facts.led == card.suit and facts.ducks(min(card, other)):
        high, ducking = (card, worse) if card > other else (other, best)
        if ducking.winning[high] > _MUCH_OFTENER:
            return say("now_or_later", high=high)
    # A merit that both cards have, or that is the higher one's, does not speak for the advice.
    merit, its = telling(facts, card), telling(facts, other)
    is_shared = merit and its and merit.key == its.key
    return None if is_shared or (card.suit == other.suit and card < other) else merit
