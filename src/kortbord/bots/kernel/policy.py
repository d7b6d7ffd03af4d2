"""The learnt policy: a network with one hidden layer that rates each card a seat could choose.

There are three players in the weights. The careful one avoids points, and the shooter wants them
all. The plain one follows rules of thumb, and serves only to predict others who play that way.
"""

from __future__ import annotations

import math

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import features as f
from kortbord.bots.kernel.compiler import entry, inner
from kortbord.bots.kernel.primitives import Floats, Ints, activate, count, gather, lowest

CAREFUL, SHOOTER, PLAIN = 0, 4, 8
"""The first of each player's four networks."""
NETWORKS = 12


@inner
def player_in(styles: int, bit: int) -> int:
    return PLAIN if styles >> bit & 1 else CAREFUL


@inner
def kind_of_play(board: Ints, cards: int) -> int:
    if board[b.PLACE] == 0:
        return f.LEADING
    return f.FOLLOWING if cards & b.SUIT << 13 * board[b.LED] else f.DISCARDING


@inner
def situation(board: Ints, seat: int, hand: int, kind: int) -> tuple[int, int, int]:
    """The arguments `out`, `behind` and `queen` that the features share."""
    if kind == f.PASSING:
        behind = board[b.PASS_COUNT] - 1 - count(board[b.PASSED + seat])
    else:
        behind = board[b.PLAYERS] - 1 - board[b.PLACE]
    return b.DECK & ~board[b.GONE] & ~hand, behind, f.queen_state(board, seat, hand, behind)


@entry
def rate(
    weights: Floats,
    player: int,
    board: Ints,
    seat: int,
    hand: int,
    kind: int,
    cards: int,
    ratings: Floats,
) -> int:
    """Write the logit of each of the cards into `ratings`, and return the best card."""
    out, behind, queen = situation(board, seat, hand, kind)
    block = (player + kind) * f.BLOCKS
    position = gather(weights, block, f.of_position(board, seat, hand, out, behind, queen))
    best = lowest(cards)
    while cards:
        suit = lowest(cards) // 13
        facts = f.of_suit(board, seat, hand, out, behind, queen, kind, suit)
        shared = position + gather(weights, block + f.SUIT_BLOCK, facts)
        while cards & b.SUIT << 13 * suit:
            card = lowest(cards)
            cards &= cards - 1
            facts = f.of_card(board, hand, out, behind, queen, kind, suit, card)
            ratings[card] = activate(shared + gather(weights, block + f.CARD_BLOCK, facts))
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
