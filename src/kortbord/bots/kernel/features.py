"""What the policy is told about a choice, as rows of weights. `layout.py` names each count.

It all comes from the seat's own cards and the public state, so a playout never peeks.
`out` is the cards that the other seats hold.
"""

from __future__ import annotations

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import layout
from kortbord.bots.kernel.compiler import inner
from kortbord.bots.kernel.primitives import Ints, count, highest, row

PASSING, LEADING, FOLLOWING, DISCARDING = range(4)
"""The kinds of choice. Each has a network of its own."""

Situation = tuple[int, int, int, int, int, int]
"""What every feature starts from: seat, hand, kind, out, behind and queen."""
Rows = tuple[int, ...]

_LOW_SPADES = b.ALL_SPADES & (b.QUEEN - 1)
_GONE, _ON_TABLE, _OWN, _OUT, _BEHIND, _NOT_BEHIND = range(6)
_DUCKS, _MAY_LOSE, _MAY_WIN, _WINS = range(4)


@inner
def _whereabouts(board: Ints, hand: int, card: int) -> int:
    if card & hand:
        return _OWN
    if card & board[b.TRICK]:
        return _ON_TABLE
    return _OUT if card & ~board[b.GONE] else _GONE


@inner
def situation(board: Ints, seat: int, hand: int, kind: int) -> Situation:
    if kind == PASSING:
        behind = board[b.PASS_COUNT] - 1 - count(board[b.PASSED + seat])
    else:
        behind = board[b.PLAYERS] - 1 - board[b.PLACE]
    queen = _whereabouts(board, hand, b.QUEEN)
    if b.QUEEN & board[b.PASSED + seat] & ~board[b.GONE]:
        queen = _BEHIND if kind == PASSING or board[b.OFFSET] <= behind else _NOT_BEHIND
    return seat, hand, kind, b.DECK & ~board[b.GONE] & ~hand, behind, queen


@inner
def danger_of(board: Ints, suit: int) -> int:
    if suit == b.SPADES and not board[b.COLLECTED] & b.QUEEN:
        return 2
    return 1 if suit == b.HEARTS else 0


@inner
def under(own: int, out: int) -> int:
    """How many cards are out below the lowest own one; 0 with none."""
    return count(out & ((own & -own) - 1)) if own else 0


@inner
def over(own: int, out: int) -> int:
    """How many cards are out above the highest own one; 0 with none."""
    return count(out >> highest(own)) if own else 0


@inner
def _without_highest(own: int) -> int:
    return own ^ 1 << highest(own) if own else 0


@inner
def _outcome(board: Ints, now: Situation, card: int, lower: int, higher: int) -> int:
    _, _, kind, _, behind, _ = now
    if kind == DISCARDING or (kind == FOLLOWING and card < board[b.BEST]):
        return _DUCKS
    if higher == 0 or (kind == FOLLOWING and behind == 0):
        return _WINS
    return _MAY_LOSE if higher > lower else _MAY_WIN


@inner
def of_table(board: Ints, now: Situation) -> Rows:
    _, hand, _, out, behind, queen = now
    players, jack = board[b.PLAYERS] - 3, board[b.JACK] & ~board[b.COLLECTED]
    unplayed, in_trick = count(b.ALL_HEARTS & ~board[b.GONE]), count(board[b.TRICK] & b.ALL_HEARTS)
    ace = _whereabouts(board, hand, b.dear_ace(board))
    diamonds = b.SUIT << 13 * b.DIAMONDS if jack else 0
    above, below = diamonds & -(jack << 1), diamonds & (jack - 1)
    around_jack = (count(hand & above), count(hand & below), count(out & above))
    trick = row(layout.DIRECTION, (players, board[b.OFFSET]))
    if board[b.PLACE]:
        led = out & b.SUIT << 13 * board[b.LED]
        higher = count(led >> board[b.BEST])
        trick = row(layout.TRICK, (danger_of(board, board[b.LED]), count(led) - higher, higher))
    return (
        row(layout.HAND, (players, count(hand), board[b.BROKEN] != 0)),
        row(layout.TURN, (players, behind, queen, board[b.TRICKS] == 0)),
        row(layout.OWN_SPADES, (count(hand & _LOW_SPADES), count(hand & b.CATCHERS), queen)),
        row(layout.SPADES_OUT, (count(out & _LOW_SPADES), count(out & b.CATCHERS), queen)),
        row(layout.HEARTS, (unplayed, in_trick, ace)),
        row(layout.JACK, (_whereabouts(board, hand, jack), *around_jack)),
        trick,
    )


@inner
def _holding(board: Ints, now: Situation, suit: int) -> Rows:
    _, hand, _, out, _, _ = now
    own, out = hand >> 13 * suit & b.SUIT, out >> 13 * suit & b.SUIT
    second = own & (own - 1)
    third = second & (second - 1)
    fourth = third & (third - 1)
    danger, roughly = danger_of(board, suit), min(count(out), count(out) + 5 >> 1)
    return (
        row(layout.LENGTH, (danger, count(own), under(own, out), roughly)),
        row(layout.DEPTH, (danger, under(second, out), under(third, out), under(fourth, out))),
    )


@inner
def of_position(board: Ints, now: Situation) -> Rows:
    minors = _holding(board, now, b.CLUBS) + _holding(board, now, b.DIAMONDS)
    majors = _holding(board, now, b.HEARTS) + _holding(board, now, b.SPADES)
    return of_table(board, now) + minors + majors


@inner
def of_suit(board: Ints, now: Situation, suit: int) -> tuple[Rows, int]:
    """The rows, and how many seats may yet follow in the suit."""
    seat, hand, kind, out, behind, queen = now
    whole, danger = b.SUIT << 13 * suit, danger_of(board, suit)
    own, out = hand & whole, out & whole
    second = own & (own - 1)
    third = second & (second - 1)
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
    sent, got = count(board[b.PASSED + seat] & out), count(received & whole)
    opens = board[b.TRICKS] == 0 and board[b.OPENING] & whole != 0
    rows = (
        row(layout.SUIT_LENGTH, (danger, count(second), count(out), opens)),
        row(layout.SUIT_VOIDS, (danger, voids, others - voids, threat)),
        row(layout.SUIT_DEPTH, (danger, under(own, out), under(second, out), under(third, out))),
        row(layout.SUIT_PASS, (danger, sent, board[b.OFFSET] <= others, got, back <= others)),
        row(layout.SUIT_GONE, (suit, count(board[b.GONE] & whole), board[b.PLAYERS] - 3)),
    )
    return rows, others - voids


@inner
def _role(board: Ints, card: int, suit: int) -> int:
    """0 is any card. Then spades below, at and above the queen; a heart, and the dear ace; the
    jack of diamonds, and the diamonds above him."""
    bit = 1 << card
    if suit == b.SPADES and not board[b.COLLECTED] & b.QUEEN:
        return 1 + (bit >= b.QUEEN) + (bit > b.QUEEN)
    if suit == b.HEARTS:
        return 4 + (bit == b.dear_ace(board))
    if suit == b.DIAMONDS and board[b.JACK] & ~board[b.COLLECTED] and bit >= board[b.JACK]:
        return 7 if bit > board[b.JACK] else 6
    return 0


@inner
def of_card(board: Ints, now: Situation, suit: int, followers: int, card: int) -> Rows:
    seat, hand, _, out, behind, queen = now
    whole, danger, below = b.SUIT << 13 * suit, danger_of(board, suit), (1 << card) - 1
    rest, out = hand & whole & ~(1 << card), out & whole
    lower, higher = count(out & below), count(out & ~below)
    gap = under(rest & ~below, out & ~below)
    outcome, loaded = _outcome(board, now, card, lower, higher), board[b.TRICK] & b.PENALTIES != 0
    sent = board[b.PASSED + seat] & out
    receiver = (count(sent & below), count(sent & ~below), board[b.OFFSET] <= behind)
    second = rest & (rest - 1)
    return (
        row(layout.CARD, (card, outcome)),
        row(layout.RANK, (danger, lower, higher)),
        row(layout.NEIGHBOURS, (danger, count(rest & below), count(rest & ~below), gap)),
        row(layout.ROLE, (_role(board, card, suit), queen, outcome)),
        row(layout.RISK, (outcome, followers, lower, higher, loaded)),
        row(layout.AFTERWARDS, (danger, count(rest), under(rest, out), under(second, out))),
        row(layout.SENT, (danger, *receiver, outcome == _DUCKS)),
    )


@inner
def _taker(board: Ints, now: Situation) -> tuple[int, int]:
    """Where the seat that alone has penalty cards sits, and the suits that it lacks."""
    seat, _, _, _, behind, _ = now
    taker = b.sole_taker(board)
    if taker < 0 or taker == seat:
        return int(taker == seat), 0
    lacks = board[b.LACKS + taker]
    if board[b.PLACE] and taker == board[b.WINNER]:
        return 2, lacks
    distance = taker - seat if taker > seat else taker - seat + board[b.PLAYERS]
    return 3 if distance <= behind else 4, lacks


@inner
def _tops(board: Ints, now: Situation, suit: int) -> int:
    _, hand, _, out, _, _ = now
    own, out = hand >> 13 * suit & b.SUIT, out >> 13 * suit & b.SUIT
    second = _without_highest(own)
    overs = (over(own, out), over(second, out), over(_without_highest(second), out))
    return row(layout.TOPS, (danger_of(board, suit), count(own), *overs))


@inner
def of_slam(board: Ints, now: Situation) -> Rows:
    _, hand, kind, out, _, _ = now
    taker, lacks = _taker(board, now)
    taken, outcome = board[b.COLLECTED] & b.PENALTIES, _DUCKS
    if kind == FOLLOWING:
        led = b.SUIT << 13 * board[b.LED]
        higher = over(hand & led, out & led)
        outcome = _outcome(board, now, highest(hand & led), count(out & led) - higher, higher)
    hearts = hand & b.ALL_HEARTS
    stopper = (count(hearts), over(hearts, out & b.ALL_HEARTS), lacks & b.ALL_HEARTS != 0)
    return (
        row(layout.SLAM, (taker, count(taken), taken & b.QUEEN != 0)),
        row(layout.GRIP, (taker, kind, outcome, board[b.TRICK] & b.PENALTIES != 0)),
        row(layout.STOPPER, (taker, *stopper)),
        _tops(board, now, b.CLUBS),
        _tops(board, now, b.DIAMONDS),
        _tops(board, now, b.HEARTS),
        _tops(board, now, b.SPADES),
    )


@inner
def of_slam_card(board: Ints, now: Situation, suit: int, card: int) -> Rows:
    _, hand, _, out, _, _ = now
    taker, lacks = _taker(board, now)
    whole, danger = b.SUIT << 13 * suit, danger_of(board, suit)
    own, out = hand & whole, out & whole
    higher, covers = count(out >> card), count(own >> card + 1)
    outcome = _outcome(board, now, card, count(out) - higher, higher)
    loaded = board[b.TRICK] & b.PENALTIES != 0
    return (
        row(layout.SLAM_CARD, (taker, b.PENALTIES >> card & 1, higher, outcome, loaded)),
        row(layout.SLAM_SUIT, (taker, danger, lacks & whole != 0, over(own, out), covers)),
    )
