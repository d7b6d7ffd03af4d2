"""The learnt policy: networks with one hidden layer that rate each card a seat could choose.

There are four players in the weights. The careful one avoids points. While a slam is possible the
wary one takes its place, and the shooter wants them all; a last network says when shooting pays.
The plain one follows rules of thumb, and serves only to predict others who play that way.
"""

from __future__ import annotations

import math

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import features as f
from kortbord.bots.kernel.compiler import entry, inner
from kortbord.bots.kernel.layout import ROWS
from kortbord.bots.kernel.primitives import Floats, Ints, Weights, activate, gather, lowest

CAREFUL, PLAIN, WARY, SHOOTER = 0, 4, 8, 12
"""The first of each player's four networks."""
TEMPTATION = 16
"""One network for the pass, and one for the play."""
NETWORKS = 18
TEMPTATION_POINTS = 10
"""The Spardame points in one unit of that network's output."""


@inner
def usual_player(board: Ints, plain: bool) -> int:
    """The player for a seat that is not going for a slam."""
    if plain:
        return PLAIN
    return WARY if b.slam_is_open(board) else CAREFUL


@inner
def kind_of_play(board: Ints, cards: int) -> int:
    if board[b.PLACE] == 0:
        return f.LEADING
    return f.FOLLOWING if cards & b.SUIT << 13 * board[b.LED] else f.DISCARDING


@entry
def temptation(weights: Weights, board: Ints, seat: int, hand: int, kind: int) -> float:
    """The Spardame points that the seat can expect to gain by going for the slam."""
    now, first = f.situation(board, seat, hand, kind), (TEMPTATION + (kind != f.PASSING)) * ROWS
    rows = f.of_position(board, now) + f.of_slam(board, now)
    return TEMPTATION_POINTS * activate(gather(weights, first, rows))


@entry
def rate(
    weights: Weights,
    player: int,
    board: Ints,
    seat: int,
    hand: int,
    kind: int,
    cards: int,
    ratings: Floats,
) -> int:
    """Write the logit of each of the cards into `ratings`, and return the best card."""
    now, first = f.situation(board, seat, hand, kind), (player + kind) * ROWS
    position = gather(weights, first, f.of_position(board, now))
    if player >= WARY:
        position = position + gather(weights, first, f.of_slam(board, now))
    best = lowest(cards)
    while cards:
        suit = lowest(cards) // 13
        rows, followers = f.of_suit(board, now, suit)
        shared = position + gather(weights, first, rows)
        while cards & b.SUIT << 13 * suit:
            card = lowest(cards)
            cards &= cards - 1
            units = shared + gather(weights, first, f.of_card(board, now, suit, followers, card))
            if player >= WARY:
                units = units + gather(weights, first, f.of_slam_card(board, now, suit, card))
            ratings[card] = activate(units)
            if ratings[card] > ratings[best]:
                best = card
    return best


@inner
def to_chances(ratings: Floats, cards: int, best: int, sharpness: float) -> None:
    """Turn the cards' logits into probabilities, in place."""
    top, total, rest = ratings[best], 0.0, cards
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        ratings[card] = math.exp((ratings[card] - top) * sharpness)
        total += ratings[card]
    while cards:
        ratings[lowest(cards)] /= total
        cards &= cards - 1


@inner
def draw_card(chances: Floats, cards: int, luck: float) -> int:
    """One of the cards by their chances. `luck` is a random number between 0 and 1."""
    luck -= float(chances[lowest(cards)])
    while luck > 0 and cards & (cards - 1):
        cards &= cards - 1
        luck -= float(chances[lowest(cards)])
    return lowest(cards)
