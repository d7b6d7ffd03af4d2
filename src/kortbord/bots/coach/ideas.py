"""Reasons to play a card. Each idea is a fact that the player could have noticed."""

from __future__ import annotations

from kortbord.bots.coach import dangers, passes, slams
from kortbord.bots.coach.advice import Hint
from kortbord.bots.coach.dangers import SLAM_IN_REACH, Outlook
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.coach.sentences import Sentence, say
from kortbord.bots.knowledge import QUEEN_CATCHERS
from kortbord.cards import Card, Hand
from kortbord.spardame import View
from kortbord.spardame.rules import DIAMOND_JACK, QUEEN
from kortbord.spardame.scoring import PENALTY_CARDS

_HARDLY_EVER, _SELDOM, _LIKELY = 0.02, 0.25, 0.5
_ALL_BUT_SURE = 0.9
_SHORT = 2
_WELL_GUARDED = 3
_LAST_TRICKS = 3
_MOST_SENTENCES = 2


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
        points += use_of_the_lead(known, card)
    return with_dangers(known, card, outlook, list(filter(None, points)))


def _kept_jack(known: Deduction, card: Card) -> Sentence | None:
    """Why the jack of diamonds waits when he could be played now."""
    may_take_it = any(known.is_prize(one) and known.wins(one) for one in known.view.playable)
    waits = may_take_it and card != DIAMOND_JACK and not known.higher(DIAMOND_JACK)
    if known.led not in (None, "D", card.suit) and any(map(known.is_prize, known.view.playable)):
        return None if card == DIAMOND_JACK else say("jack.given_away")
    return say("keep.jack_sure") if waits and known.led else None


def use_of_the_lead(known: Deduction, card: Card) -> list[Sentence]:
    """What the seat can do with the lead that the card wins."""
    left = [one for one in known.view.hand if one != card]
    spades = [one for one in left if one.suit == "S"]
    if any(map(known.is_prize, left)) and not known.higher(DIAMOND_JACK):
        return [say("next.jack")]
    if known.queen_is_out and spades and spades[-1] < QUEEN:
        return [say("next.spades")]
    exits = (one for one in left if known.higher(one) and not known.lower(one))
    return [say("next.exit", other=one) for one in exits if one.suit != "H"][:1]


def main_idea(known: Deduction, card: Card, outlook: Outlook) -> Sentence:
    return distinctive(known, card, outlook) or _plain(known, card, outlook)


def with_dangers(
    known: Deduction, card: Card | None, outlook: Outlook, points: list[Sentence]
) -> list[Sentence]:
    """Add the warnings that apply to the sentences. `card` is the one that they advise, if any."""
    if outlook.slam >= SLAM_IN_REACH:
        return [say("slam.go"), *points]
    is_named = any(point.key.startswith(("coach.through.", "coach.slam.")) for point in points)
    safety = None
    if card == QUEEN:
        safety = _of_queen(known)
    elif card and known.queen_is_out and points[0].key != "coach.spade.gamble":
        safety = dangers.high_spade(known, card, outlook)
    is_met = any(point.key.startswith(("coach.stop.", "coach.keep.stopper")) for point in points)
    slam = None if is_named else dangers.slam(known, outlook, is_met)
    coming = None if card == QUEEN and known.wins(card) else dangers.queen_coming(known, outlook)
    # A sentence about an emptied suit begins with "that", so it must follow the advice.
    comes_first = points[0].key.startswith("coach.void.")
    in_order = (*points, slam, coming) if comes_first else (slam, coming, *points)
    said = list({one.key: one for one in (*in_order, safety) if one}.values())
    if coming and len(said) > _MOST_SENTENCES:
        said.remove(coming)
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
        if outlook.jack is not None and outlook.jack < _SELDOM:
            return say("jack.hopeless")
        if known.ducks(card):
            return say("jack.too_dear")
        return _trying_the_jack(known) if known.lower(card) else None
    if not known.penalties_are_left:
        return _for_the_jack_alone(known, card)
    if card == QUEEN:
        return _of_queen(known)
    if card.suit == known.led and _all_win_alike(known):
        return say("over.all_win")
    if known.led is None:
        return None if outlook.is_even else _of_lead(known, card, outlook)
    if card.suit != known.led:
        is_any = outlook.is_even and not known.counts(card)
        return None if is_any else _of_discard(known, card, outlook)
    return _of_duck(known, card) if known.ducks(card) else _of_overtaking(known, card, outlook)


def _for_the_jack_alone(known: Deduction, card: Card) -> Sentence:
    if any(map(known.is_prize, known.table)) and not known.ducks(card):
        return say("jack.take") if known.wins(card) else say("jack.try", card=card)
    return say("jack.only_left")


def _all_win_alike(known: Deduction) -> bool:
    """Whether every card that follows suit takes the trick, and none is better to keep."""
    lowest, highest = known.view.playable[0], known.view.playable[-1]
    is_plain = len(set(map(known.view.rules.points, known.view.playable))) == 1
    is_alike = is_plain and known.lower(lowest) == known.lower(highest)
    return known.wins(lowest) and is_alike


def _plain(known: Deduction, card: Card, outlook: Outlook) -> Sentence:
    if outlook.is_even and card.suit != known.led:
        return say("even")
    if known.led is None:
        is_high = known.lower(card) > 2 * known.higher(card)
        if known.higher(card) and not (is_high and _likely_wins(outlook)):
            return say("lead.covered", card=card, suit=card.suit, count=known.higher(card))
        if not known.out[card.suit]:
            return say("lead.alone", card=card, suit=card.suit)
        if not known.may_lose_the_lead:
            return say("lead.all_win")
        return say("lead.anyway", card=card) if known.higher(card) else _cashing(known, card)
    if card.suit != known.led:
        keeps_points = not PENALTY_CARDS.isdisjoint(known.view.playable)
        is_for_a_slam = keeps_points and outlook.slam >= SLAM_IN_REACH / 2
        return say("slam.stays_open") if is_for_a_slam else say("discard.any", card=card)
    if known.ducks(card):
        return say("duck.any", card=card, best=str(known.best))
    if known.wins(known.view.playable[0]):
        points, high = known.view.rules.points, known.view.playable[-1]
        is_cheaper = card.suit == "H" and points(high) > points(card) and known.may_lose_the_lead
        if is_cheaper:
            return say("over.cheaper", other=high)
        is_kept = known.lower(high) > known.lower(card) and high < QUEEN and not outlook.is_even
        return say("over.win_cheaply", card=card, other=high) if is_kept else say("over.all_win")
    if outlook.is_even:
        return say("even")
    lowest = known.view.playable[0]
    if known.guards(card) and known.lower(card) == known.lower(lowest) and not known.ducks(lowest):
        return say("over.low_run", card=card)
    if not known.guards(card):
        return say("over.lowest", card=card)
    if known.lower(card) == known.lower(lowest) and known.ducks(lowest):
        return say("over.for_lead", card=card, other=lowest)
    name = "over.now" if known.wins(card) else "over.now_maybe"
    return say(name, card=card, other=lowest)


def _cashing(known: Deduction, card: Card) -> Sentence:
    """Why a sure winner is led by a seat that could give up the lead."""
    if QUEEN in known.own["S"] and card.suit in "CD":
        return say("lead.own_queen", card=card)
    may_be_led_to = any(known.lower(one) for one in known.own[card.suit] if one != card)
    return say("lead.top" if may_be_led_to else "lead.cash", card=card, suit=card.suit)


def _likely_wins(outlook: Outlook) -> bool:
    return outlook.wins is not None and outlook.wins >= _LIKELY


def _likely_beaten(known: Deduction, card: Card, outlook: Outlook) -> bool:
    """Whoever can stays under, so the count of the cards must agree with the playouts."""
    if known.wins(card) or known.higher(card) <= known.lower(card):
        return False
    return known.lower(card) == 1 if outlook.wins is None else outlook.wins < _SELDOM


def _trying_the_jack(known: Deduction) -> Sentence:
    return say("jack.try_himself", count=known.higher(DIAMOND_JACK))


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


def _of_lead(known: Deduction, card: Card, outlook: Outlook) -> Sentence | None:
    suit, lower, higher = card.suit, known.lower(card), known.higher(card)
    if card in QUEEN_CATCHERS and known.queen_is_live:
        return dangers.high_spade(known, card, outlook)
    if not known.out[suit]:
        is_stuck = not any(map(known.higher, known.view.playable))
        return say("lead.all_win") if is_stuck else None
    is_exposed = known.own["S"][-1:] > [QUEEN] and known.guards(QUEEN) <= _SHORT
    if (
        suit == "S"
        and card < QUEEN
        and known.queen_is_out
        and not is_exposed
        and _may_be_forced_out(known)
    ):
        return say("lead.drive_out" if known.out["S"] != [QUEEN] else "lead.forces_out", card=card)
    if suit == "D" and card > DIAMOND_JACK and known.jack_is_out:
        return say("jack.hunt", card=card)
    holds_the_jack = any(map(known.is_prize, known.own[suit])) and known.higher(DIAMOND_JACK)
    if holds_the_jack:
        return say("jack.clear", card=card)
    emptying = _emptying(known, card, outlook)
    plan = emptying.key if emptying else ""
    if not lower:
        has_rival = any(known.loses(one) for one in known.view.playable if one.suit != suit)
        is_chief = plan == "coach.void.for_queen" or (plan == "coach.void.now" and has_rival)
        return emptying if is_chief else say("lead.safe", card=card, suit=suit)
    other_suits = [one for one in known.view.playable if one.suit != suit]
    if other_suits and all(map(known.wins, other_suits)) and not known.wins(card):
        return say("lead.only_exit", card=card, suit=suit)
    if plan == "coach.void.for_queen":
        return emptying
    if emptying and suit != "H" and (plan.endswith("queen") or not known.wins(card)):
        return emptying
    if _likely_beaten(known, card, outlook):
        return say("lead.low", card=card, suit=suit, count=higher)
    if suit == "S" and QUEEN in known.own["S"]:
        if not higher and len(known.out["S"]) < known.guards(QUEEN) and known.may_lose_the_lead:
            return _cashing(known, card)
        return None
    if known.all_may_follow(suit) and higher <= 2 * lower:
        return _while_all_follow(known, card)
    holder, is_long = known.queen_holder, len(known.out[suit]) > 2 * len(known.behind)
    if holder is not None and is_long and suit in "CD" and suit not in known.view.voids[holder]:
        return say("lead.queen_follows", seat=holder, card=card)
    return None


def _may_be_forced_out(known: Deduction) -> bool:
    """False if one seat is known to hold every spade, and outlasts the leader's low ones."""
    holders = [seat for seat in known.behind if "S" not in known.view.voids[seat]]
    return len(holders) > 1 or len(known.out["S"]) <= known.guards(QUEEN)


def _emptying(known: Deduction, card: Card, outlook: Outlook) -> Sentence | None:
    """Running out of a suit, so as to throw a worse card on it."""
    suit, left = card.suit, len(known.own[card.suit]) - 1
    if len(known.view.hand) <= _LAST_TRICKS or outlook.is_even:
        return None
    if any(known.is_prize(one) and one != card for one in known.own[suit]):
        return None
    holds_her = QUEEN in known.own["S"] and suit != "S"
    is_discard = known.led not in (None, suit)
    is_an_exit = known.higher(QUEEN) and not known.lower(QUEEN)
    if holds_her and (is_discard or is_an_exit or outlook.queen >= _ALL_BUT_SURE):
        return None
    least = 1 if is_discard else known.view.rules.players + 1
    if len(known.out[suit]) < (known.view.rules.players - 1 if holds_her and not left else least):
        return None
    if len(known.out[suit]) <= left * (known.view.rules.players - 1):
        return None
    is_shortest = not any(0 < len(known.own[one]) <= left for one in "CD" if one != suit)
    is_urgent = not left or (
        left <= _SHORT and is_shortest and known.guards(QUEEN) <= _WELL_GUARDED
    )
    if holds_her and is_urgent:
        return say("void.soon_for_queen" if left else "void.for_queen", suit=suit, count=left)
    rest = [one for one in known.view.hand if one.suit != suit]
    if not any(known.lower(one) > len(known.low_guards(one)) for one in rest):
        return None
    if len({one.suit for one in rest}) == len(rest):
        return None
    if left == 1 and is_discard and known.lower(card) <= known.higher(card):
        return say("void.soon", suit=suit)
    return None if left else say("void.now", suit=suit)


def _while_all_follow(known: Deduction, card: Card) -> Sentence:
    if known.points_are_barred:
        high = known.own[card.suit][-1]
        is_lower = any(
            map(known.may_come, (one for one in known.out[card.suit] if card < one < high))
        )
        return say(
            "over.first_trick_lower" if is_lower else "over.first_trick", card=card, other=high
        )
    return say("over.early", card=card, suit=card.suit, count=len(known.out[card.suit]))


def _of_discard(known: Deduction, card: Card, outlook: Outlook) -> Sentence | None:
    if card in QUEEN_CATCHERS and known.queen_is_out:
        return say("discard.catcher", card=card)
    if known.jack_is_out and [one for one in known.own["D"] if one > DIAMOND_JACK] == [card]:
        return say("jack.catcher_too_dear", card=card)
    may_win = outlook.wins_later is None or outlook.wins_later >= _HARDLY_EVER
    is_high = may_win and known.lower(card) > known.higher(card)
    is_high |= known.lower(card) > 0 and (outlook.wins_later or 0) >= _SELDOM
    if (points := known.view.rules.points(card)) > known.view.rules.points(Card("H2")):
        name = "discard.dearer_high" if is_high else "discard.dearer"
        return say(name, card=card, count=points)
    if card.suit == "H":
        return say("discard.high_heart" if is_high else "discard.heart", card=card)
    if may_win and not known.out[card.suit] and not known.counts(card):
        return say("discard.dead", card=card, suit=card.suit)
    if is_high and not known.guards(card):
        return shed(known, card)
    return _emptying(known, card, outlook) or (shed(known, card) if is_high else None)


def shed(known: Deduction, card: Card) -> Sentence:
    """Why a card is dangerous to keep."""
    if not known.higher(card):
        return say("shed.top", card=card, suit=card.suit)
    name = "shed.high" if known.guards(card) else "shed.bare"
    return say(name, card=card, suit=card.suit, count=known.lower(card))


def _of_duck(known: Deduction, card: Card) -> Sentence | None:
    best, playable = str(known.best), known.view.playable
    ducking = [other for other in playable if known.ducks(other)]
    if QUEEN in known.table and ducking != list(playable):
        return say("duck.queen", card=card)
    if card in QUEEN_CATCHERS and known.queen_is_out:
        return say("duck.catcher", card=card, best=best)
    if any(map(known.is_prize, known.table)) and ducking == list(playable):
        return say("jack.out_of_reach")
    if any(map(known.is_prize, playable)) and not known.is_prize(card):
        return say("jack.wait", card=card, best=best)
    if len(ducking) > 1:
        higher = [other for other in ducking if other > card]
        if not higher:
            return say("duck.highest", card=card, best=best)
        if known.lower(card) == known.lower(higher[-1]) and QUEEN not in higher:
            return say("duck.any", card=card, best=best)
        return None
    if known.points > 0:
        return say("duck.points", card=card, best=best, count=known.points)
    return None


def _of_overtaking(known: Deduction, card: Card, outlook: Outlook) -> Sentence | None:
    lowest, trick = known.view.playable[0], (*known.table, card)
    is_clean = PENALTY_CARDS.isdisjoint(trick)
    if any(map(known.is_prize, trick)):
        if known.wins(card):
            return say("jack.take")
        return _trying_the_jack(known) if known.is_prize(card) else say("jack.try", card=card)
    if known.queen_is_out and (safety := dangers.high_spade(known, card, outlook)):
        return safety
    if known.wins(card) and known.out["S"] == [QUEEN] and card.suit != "S" and known.guards(QUEEN):
        return say("over.to_drive_out", card=card)
    if is_clean and not known.behind:
        free = (one for one in known.view.playable if one not in PENALTY_CARDS)
        is_highest = known.lower(card) == known.lower(max(free))
        is_a_burden = known.lower(card) > known.lower(lowest) or card == lowest or lowest == QUEEN
        return say("over.last" if is_highest and is_a_burden else "over.last_for_lead", card=card)
    is_free = is_clean and not any(map(known.may_come, PENALTY_CARDS))
    if is_free and known.wins(card) and known.ducks(lowest) and not known.jack_is_out:
        return say("over.free", card=card)
    if card.suit == "D" and card > DIAMOND_JACK and known.jack_is_out and known.behind:
        return say("jack.block", card=card) if known.may_come(DIAMOND_JACK) else None
    if known.wins(lowest):
        return say("over.anyway", card=card) if known.lower(lowest) < known.lower(card) else None
    if card.suit == "S" and card < QUEEN and known.queen_is_out:
        below = [one for one in known.own["S"] if one < QUEEN]
        if card == below[-1] and known.lower(card) > known.lower(below[0]):
            return say("over.highest_below_queen", card=card)
        if below != known.own["S"]:
            return say("over.below_queen", card=card)
    is_modest = known.higher(card) > 2 * known.lower(card) and card != known.view.playable[-1]
    if known.points_are_barred and is_clean and is_modest:
        return say("over.no_lead", card=card)
    if card == lowest:
        return say("over.lowest", card=card)
    if not known.lower(card) and not known.wins(card):
        return say("over.low", card=card, suit=card.suit)
    if card in QUEEN_CATCHERS and QUEEN in known.own["S"]:
        return say("spade.own_queen", card=card)
    if known.higher(card) > 3 * known.lower(card) and _likely_beaten(known, card, outlook):
        return say("lead.low", card=card, suit=card.suit, count=known.higher(card))
    is_modest = known.is_low(card) and known.lower(card) < known.lower(known.view.playable[-1])
    if is_modest and known.behind and not (_likely_wins(outlook) or known.wins(card)):
        return say("lead.covered", card=card, suit=card.suit, count=known.higher(card))
    if is_clean and known.all_may_follow(card.suit):
        return _while_all_follow(known, card)
    for seat in known.behind:
        is_void = card.suit in known.view.voids[seat] and known.lower(lowest) < known.lower(card)
        if is_void and known.is_low(lowest) and dangers.may_throw_points(known, seat, card.suit):
            return say("over.void_behind", seat=seat, suit=card.suit, card=card, other=lowest)
    return None
