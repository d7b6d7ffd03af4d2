"""Teach the network of `kernel/passes.py` what hands look like after a pass.

It is shown two seats' true hands, and the same with a few cards swapped, and learns which is which.
The sampler's swaps ask it just that.
"""

import math

import numpy as np
from gradients import scatter, slope
from numba import njit
from self_play import deal, draw_card

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import features as f
from kortbord.bots.kernel import passes, playouts, policy
from kortbord.bots.kernel.compiler import entry, inner
from kortbord.bots.kernel.primitives import activate, gather

_PLAIN_SHARE, _CARELESS_SHARE = 0.2, 0.1
_SHARPNESS, _CARELESS_SHARPNESS = 1.0, 0.15
_PAIRS = 8


@inner
def _pass(weights, board, seat, rng, chances):
    """As the policy would, or a plain player, or somebody who hardly thinks."""
    board[b.STYLES] = (b.chance(rng) < _PLAIN_SHARE) << seat
    sharpness = _CARELESS_SHARPNESS if b.chance(rng) < _CARELESS_SHARE else _SHARPNESS
    hand = board[b.HANDS + seat]
    player = playouts.player_for(weights, board, seat, hand, f.PASSING, policy.CAREFUL)
    for _ in range(board[b.PASS_COUNT]):
        cards = hand & ~board[b.UNPASSABLE]
        best = policy.rate(weights, player, board, seat, hand, f.PASSING, cards, chances)
        policy.to_chances(chances, cards, best, sharpness)
        card = 1 << draw_card(rng, chances, cards)
        board[b.PASSED + seat] |= card
        hand ^= card


@entry
def _rate(net, board, me, seat, hand, step):
    """The hand's log odds. With a `step`, they are also raised by about that."""
    network, rows = passes.of_hand(board, me, seat, hand)
    units = gather(net[0], network * passes.ROWS, rows)
    if step:
        scatter(net, network * passes.ROWS, rows, slope(units, step))
    return passes.NATS * activate(units)


@njit(error_model="numpy", cache=True)
def learn(net, weights, tables, rng):
    """Pass at each table, and learn from it. Returns the mean loss, which is 0.69 for a guess."""
    board, chances = np.empty(b.SIZE, np.int64), np.empty(52, np.float32)
    loss, shown = 0.0, 0
    for table in tables:
        b.copy(table, board)
        deal(board, rng)
        seats = (1 << board[b.PLAYERS]) - 1
        for seat in range(board[b.PLAYERS]):
            _pass(weights, board, seat, rng, chances)
        b.exchange(board)
        for _ in range(_PAIRS if board[b.PASS_COUNT] else 0):
            me = b.any_card(rng, seats)
            first = b.any_card(rng, seats ^ 1 << me)
            pair = (first, b.any_card(rng, seats ^ 1 << me ^ 1 << first))
            swapped, odds = 0, 0.0
            for _ in range(1 + b.below(rng, 3)):
                for seat in pair:
                    hidden = board[b.HANDS + seat] & ~board[b.PASSED + me] & ~swapped
                    swapped |= 1 << b.any_card(rng, hidden)
            for seat in pair:
                odds += _rate(net, board, me, seat, board[b.HANDS + seat], 0.0)
                odds -= _rate(net, board, me, seat, board[b.HANDS + seat] ^ swapped, 0.0)
            doubt = 1 / (1 + math.exp(odds))
            for seat in pair:
                _rate(net, board, me, seat, board[b.HANDS + seat], doubt)
                _rate(net, board, me, seat, board[b.HANDS + seat] ^ swapped, -doubt)
            loss -= math.log(1 - doubt)
            shown += 1
    return loss / shown
