"""The choices that a person is likely to think of, which the advice must be compared with."""

from __future__ import annotations

from kortbord.bots import sensible
from kortbord.bots.coach.dangers import slam_threat
from kortbord.bots.coach.deduction import Deduction
from kortbord.bots.knowledge import QUEEN_CATCHERS, height
from kortbord.bots.normal import NormalBot
from kortbord.cards import Card, Hand, sort_cards
from kortbord.game import Standing
from kortbord.spardame import Move, Pass, View
from kortbord.spardame.rules import QUEEN
from kortbord.spardame.scoring import PENALTY_CARDS


def cards_in(move: Move) -> Hand:
    return sort_cards(move.cards) if isinstance(move, Pass) else (move.card,)


def by_rule_of_thumb(view: View, standing: Standing | None) -> Hand:
    return cards_in(NormalBot().choose(view, standing))


def tempting(view: View, standing: Standing | None) -> list[Hand]:
    """The most tempting first: a practised player's choice, and then a beginner's."""
    practised, by_height = by_rule_of_thumb(view, standing), sorted(view.playable, key=height)
    if view.phase == "pass":
        return [practised, sort_cards(by_height[-view.rules.pass_count :])]
    known = Deduction(view)
    if known.led is None:
        lowest = {card.suit: card for card in reversed(by_height)}.values()
        cards = [*sorted(lowest, key=height), *by_height[:1:-1][:1]]
    elif by_height[0].suit == known.led:
        ducking = [card for card in by_height if known.ducks(card)]
        cards = [*ducking[-1:], by_height[-1], by_height[0]]
    else:
        hearts = [card for card in by_height if card.suit == "H"]
        spades = [card for card in (QUEEN, *QUEEN_CATCHERS) if card in by_height]
        cards = [*spades[:1], *hearts[-1:], *by_height[:-3:-1]]
        # Whoever throws from a suit thinks first of its highest card.
        if practised[0].suit != "S":
            practised = (max(card for card in by_height if card.suit == practised[0].suit),)
    return [practised, *((card,) for card in cards)]


def obvious(known: Deduction, standing: Standing | None, cards: Hand) -> list[Hand]:
    """More natural choices, of which the first that scores as well is advised instead."""
    usual = by_rule_of_thumb(known.view, standing)
    if known.view.phase == "pass":
        return [usual]
    card = cards[0]
    suit = tuple(one for one in sensible.plays(known, standing) if one.suit == card.suit)
    threat = slam_threat(known)
    if card.suit == "H" and known.ducks(card) and threat is not None:
        # The highest heart tries to stop the slam now, or is kept to stop it with.
        spare = [one for one in suit if known.ducks(one) and one != known.own["H"][-1]]
        stops = threat != known.view.seat and not known.ducks(suit[-1])
        return [(one,) for one in reversed((*spare, suit[-1]) if stops else spare)]
    if known.points_are_barred and card.suit == known.led != "S" and card != suit[-1]:
        return [(one,) for one in reversed(suit) if one > card]
    if known.ducks(card):
        higher: list[Hand] = [(one,) for one in reversed(suit) if one > card and known.ducks(one)]
        is_plain = card.suit != known.led and card not in (*PENALTY_CARDS, *QUEEN_CATCHERS)
        if is_plain and threat is None:
            hearts = [one for one in known.view.playable if one.suit == "H"]
            return [(hearts[-1],), *higher] if hearts else higher
        return higher if higher or known.ducks(usual[0]) else [usual]
    if usual[0] < card and any({card, *usual} <= set(run) for run in sensible.equals(known, suit)):
        usual = cards
    if known.led is None or known.points or card.suit == "H":
        return [usual]
    if known.void_behind(card.suit):
        return [(one,) for one in suit if one < card]
    # Whoever goes over in a clean trick is rid of the highest card that the queen cannot fall on.
    risky = (QUEEN, *QUEEN_CATCHERS) if known.queen_is_out and known.behind else (QUEEN,)
    return [(one,) for one in reversed(suit) if one > card and one not in risky] or [usual]


def objection(known: Deduction, card: Card) -> Card | None:
    """The card that a player would expect instead of this one, such as a higher one that ducks."""
    playable = known.view.playable
    ducking = [other for other in playable if known.ducks(other)]
    if card not in ducking:
        return ducking[-1] if ducking else None
    if QUEEN in ducking and card != QUEEN:
        return QUEEN
    higher = [other for other in ducking if other.suit == card.suit and other > card]
    return higher[-1] if higher else None
