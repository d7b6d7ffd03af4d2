"""What the policy is told about a choice, as small numbers that each pick one row of weights.

They come from the seat's own cards and the public state alone, so a playout never peeks. Each
packs a few counts into a value under `BLOCK`. `out` is the cards that the other seats hold.
A change here needs new weights from script/train_policy.py.
"""

from __future__ import annotations

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel.compiler import inner
from kortbord.bots.kernel.primitives import Ints, count

PASSING, LEADING, FOLLOWING, DISCARDING = range(4)
"""The kinds of choice. Each has a network of its own."""
SUIT_BLOCK, CARD_BLOCK, BLOCKS = 15, 20, 25
"""Where a network's features for the suit and the card begin, and where they end."""

_LOW_SPADES = b.ALL_SPADES & (b.QUEEN - 1)
_GONE, _ON_TABLE, _OWN, _OUT, _BEHIND, _NOT_BEHIND = range(6)


@inner
def _whereabouts(board: Ints, hand: int, card: int) -> int:
    if card & hand:
        return _OWN
    if card & board[b.TRICK]:
        return _ON_TABLE
    return _OUT if card & ~board[b.GONE] else _GONE


@inner
def queen_state(board: Ints, seat: int, hand: int, behind: int) -> int:
    """Where the queen is; and if the seat passed her, whether her holder is still to play."""
    if b.QUEEN & board[b.PASSED + seat] & ~board[b.GONE]:
        return _BEHIND if board[b.OFFSET] <= behind else _NOT_BEHIND
    return _whereabouts(board, hand, b.QUEEN)


@inner
def _slam_state(board: Ints, seat: int, behind: int) -> int:
    if not board[b.SLAM]:
        return 0
    taker = b.sole_taker(board)
    if taker < 0:
        return 0 if board[b.COLLECTED] & b.PENALTIES else 1
    if taker == seat:
        return 2
    if board[b.PLACE] and taker == board[b.WINNER]:
        return 3
    distance = taker - seat if taker > seat else taker - seat + board[b.PLAYERS]
    return 4 if distance <= behind else 5


@inner
def _under_lowest(own: int, out: int) -> int:
    """How many cards are out below the lowest own one; 0 with none."""
    return count(out & ((own & -own) - 1)) if own else 0


@inner
def _holding(hand: int, out: int, suit: int) -> tuple[int, int]:
    own, out = hand >> 13 * suit & b.SUIT, out >> 13 * suit & b.SUIT
    second = own & (own - 1)
    third = second & (second - 1)
    fourth = third & (third - 1)
    length = (min(count(own), 5) * 5 + min(_under_lowest(own, out), 4)) * 8 + (count(out) + 1 >> 1)
    depth = min(_under_lowest(second, out), 5) * 7 + min(_under_lowest(third, out), 6)
    return length, depth * 6 + min(_under_lowest(fourth, out), 5)


@inner
def of_position(
    board: Ints, seat: int, hand: int, out: int, behind: int, queen: int
) -> tuple[int, ...]:
    """`behind` is how many play after the seat in this trick, or how many more cards it passes."""
    table = board[b.PLAYERS] - 3
    own_spades = min(count(hand & _LOW_SPADES), 6) * 3 + count(hand & b.CATCHERS)
    spades_out = count(out & _LOW_SPADES) * 3 + count(out & b.CATCHERS)
    hearts = count(b.ALL_HEARTS & ~board[b.GONE]) * 4 + min(count(board[b.TRICK] & b.ALL_HEARTS), 3)
    slam = _slam_state(board, seat, behind)
    pile = count(board[b.COLLECTED] & b.PENALTIES) >> 1 if slam else 0
    trick = 144 + table * 5 + board[b.OFFSET]
    if board[b.PLACE]:
        led = out & b.SUIT << 13 * board[b.LED]
        over = count(led >> board[b.BEST])
        trick = (board[b.LED] * 6 + min(count(led) - over, 5)) * 6 + min(over, 5)
    clubs, diamonds = _holding(hand, out, b.CLUBS), _holding(hand, out, b.DIAMONDS)
    red, black = _holding(hand, out, b.HEARTS), _holding(hand, out, b.SPADES)
    return (
        (table * 18 + count(hand)) * 2 + (board[b.BROKEN] != 0),
        ((table * 5 + behind) * 6 + queen) * 2 + (board[b.TRICKS] == 0),
        own_spades * 6 + queen,
        spades_out * 6 + queen,
        hearts * 4 + _whereabouts(board, hand, b.HEART_ACE),
        (slam * 8 + pile) * 4 + _whereabouts(board, hand, board[b.JACK]),
        trick,
        clubs[0],
        clubs[1],
        diamonds[0],
        diamonds[1],
        red[0],
        red[1],
        black[0],
        black[1],
    )


@inner
def of_suit(
    board: Ints, seat: int, hand: int, out: int, behind: int, queen: int, kind: int, suit: int
) -> tuple[int, ...]:
    whole = b.SUIT << 13 * suit
    own, out = hand & whole, out & whole
    second = own & (own - 1)
    depth = min(_under_lowest(own, out), 3) * 4 + min(_under_lowest(second, out), 3)
    depth = depth * 4 + min(_under_lowest(second & (second - 1), out), 3)
    others = behind if LEADING <= kind <= FOLLOWING else board[b.PLAYERS] - 1
    voids = threat = 0
    for step in range(1, others + 1):
        lacks = board[b.LACKS + b.seat_after(board, seat, step)]
        if lacks & whole:
            voids += 1
            if queen == _OUT and not lacks & b.QUEEN:
                threat = 1
            elif queen == _BEHIND and step == board[b.OFFSET]:
                threat = 2
    back = board[b.PLAYERS] - board[b.OFFSET]
    received = 0 if kind == PASSING else board[b.PASSED + b.seat_after(board, seat, back)]
    swapped = min(count(board[b.PASSED + seat] & out), 2) * 2 + (board[b.OFFSET] <= others)
    swapped = (swapped * 4 + min(count(received & whole), 3)) * 2 + (back <= others)
    return (
        (suit * 6 + min(count(own) - 1, 5)) * 10 + min(count(out), 9),
        ((suit * 4 + min(voids, 3)) * 5 + others - voids) * 3 + threat,
        suit * 64 + depth,
        suit * 48 + swapped,
        (suit * 13 + count(board[b.GONE] & whole)) * 3 + board[b.PLAYERS] - 3,
    )


@inner
def _role(board: Ints, card: int, suit: int) -> int:
    bit = 1 << card
    if suit == b.SPADES:
        return 1 + (bit >= b.QUEEN) + (bit > b.QUEEN)
    if suit == b.HEARTS:
        return 4 + (bit == b.HEART_ACE)
    if suit == b.DIAMONDS and board[b.JACK] & ~board[b.COLLECTED] and bit >= board[b.JACK]:
        return 7 if bit > board[b.JACK] else 6
    return 0


@inner
def of_card(
    board: Ints, hand: int, out: int, behind: int, queen: int, kind: int, suit: int, card: int
) -> tuple[int, ...]:
    whole = b.SUIT << 13 * suit
    under = whole & ((1 << card) - 1)
    lower, guards = count(out & under), count(hand & under)
    higher, covers = count(out & whole) - lower, count(hand & whole) - guards - 1
    above = hand & whole & ~under & ~(1 << card)
    gap = min(_under_lowest(above, out & whole & ~under), 3)
    if kind == DISCARDING or (kind == FOLLOWING and card < board[b.BEST]):
        outcome = 0
    elif higher == 0 or (kind == FOLLOWING and behind == 0):
        outcome = 3
    else:
        outcome = 1 if higher > lower else 2
    loaded = board[b.TRICK] & b.PENALTIES != 0
    return (
        card * 4 + outcome,
        (suit * 8 + min(lower, 7)) * 8 + min(higher, 7),
        ((suit * 4 + min(guards, 3)) * 4 + min(covers, 3)) * 4 + gap,
        (_role(board, card, suit) * 6 + queen) * 4 + outcome,
        ((outcome * 5 + behind) * 6 + min(lower, 5)) * 2 + loaded,
    )
