"""Why cards are passed, and why they are kept."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from kortbord.bots.coach.words import Sentence, say
from kortbord.bots.facts import QUEEN_CATCHERS, Facts, height
from kortbord.cards import Card, Hand
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN

if TYPE_CHECKING:
    from kortbord.bots.coach.contrast import Contrast

_FEW_GUARDS = 3
_HIGH = height(Card("CT"))
_LOW = height(Card("C6"))


def roles(facts: Facts, cards: Hand, for_slam: bool = False) -> list[Sentence]:
    """One clause for each group of cards that go for the same reason, the spades first."""
    if for_slam:
        return [_for_slam(facts, cards)]
    found = []
    for (name, suit), alike in groupby(reversed(cards), lambda card: _role(facts, cards, card)):
        group = list(alike)
        left = sum(card not in cards for card in facts.own[group[0].suit])
        count = {"bare_queen": facts.guards(QUEEN), "shorten": left}.get(name, len(group))
        found.append(say(f"role.{name}", cards=" ".join(group), suit=suit or "S", count=count))
    return found


def _for_slam(facts: Facts, cards: Hand) -> Sentence:
    kept = [card for card in facts.view.hand if card not in cards]
    high = sum(height(card) > _HIGH for card in kept)
    suit, length = Counter(card.suit for card in kept).most_common(1)[0]
    if length > high:
        return say("role.slam_long", cards=" ".join(cards), count=length, suit=suit)
    return say("role.slam", cards=" ".join(cards), count=high)


def _role(facts: Facts, cards: Hand, card: Card) -> tuple[str, str]:
    """Its name, and the suit if the role is about one."""
    if card == QUEEN:
        guards = facts.guards(QUEEN)
        return "queen" if guards > _FEW_GUARDS else "bare_queen" if guards else "lone_queen", ""
    if card in QUEEN_CATCHERS and (facts.queen_is_out or QUEEN in cards):
        return "catcher", ""
    own = facts.own[card.suit]
    empties = set(own) <= set(cards)
    if card.suit == "H" and height(own[0] if empties else card) >= _HIGH:
        return "heart", ""
    if empties:
        return "void", card.suit
    return ("high", "") if height(card) >= _HIGH else ("shorten", card.suit)


def clue(contrast: Contrast) -> Sentence | None:
    best, other = contrast.best.cards, contrast.other.cards
    kept = sorted((card for card in best if card not in other), key=height, reverse=True)
    sent = sorted((card for card in other if card not in best), key=height)
    return next(_clues(contrast, kept, sent), None)


def _clues(contrast: Contrast, kept: list[Card], sent: list[Card]) -> Iterator[Sentence]:
    """The worse pass has `sent` in the place of `kept`."""
    facts, theme, cards = contrast.facts, contrast.theme, contrast.best.cards
    guards = facts.guards(QUEEN)
    if theme == "slam":
        yield say("kept.for_slam", other=sent[-1])
    if theme == "their_slam" and height(sent[-1]) >= _HIGH:
        yield say("stopper", other=sent[-1])
    if theme == "jack":
        for card in sent:
            if card.suit == "D" and card >= DIAMOND_JACK:
                yield say("kept.jack" if card == DIAMOND_JACK else "jack_catcher", other=card)
    if theme != "hearts":
        if QUEEN in kept:
            yield say("sent.queen" if guards else "sent.lone_queen", count=guards)
        if QUEEN in sent:
            yield say("kept.queen" if guards > 1 else "kept.queen_known", count=guards)
        for card in kept:
            if _role(facts, cards, card)[0] == "catcher":
                yield say("sent.catcher", card=card)
        if any(card.suit == "S" and card < QUEEN for card in sent):
            yield say("kept.low_spades")
    for card in kept:
        if card.suit == "H" and height(card) >= _HIGH and theme != "queen":
            yield say("sent.heart", card=card)
    for card in kept:
        if set(facts.own[card.suit]) <= set(cards):
            yield say("sent.void", suit=card.suit)
    if height(sent[0]) <= _LOW < height(kept[0]):
        yield say("kept.low", other=sent[0], card=kept[0])
    for card in reversed(sent):
        if facts.guards(card) >= max(2, facts.guards(kept[0]) + 1):
            yield say("kept.guarded", other=card, suit=card.suit, count=facts.guards(card))
    if height(kept[0]) > height(sent[-1]):
        yield say("sent.high", card=kept[0])
    left = sum(card not in cards for card in facts.own[kept[0].suit])
    if 0 < left < _FEW_GUARDS:
        yield say("shorten", suit=kept[0].suit, count=left)
