"""What the passes say about the hidden hands.

Passing leaves marks: short suits are emptied, and a queen is kept only behind many spades. A
network rates how much a hand looks like one that a pass has left, so that the sampler need not
guess at the passes themselves. Each company of `styles.py` has its own networks, and their
ratings of a table's hands can be compared, to tell which company it is.
"""

from __future__ import annotations

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import features as f
from kortbord.bots.kernel import layout, policy, styles
from kortbord.bots.kernel.compiler import inner
from kortbord.bots.kernel.primitives import (
    Floats,
    Ints,
    Weights,
    activate,
    count,
    gather,
    highest,
    lowest,
    row,
)

_NEIGHBOURS = 4
"""A seat that one passed nothing to and got nothing from, passed to, got from, or both."""
NETWORKS = len(styles.COMPANIES) * _NEIGHBOURS
FIRST_ROW, ROWS = policy.NETWORKS * layout.ROWS, layout.AFTER_PASS.rows
NATS = 0.25
"""The log odds in one unit of the network's output."""

_LOW_RANKS, _SMALL, _COURT = 7, 0b1111, 0b1111 << 9


@inner
def _of_suit(hand: int, gave: int, suit: int) -> f.Rows:
    own, gave = hand >> 13 * suit & b.SUIT, gave >> 13 * suit & b.SUIT
    least = gave & -gave
    around = (count(own & least - 1), count(own & -least)) if gave else (0, 0)
    return (
        row(layout.LOW_CARDS, (suit, own & (1 << _LOW_RANKS) - 1)),
        row(layout.HIGH_CARDS, (suit, own >> _LOW_RANKS)),
        row(layout.SHAPE, (suit, count(own), count(own & _SMALL), count(own & _COURT))),
        row(layout.GAVE, (suit, count(gave), highest(least | 1) // 3, *around)),
    )


@inner
def of_hand(board: Ints, company: int, me: int, seat: int, hand: int) -> tuple[int, f.Rows]:
    """The network and its rows, for another seat's hand as it was when the play began."""
    got = board[b.PASSED + me] if b.seat_after(board, me, board[b.OFFSET]) == seat else 0
    gave = board[b.PASSED + seat] if b.seat_after(board, seat, board[b.OFFSET]) == me else 0
    hand &= ~got
    queen = 1 if hand & b.QUEEN else 2 if gave & b.QUEEN else 3 if got & b.QUEEN else 0
    spades = (count(hand & b.ALL_SPADES & b.QUEEN - 1), count(hand & b.CATCHERS))
    rules = (board[b.SLAM] != 0, board[b.JACK] != 0, board[b.UNPASSABLE] != 0)
    rows = (
        row(layout.TABLE, (board[b.PLAYERS] - 3, board[b.PASS_COUNT])),
        row(layout.RULES, (*rules, b.dear_ace(board) != 0)),
        row(layout.GUARDS, (queen, *spades, count(gave & b.CATCHERS))),
    )
    rows_of_minors = _of_suit(hand, gave, b.CLUBS) + _of_suit(hand, gave, b.DIAMONDS)
    rows_of_majors = _of_suit(hand, gave, b.HEARTS) + _of_suit(hand, gave, b.SPADES)
    network = _NEIGHBOURS * company + (got != 0) + 2 * (gave != 0)
    return network, rows + rows_of_minors + rows_of_majors


@inner
def fit(weights: Weights, now: Ints, company: int, me: int, seat: int, hand: int) -> float:
    """The log odds that the passes give a seat's hand, apart from a constant."""
    if not now[b.PASS_COUNT]:
        return 0.0
    network, rows = of_hand(now, company, me, seat, hand)
    return NATS * activate(gather(weights, FIRST_ROW + network * ROWS, rows))


@inner
def received(weights: Weights, start: Ints, giver: int, hand: int, ratings: Floats) -> int:
    """The cards that a hand was probably given: those that it would have passed on itself."""
    cards, chosen = hand & ~start[b.UNPASSABLE], 0
    policy.rate(weights, policy.CAREFUL, start, giver, hand, f.PASSING, cards, ratings)
    for _ in range(start[b.PASS_COUNT]):
        best, rest = lowest(cards), cards
        while rest:
            best = lowest(rest) if ratings[lowest(rest)] > ratings[best] else best
            rest &= rest - 1
        cards ^= 1 << best
        chosen |= 1 << best
    return chosen
