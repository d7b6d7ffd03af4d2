"""Reasons to play a card. Each idea is a fact that the player could have noticed."""

from __future__ import annotations

from kortbord.bots.coach import dangers, passes, slams
from kortbord.bots.coach.advice import Hint
from kortbord.bots.coach.dangers import SLAM_IN_REACH, Outlook
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.ideas import discarding, following, leading
from kortbord.bots.coach.ideas.common import SELDOM, trying_the_jack
from kortbord.bots.coach.sentences import Sentence, say
from kortbord.cards import Card, Hand
from kortbord.spardame import View
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN


def hint_for(view: View, cards: Hand) -> Hint:
    """A hint that needs no search."""
    known = Deduction(view)
    if view.phase == "pass":
        return Hint.of(view, cards, passes.ideas(known, cards))
    if len(view.playable) == 1:
        return Hint.of(view, cards, [*filter(None, [dangers.slam(known, Outlook())]), say("only")])
    return Hint.of(view, cards, for_card(known, cards[0], Outlook()))


def for_card(known: Deduction, card: Card, outlook: Outlook) -> list[Sentence]:
    if outlook.slam >= SLAM_IN_REACH:
        return [say("slam.go"), slams.for_own(known, card)]
    idea = main_idea(known, card, outlook)
    points = [idea, dangers.kept_spade(known, card) or _kept_jack(known, card)]
    if idea.key.endswith("for_lead") and not points[1]:
        points += following.use_of_the_lead(known, card)
    return with_dangers(known, card, outlook, list(filter(None, points)))


def main_idea(known: Deduction, card: Card, outlook: Outlook) -> Sentence:
    return distinctive(known, card, outlook) or _plain(known, card, outlook)


def with_dangers(
    known: Deduction, card: Card | None, outlook: Outlook, points: list[Sentence]
) -> list[Sentence]:
    """Add the warnings that apply to the sentences. `card` is the one that they advise, if any.

    A small bubble shows only the first sentences, so what makes a card safe comes first, and then
    the dangers.
    """
    if outlook.slam >= SLAM_IN_REACH:
        return [say("slam.go"), *points]
    safety = None
    if card == QUEEN:
        safety = _of_queen(known)
    elif card and known.queen_is_out and points[0].key != "coach.spade.gamble":
        safety = dangers.high_spade(known, card, outlook)
    is_named = any(point.key.startswith(("coach.through.", "coach.slam.")) for point in points)
    is_met = any(point.key.startswith(("coach.stop.", "coach.keep.stopper")) for point in points)
    slam = None if is_named else dangers.slam(known, outlook, is_met)
    coming = dangers.queen_coming(known, outlook, card)
    if any(point.key.startswith("coach.takes.queen") for point in points):
        coming = None
    is_slight = slam is not None and slam.key in ("coach.danger.slam_far", "coach.danger.own_pile")
    in_order = (safety, coming, *points, slam) if is_slight else (safety, slam, coming, *points)
    said = list({one.key: one for one in in_order if one}.values())
    if card and known.behind and not known.queen_is_live and say("nothing_left") not in said:
        said += filter(None, [dangers.high_spade(known, card, outlook)])
    return said


def distinctive(known: Deduction, card: Card, outlook: Outlook) -> Sentence | None:
    """An idea that sets the card apart from the others, if it has one."""
    if not any(map(known.counts, (*known.unseen, *known.view.hand, *known.table))):
        return say("nothing_left")
    if against_slam := slams.against(known, card, outlook):
        return against_slam
    if known.is_prize(card) and known.wins(card):
        return say("jack.take")
    if known.is_prize(card) and (known.ducks(card) or known.led is None):
        if outlook.jack is not None and outlook.jack < SELDOM:
            return say("jack.hopeless")
        if known.ducks(card):
            return say("jack.too_dear")
        return trying_the_jack(known) if known.lower(card) else None
    if not known.penalties_are_left:
        return _for_the_jack_alone(known, card)
    if card == QUEEN:
        return _of_queen(known)
    if card.suit == known.led:
        return following.distinctive(known, card, outlook)
    if outlook.is_even and (known.led is None or not known.counts(card)):
        return None
    return (discarding.distinctive if known.led else leading.distinctive)(known, card, outlook)


def _plain(known: Deduction, card: Card, outlook: Outlook) -> Sentence:
    if card.suit == known.led:
        return following.plain(known, card, outlook)
    if outlook.is_even:
        return say("even")
    return (discarding.plain if known.led else leading.plain)(known, card, outlook)


def _kept_jack(known: Deduction, card: Card) -> Sentence | None:
    """Why the jack of diamonds waits when he could be played now."""
    may_take_it = any(known.is_prize(one) and known.wins(one) for one in known.view.playable)
    waits = may_take_it and card != DIAMOND_JACK and not known.higher(DIAMOND_JACK)
    if known.led not in (None, "D", card.suit) and any(map(known.is_prize, known.view.playable)):
        return None if card == DIAMOND_JACK else say("jack.given_away")
    return say("keep.jack_sure") if waits and known.led else None


def _for_the_jack_alone(known: Deduction, card: Card) -> Sentence:
    if any(map(known.is_prize, known.table)) and not known.ducks(card):
        return say("jack.take") if known.wins(card) else say("jack.try", card=card)
    return say("jack.only_left")


def _of_queen(known: Deduction) -> Sentence:
    taker = known.taker(QUEEN)
    whom = {} if taker is None else {"seat": taker}
    if known.led not in (None, "S"):
        return say("queen.thrown_to" if whom else "queen.thrown", suit=str(known.led), **whom)
    if known.ducks(QUEEN):
        return say("queen.under_to" if whom else "queen.under", best=str(known.best), **whom)
    if known.wins(QUEEN):
        return say("queen.anyway")
    return say("queen.lead" if not (known.led or known.lower(QUEEN)) else "queen.gamble")
