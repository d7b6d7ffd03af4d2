"""Why cards are passed, and why they are kept."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from kortbord.bots.coach import dangers
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.sentences import Sentence, say
from kortbord.bots.knowledge import QUEEN_CATCHERS, height
from kortbord.cards import Card, Hand
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN

if TYPE_CHECKING:
    from kortbord.bots.coach.comparison import Comparison

_FEW_GUARDS = 3
_MOST_SENTENCES = 2
_HIGH = height(Card("CT"))
_LOW = height(Card("C6"))
_SAFE_TO_KEEP = (
    "coach.send.first_trick",
    "coach.keep.jack_chance",
    "coach.keep.queen_known",
    "coach.keep.low_spade",
    "coach.keep.guard",
    "coach.jack.need_tricks",
)


def ideas(known: Deduction, cards: Hand, for_slam: bool = False) -> list[Sentence]:
    """A sentence each for the chief groups of cards that go for one reason, the spades first."""
    if for_slam:
        return [say("slam.go"), _for_slam(known, cards)]
    groups: dict[tuple[str, str], list[Card]] = {}
    for card in reversed(cards):
        groups.setdefault(_role(known, cards, card), []).append(card)
    # That a suit gets shorter goes without saying, unless there is nothing else to say.
    roles = [role for role in groups if role[0] != "shorten"] or list(groups)
    roles.sort(key=lambda role: (role[0] in ("high", "middle_heart"), "queen" not in role[0]))
    kept = list(islice(_kept(known, cards), 1))
    # An emptied suit is a plan, and is said however much else there is.
    voids = [role for role in roles if role[0] == "void"]
    roles = [role for role in roles if role not in voids[1:]]
    room = _MOST_SENTENCES - len(kept)
    said = [
        say("send.voids", count=len(voids))
        if role in voids and len(voids) > 1
        else _sentence(known, role, groups[role])
        for place, role in enumerate(roles)
        if place < room or role in voids
    ]
    keeps_her = QUEEN in known.view.playable and QUEEN not in cards
    return [*kept, *said] if keeps_her else [*said, *kept]


def _kept(known: Deduction, cards: Hand) -> Iterator[Sentence]:
    """Why a card stays that many would have passed."""
    if QUEEN in known.view.playable and QUEEN not in cards:
        yield _keeping_the_queen(known, cards)
    left = [card for card in known.view.hand if card not in cards]
    guards = known.guards_left(QUEEN, cards)
    sends_catcher = any(one in cards for one in QUEEN_CATCHERS)
    for card in reversed(left):
        if card in QUEEN_CATCHERS and known.queen_is_out and guards > 1 and not sends_catcher:
            yield dangers.guarded(known, card, cards)
        if known.jack_is_out and card.suit == "D" and card > DIAMOND_JACK:
            yield say("keep.jack_catcher", other=card)
        if known.is_prize(card):
            yield say("keep.jack")


def _keeping_the_queen(known: Deduction, cards: Hand) -> Sentence:
    guards = known.guards_left(QUEEN, cards)
    return say("keep.queen" if guards >= _FEW_GUARDS else "keep.queen_known", count=guards)


def _sentence(known: Deduction, role: tuple[str, str], group: list[Card]) -> Sentence:
    name, suit = role
    count = known.guards(QUEEN) if name == "bare_queen" else len(group)
    return say(f"send.{name}", cards=" ".join(group), suit=suit or group[0].suit, count=count)


def _for_slam(known: Deduction, cards: Hand) -> Sentence:
    kept = [card for card in known.view.hand if card not in cards]
    high = sum(height(card) > _HIGH for card in kept)
    suit, length = Counter(card.suit for card in kept).most_common(1)[0]
    if length > high:
        return say("keep.long_suit", count=length, suit=suit)
    return say("keep.high_cards", count=high)


def _role(known: Deduction, cards: Hand, card: Card) -> tuple[str, str]:
    """Its name, and the suit if the role is about one."""
    if card == QUEEN:
        guards = known.guards(QUEEN)
        return "queen" if guards > _FEW_GUARDS else "bare_queen" if guards else "lone_queen", ""
    if card in QUEEN_CATCHERS and (known.queen_is_out or QUEEN in cards):
        return "catcher", ""
    own = known.own[card.suit]
    empties = set(own) <= set(cards)
    is_high = (
        height(own[0]) > _LOW and height(own[-1]) >= _HIGH if empties else height(card) >= _HIGH
    )
    if card.suit == "H" and (is_high or height(card) > _HIGH):
        return "heart", ""
    if empties:
        return "void", card.suit
    left, opens = [one for one in own if one not in cards], known.view.rules.opening_card
    if card.suit == "C" and opens and len(left) == 1 and len(own) > 2:
        return "one_club", ""
    is_safe = card.suit == "S" and known.queen_is_out
    if (
        is_high
        and not is_safe
        and all(one in cards or known.is_prize(one) for one in own if one > card)
    ):
        return "high", ""
    if card.suit == "H" and height(card) > _LOW:
        return "middle_heart", ""
    return "shorten", card.suit


def drawbacks(comparison: Comparison) -> list[Sentence]:
    """What is wrong with the other pass. Beside a card to keep, it names one to send."""
    best, other = comparison.best.cards, comparison.other.cards
    kept = sorted((card for card in best if card not in other), key=height, reverse=True)
    sent = sorted((card for card in other if card not in best), key=height)
    chief = next(_drawbacks(comparison, kept, sent))
    if not chief.key.startswith(_SAFE_TO_KEEP):
        said = {
            chief.details.get("suit"),
            *(code[0] for code in str(chief.details.get("cards", "")).split()),
        }
        rest = [card for card in kept if card.suit not in said]
        is_partial = chief.key.startswith("coach.send.") and len(rest) > 1
        more = _to_send(comparison.known, best, rest, sent) if is_partial else ()
        return [chief, *islice((one for one in more if one.key != chief.key), 1)]
    return [*islice(_to_send(comparison.known, best, kept, sent), 1), chief]


def _to_send(
    known: Deduction, cards: Hand, kept: list[Card], sent: list[Card]
) -> Iterator[Sentence]:
    """Why the cards that the worse pass keeps should go, the strongest reason first."""
    for card in sorted(kept, key=lambda card: _role(known, cards, card)[0] != "void"):
        # What is said against a card would be truer still of a higher one in its suit.
        alike = [other for other in sent if other.suit == card.suit]
        if any(other > card for other in alike):
            continue
        left = [one for one in known.own[card.suit] if one not in cards]
        is_no_higher = any(height(other) >= height(card) for other in sent)
        role, _ = _role(known, cards, card)
        if role == "high" and is_no_higher:
            if len(known.low_guards(card)) < max(len(known.low_guards(one)) for one in sent):
                yield say("send.bare", card=card, suit=card.suit)
            elif len(left) < _FEW_GUARDS:
                yield _sentence(known, ("shorten", card.suit), [card])
        elif role != "shorten":
            yield _alone(known, cards, card)
        elif alike:
            yield say("keep.lower", other=alike[0])
        elif len(left) <= (1 if card.suit == "S" else _FEW_GUARDS):
            yield _alone(known, cards, card)


def _drawbacks(comparison: Comparison, kept: list[Card], sent: list[Card]) -> Iterator[Sentence]:
    """The worse pass has `sent` in the place of `kept`."""
    known, cause, cards = comparison.known, comparison.cause, comparison.best.cards
    rules = known.view.rules
    if comparison.is_for_a_long_shot or (cause == "slam" and comparison.goes_for_slam):
        if height(kept[-1]) < height(sent[-1]) - 1 and height(sent[-1]) <= _HIGH:
            yield say("send.slam_loser", card=kept[-1])
        yield say("keep.slam_chance", others=" ".join(sent))
    if cause == "their_slam":
        stoppers = (one for one in sent if height(one) >= _HIGH or [one] == known.own["H"][-1:])
        yield from (
            say("keep.stopper", other=card)
            for card in sorted(stoppers, key=lambda one: one.suit != "H")
        )
    if cause == "jack" and not (
        QUEEN in kept and comparison.more("queen") > comparison.more("jack") / 2
    ):
        for card in sent:
            if card == DIAMOND_JACK:
                yield say("keep.jack")
            is_out = known.jack_is_out or DIAMOND_JACK in cards
            if card.suit == "D" and card > DIAMOND_JACK and is_out:
                yield say("keep.jack_catcher", other=card)
            if card.suit == "D" and card > DIAMOND_JACK:
                yield say("keep.jack_helper", other=card)
        if height(sent[-1]) > height(DIAMOND_JACK) and height(kept[0]) < _HIGH:
            yield say("jack.need_tricks", other=sent[-1])
        is_guarded = known.guards(QUEEN) > _FEW_GUARDS and max(kept) >= QUEEN
        if is_guarded or all(card.suit == "D" for card in sent):
            yield say("keep.jack_chance", others=" ".join(sent))
    guards = known.guards_left(QUEEN, cards)
    is_stuck_with_her = QUEEN in known.view.hand and QUEEN not in (*cards, *sent)
    if is_stuck_with_her and len(known.own["S"]) <= _FEW_GUARDS + 2:
        yield from (say("keep.hiding", other=card) for card in sent if card.suit == "S")
    if known.queen_is_out and guards >= _FEW_GUARDS:
        high = (card for card in reversed(sent) if card in QUEEN_CATCHERS)
        yield from (dangers.guarded(known, card, cards) for card in high)
    catchers = [
        card for card in QUEEN_CATCHERS if card in known.own["S"] and card not in (*cards, *sent)
    ]
    if known.queen_is_out and catchers and guards <= _FEW_GUARDS:
        low = (card for card in sent if card.suit == "S" and card < QUEEN)
        yield from (say("keep.guard_catcher", other=card, high=catchers[-1]) for card in low)
    if cause != "hearts":
        if QUEEN in sent:
            yield _keeping_the_queen(known, cards)
        for card in sent if QUEEN in kept and known.guards(QUEEN) >= _FEW_GUARDS else ():
            if card.suit == "S" and card < QUEEN:
                yield say("send.queen_or_guard", other=card)
        for card in sorted(kept):
            if _role(known, cards, card)[0].endswith(("queen", "catcher")):
                yield _alone(known, cards, card)
        for card in sent:
            if card.suit == "S" and card < QUEEN:
                name = "keep.low_spade" if known.queen_is_out or QUEEN in cards else "keep.hiding"
                yield say(name, other=card)
    for card in kept:
        if _role(known, cards, card)[0] == "heart" and height(card) >= _HIGH and cause != "queen":
            yield _alone(known, cards, card)
    for suit in dict.fromkeys(card.suit for card in kept):
        if set(known.own[suit]) <= set(cards):
            is_first = suit == "C" and rules.opening_card and not rules.clean_first_trick
            yield say("send.no_clubs", suit=suit) if is_first else say("send.void", suit=suit)
    leaves_one_club = sum(card not in cards for card in known.own["C"]) == 1
    sends_more_clubs = "C" in {card.suit for card in kept} - {card.suit for card in sent}
    if leaves_one_club and sends_more_clubs and known.view.rules.opening == "lowest_club":
        yield say("send.one_club")
    clubs = [card for card in sent if card.suit == "C" and height(card) >= _HIGH]
    is_only_high = sum(height(card) >= _HIGH and card not in cards for card in known.own["C"]) == 1
    if (
        clubs
        and is_only_high
        and known.view.rules.opening == "lowest_club"
        and known.own["C"][0] != known.view.rules.cards[0]
    ):
        yield say("send.first_trick", other=clubs[0])
    if height(sent[0]) <= _LOW < height(kept[0]):
        yield say("keep.low", other=sent[0], card=kept[0])
    for card in reversed(sent):
        staying = sum(one not in cards for one in known.low_guards(card))
        if staying >= max(2, known.guards(kept[0]) + 1):
            yield dangers.guarded(known, card, cards)
    yield from _to_send(known, cards, kept, sent)
    if kept[0].suit == sent[-1].suit:
        yield say("send.lower_instead", card=kept[0], other=sent[-1])
    for card in reversed(sent):
        if any(one not in cards for one in known.low_guards(card)):
            yield dangers.guarded(known, card, cards)
    yield say("send.harmless", others=" ".join(sent))


def _alone(known: Deduction, cards: Hand, card: Card) -> Sentence:
    role = _role(known, cards, card)
    # It is high only together with the other hearts that go.
    is_middle = role[0] == "heart" and height(card) < _HIGH
    return _sentence(known, ("middle_heart", "") if is_middle else role, [card])
