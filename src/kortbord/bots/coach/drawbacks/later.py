"""Why the other card is better kept, or the advised one better gone, in the tricks to come."""

from __future__ import annotations

from collections.abc import Iterator

from kortbord.bots.coach import dangers
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.drawbacks import now, spades
from kortbord.bots.coach.drawbacks.pair import MUCH_OFTENER, OFTENER, Explanations, Pair
from kortbord.bots.coach.ideas import discarding, following
from kortbord.bots.coach.sentences import Sentence, say
from kortbord.bots.knowledge import QUEEN_CATCHERS, height
from kortbord.cards import Card
from kortbord.spardame.rules import DIAMOND_JACK
from kortbord.spardame.scoring import PENALTY_CARDS

_LOWISH = 0.6
_OF_THE_SUIT = ("coach.void.", "coach.lead.only_exit", "coach.jack.")
_OF_ANY_HEART = ("coach.discard.dearer", "coach.stop.overtaken")
_SAYS_IT_KEEPS_LOWER = (
    "coach.over.now",
    "coach.over.void_behind",
    "coach.over.anyway",
    "coach.over.highest_below_queen",
)


def explanations(pair: Pair) -> Explanations:
    if pair.cause == "queen":
        yield from spades.guards(pair)
    if pair.is_lead:
        yield from _leading(pair)
    elif pair.in_one_suit:
        yield from _playing_higher(pair) if pair.card > pair.other else _playing_lower(pair)
    else:
        yield from _discarding(pair)


def _playing_higher(pair: Pair) -> Explanations:
    known, card, other, idea = pair.known, pair.card, pair.other, pair.idea
    saved = known.view.rules.points(card) - known.view.rules.points(other)
    is_twin = known.lower(other) == known.lower(card)
    if pair.is_discard and saved > 0 and (is_twin or 2 * saved > pair.comparison.cost):
        yield pair.alone("discard.dearer", count=known.view.rules.points(card))
    if pair.is_discard and card.suit == "H" and idea.key.startswith(_OF_ANY_HEART):
        idea = say(
            "discard.high_heart" if pair.outlook.may_win_later else "discard.heart", card=card
        )
    if is_twin:
        if known.ducks(other) and not known.ducks(card) and pair.outlook.may_win:
            yield [*pair.alone("over.for_lead"), *following.use_of_the_lead(known, card)]
        return
    if known.ducks(card) and not pair.is_discard:
        keeps_a_stopper = idea.key.startswith("coach.stop.keep")
        yield [*pair.alone("duck.too"), *([idea] if keeps_a_stopper else [])]
    if idea.key == "coach.over.last_for_lead":
        idea = say("over.last", card=card)
    if idea.key.startswith(_SAYS_IT_KEEPS_LOWER) and idea.details.get("other", other) == other:
        yield [idea]
    if idea.key.startswith(("coach.over.void_behind", "coach.over.now")):
        yield pair.alone("over.now" if known.wins(card) else "over.now_maybe")
    yield [idea, say("keep.lower", other=other)]


def _playing_lower(pair: Pair) -> Explanations:
    known, card, other = pair.known, pair.card, pair.other
    if _wins_oftener(pair, MUCH_OFTENER):
        yield _taking_the_lead(pair)
    if not known.ducks(card):
        yield from _likelier_beaten(pair)
    if known.lower(other) == known.lower(card) or known.has_twin(other):
        return
    if known.slam_is_open and other.suit == "H" and known.is_high(other):
        yield pair.after_idea("keep.stopper")
    if not pair.comparison.is_fault:
        return
    if known.ducks(other):
        yield pair.after_idea("over.keep_high") if pair.is_discard else pair.alone("duck.keep_high")
    if known.wins(card) and card.suit != "H":
        yield pair.alone("over.win_cheaply")


def _likelier_beaten(pair: Pair) -> Explanations:
    known, card = pair.known, pair.card
    if known.higher(card) > known.higher(pair.other) and pair.best.wins < pair.worse.wins:
        blocks = [pair.idea] if pair.idea.key == "coach.jack.block" else []
        yield [*blocks, *pair.alone("lead.lower", count=known.higher(card))]


def _wins_oftener(pair: Pair, by: float) -> bool:
    """The count of the cards must agree with the forecast, which guesses at the hidden hands."""
    known, card, other = pair.known, pair.card, pair.other
    is_higher = known.ducks(card) or known.share_under(other) > known.share_under(card)
    return is_higher and not known.ducks(other) and pair.worse.wins > pair.best.wins + by


def _taking_the_lead(pair: Pair) -> list[Sentence]:
    known, other = pair.known, pair.other
    if other.suit == "H" and (known.lower(other) or known.wins(other)):
        return [pair.idea, now.hearts(known, other)]
    return pair.after_idea("takes.lead_surely" if known.wins(other) else "takes.lead")


def _discarding(pair: Pair) -> Explanations:
    known, card, idea = pair.known, pair.card, pair.idea
    if idea.key == "coach.discard.any" and known.lower(card) and pair.outlook.may_win_later:
        idea = discarding.shed(known, card)
    opening = [] if idea.key == "coach.discard.any" else [idea]
    yield from ([*opening, one] for one in _less_of_a_danger(pair))
    if opening and not idea.key.startswith("coach.shed."):
        yield opening


def _less_of_a_danger(pair: Pair) -> Iterator[Sentence]:
    known, card, other = pair.known, pair.card, pair.other
    if known.out[card.suit] and not known.out[other.suit]:
        yield say("keep.dead", other=other, suit=other.suit)
    yield from _needed(pair)
    is_low = 2 * known.lower(other) < known.higher(other) and height(other) < height(card)
    if is_low and known.is_high(card):
        yield say("keep.low", card=card, other=other)
    if known.is_low(other) and known.own[other.suit][0] == other != known.own[other.suit][-1]:
        yield say("keep.lower", other=other)
    is_high = known.is_high(other)
    is_plain = not any(map(known.is_prize, known.own[other.suit]))
    if is_high and is_plain and len(known.low_guards(other)) > len(known.low_guards(card)):
        yield dangers.guarded(known, other)
    if is_high and known.has_twin(other) and not (known.has_twin(card) or known.counts(other)):
        yield say("keep.twin", other=other)
    is_covered = known.share_under(other) < known.share_under(card)
    if is_covered and known.higher(other) > known.higher(card):
        yield say("keep.covered", other=other, suit=other.suit, count=known.higher(other))
    may_catch = other in QUEEN_CATCHERS and known.queen_is_out
    is_seldom = pair.best.winning[other] + OFTENER < pair.worse.winning[card]
    if is_seldom and known.higher(other) and not may_catch:
        yield say("keep.seldom", other=other)
    suit = known.own[card.suit]
    is_shorter = len(suit) < len(known.own[other.suit]) and not any(map(known.is_prize, suit))
    if is_shorter and is_high and not pair.idea.key.startswith("coach.void."):
        yield say("void.also" if suit == [card] else "void.sooner", card=card, suit=card.suit)
    if is_seldom and pair.best.winning[other] < OFTENER and not may_catch:
        yield say("keep.never_led", other=other, suit=other.suit)


def _leading(pair: Pair) -> Explanations:
    known, card, other = pair.known, pair.card, pair.other
    is_alone = not known.out[other.suit] and bool(known.out[card.suit])
    if is_alone and dangers.may_be_thrown_on(known, other.suit):
        yield pair.after_idea("thrown.by_all", suit=other.suit)
    if _wins_oftener(pair, MUCH_OFTENER):
        yield _taking_the_lead(pair)
    if pair.in_one_suit:
        if known.lower(other) < known.lower(card):
            is_of_both = pair.idea.key.startswith(_OF_THE_SUIT)
            yield pair.alone("lead.high_first") if is_of_both else pair.after_idea("keep.lower")
        yield from _likelier_beaten(pair)
        return
    yield from ([pair.idea, one] for one in _needed(pair))
    left = [one for one in known.own[other.suit] if one != other]
    if known.wins(other) and left and 0 < known.higher(left[0]) <= len(known.behind):
        yield pair.after_idea("keep.cover", suit=other.suit, high=left[0])
    exits = [one for one in known.view.hand if one != card and known.higher(one)]
    is_best_exit = other in exits and known.share_under(other) == min(map(known.share_under, exits))
    is_lowest = known.lower(other) == known.lower(known.own[other.suit][0])
    is_exit = (is_lowest and known.is_low(other)) or (known.wins(card) and is_best_exit)
    if is_exit and pair.best.winning[other] < 1 - MUCH_OFTENER:
        yield pair.after_idea("keep.exit_later")
    if other.suit == "H" != card.suit and known.lower(other) and pair.worse.wins > OFTENER:
        yield [pair.idea, now.hearts(known, other)]
    is_last = known.own[card.suit] == [card] and known.own[other.suit] == [other]
    if is_last and len(known.out[card.suit]) > len(known.out[other.suit]) + 1:
        yield pair.after_idea("void.likelier", suit=card.suit)
    if pair.worse.wins > OFTENER and not known.void_behind(card.suit):
        yield from ([pair.idea, one] for one in now.thrown_by_a_void(known, other, "points"))
    if known.wins(card) and len(known.low_guards(other)) > len(known.low_guards(card)):
        yield [pair.idea, dangers.guarded(known, other)]
    may_cost = not PENALTY_CARDS.isdisjoint((*known.unseen, other))
    if known.lower(other) and may_cost and _wins_oftener(pair, 0):
        yield _taking_the_lead(pair)


def _needed(pair: Pair) -> Iterator[Sentence]:
    """The other card is low, and the hand is short of such cards in its suit."""
    known, card, other = pair.known, pair.card, pair.other
    left = [one for one in known.own[other.suit] if one != other]
    spare = sum(known.lower(one) <= known.lower(other) or known.is_low(one) for one in left)
    least = max(known.lower(other) + 1, len(known.out[other.suit]) // 2 + 1)
    high = [one for one in left if known.lower(one) >= least and not _is_wanted(known, one)]
    exposed = [one for one in high if pair.worse.winning[one] > pair.best.winning[one] + OFTENER]
    is_guard = known.higher(other) and known.share_under(other) < _LOWISH and len(high) > spare < 2
    if is_guard and exposed and len(known.out[other.suit]) > 1:
        yield say("keep.guard", other=other, high=exposed[0])
    is_only_exit = known.higher(other) and not known.lower(other) and all(map(known.lower, left))
    if is_only_exit and (known.lower(card) or not known.out[card.suit]):
        yield say("keep.exit", other=other, suit=other.suit)


def _is_wanted(known: Deduction, card: Card) -> bool:
    """Whether the seat hopes to win a trick with it: it is the jack of diamonds, or catches him."""
    catches_him = known.jack_is_out and card.suit == "D" and card > DIAMOND_JACK
    return catches_him or known.is_prize(card)
