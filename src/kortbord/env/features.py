"""A view as a vector. Seats are counted from the observer, so one policy can sit anywhere."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kortbord import spardame, svarteper
from kortbord.cards import DECK, SUITS, Card
from kortbord.game import Standing
from kortbord.games import Rules, View

Vector = NDArray[np.float32]
Observation = dict[str, Any]

_CARDS = len(DECK)


def observe(
    view: View, standing: Standing | None = None, chosen: Iterable[str] = ()
) -> Observation:
    """The environment's observation for a seat's view, so that its policies can play as bots.

    `standing` is the match before this round. `chosen` is the part of a pass picked so far.
    """
    if not isinstance(view, spardame.View | svarteper.View) or view.seat is None:
        raise ValueError("an observation is made from a seat's view")
    rules, picked = view.rules, [Card(code) for code in chosen]
    if standing and len(standing.totals) != rules.players:
        raise ValueError(f"the standing must have {rules.players} totals")
    passable = view.playable if isinstance(view, spardame.View) and view.phase == "pass" else ()
    if not set(picked) <= set(passable):
        raise ValueError("chosen must be cards that the seat may pass now")
    mask = np.zeros(action_count(rules), np.int8)
    if isinstance(view, spardame.View):
        features = spardame_features(view, picked)
        mask[[card.order for card in view.playable if card not in picked]] = 1
    else:
        features = svarteper_features(view)
        if view.source is not None and view.seat in view.to_act:
            mask[: view.hand_sizes[view.source]] = 1
    totals = np.array(standing_features(standing or rules.standing(), rules, view.seat), np.float32)
    return {"observation": np.concatenate((features, totals)), "action_mask": mask}


def action_count(rules: Rules) -> int:
    """A card each in Spardame, and a position each in the largest fan that Svarteper can have."""
    if isinstance(rules, spardame.Rules):
        return _CARDS
    return (len(rules.cards) + rules.svartepers) // 2


def spardame_features(view: spardame.View, chosen: Sequence[Card]) -> Vector:
    """`chosen` is the part of a pass that has been picked so far."""
    players, own = view.rules.players, view.seat or 0
    width = 3 * _CARDS + len(SUITS) + 2
    starts = [3 * _CARDS + (seat - own) % players * width for seat in range(players)]
    ones = [card.order for card in view.hand]
    ones += [_CARDS + card.order for card in view.passed or chosen]
    ones += [2 * _CARDS + card.order for card in view.received]
    for trick in (*view.tricks, view.trick) if view.trick else view.tricks:
        plane, suit = (0 if trick is view.trick else _CARDS), trick.suit
        for place, card in enumerate(trick.cards, start=trick.leader):
            start = starts[place % players]
            ones.append(start + plane + card.order)
            if suit and card.suit != suit:
                ones.append(start + 3 * _CARDS + SUITS.index(suit))
    for start, taken in zip(starts, view.taken, strict=True):
        ones += [start + 2 * _CARDS + card.order for card in taken]
    if view.trick:
        ones.append(starts[view.trick.leader] + width - 2)
    ones.append(starts[(own + view.pass_offset) % players] + width - 1)
    vector = np.zeros(3 * _CARDS + players * width + 2, np.float32)
    vector[ones] = 1
    vector[-2:] = view.phase == "pass", view.hearts_broken
    return vector


def svarteper_features(view: svarteper.View) -> Vector:
    deck, own = view.rules.cards, view.seat or 0
    held, down = set(view.hand), {card for pile in view.piles for card in pile}
    last = view.last_draw.card if view.last_draw else None
    largest = action_count(view.rules)
    values: list[float] = [card in held for card in deck]
    values += [card in down for card in deck]
    values += [card is last for card in deck]
    for distance in range(view.rules.players):
        seat = (own + distance) % view.rules.players
        values += view.hand_sizes[seat] / largest, seat in view.to_act, seat == view.source
    return np.array(values, np.float32)


def standing_features(standing: Standing, rules: Rules, own: int) -> list[float]:
    """Each total as a share of what the match can come to, and the share of rounds played."""
    round_points = 1
    if isinstance(rules, spardame.Rules):
        round_points = 26 if rules.scoring == "hearts" else 240
    scale = standing.limit or round_points * (standing.rounds or 1)
    totals = standing.totals[own:] + standing.totals[:own]
    shares = [max(-1.0, min(1.0, total / scale)) for total in totals]
    return [*shares, standing.played / standing.rounds if standing.rounds else 0.0]
