"""Teach the networks of `kernel/passes.py` what hands look like after a pass.

A company's networks are shown two seats' true hands, and the same with a few cards swapped, and
learn which is which. All learn together which company a table is. The sampler asks just that.
"""

import math

import numpy as np
from gradients import scatter, slope
from numba import njit
from self_play import deal

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import features as f
from kortbord.bots.kernel import passes, playouts, policy, styles
from kortbord.bots.kernel.compiler import entry, inner
from kortbord.bots.kernel.primitives import activate, gather

_PASSERS = ((styles.KEEN, 1.0), (styles.PLAIN, 1.0), (styles.PLAIN, 0.15))
"""For each company, whom its seats pass like, and how closely."""
_COMPANIES = len(styles.COMPANIES)
_STRAYS = 0.25
"""The share of the seats that pass as if they were in any company."""
_PAIRS = 8


@inner
def _pass(weights, board, company, seat, rng, chances):
    if b.chance(rng) < _STRAYS:
        company = b.below(rng, _COMPANIES)
    board[b.STYLES + seat], sharpness = _PASSERS[company]
    hand = board[b.HANDS + seat]
    player = playouts.player_for(weights, board, seat, hand, f.PASSING, policy.CAREFUL)
    for _ in range(board[b.PASS_COUNT]):
        cards = hand & ~board[b.UNPASSABLE]
        best = policy.rate(weights, player, board, seat, hand, f.PASSING, cards, chances)
        policy.to_chances(chances, cards, best, sharpness)
        card = 1 << policy.draw_card(chances, cards, b.chance(rng))
        board[b.PASSED + seat] |= card
        hand ^= card


@entry
def _rate(net, board, company, me, seat, hand, step):
    """The hand's log odds. With a `step`, they are also raised by about that."""
    network, rows = passes.of_hand(board, company, me, seat, hand)
    units = gather(net[0], network * passes.ROWS, rows)
    if step:
        scatter(net, network * passes.ROWS, rows, slope(units, step))
    return passes.NATS * activate(units)


@njit(error_model="numpy")
def _learn_company(net, board, truth, me, chances):
    others = [seat for seat in range(board[b.PLAYERS]) if seat != me]
    for company in range(_COMPANIES):
        chances[company] = 0
        for seat in others:
            chances[company] += _rate(net, board, company, me, seat, board[b.HANDS + seat], 0.0)
    policy.to_chances(chances, (1 << _COMPANIES) - 1, truth, 1.0)
    for company in range(_COMPANIES):
        step = (company == truth) - float(chances[company])
        for seat in others:
            _rate(net, board, company, me, seat, board[b.HANDS + seat], step)


@njit(error_model="numpy", cache=True)
def learn(net, weights, tables, rng):
    """Pass at each table, and learn from it. Returns the mean loss, which is 0.69 for a guess."""
    board, chances = np.empty(b.SIZE, np.int64), np.empty(52, np.float32)
    loss, shown = 0.0, 0
    for table in tables:
        b.copy(table, board)
        deal(board, rng)
        seats, company = (1 << board[b.PLAYERS]) - 1, b.below(rng, _COMPANIES)
        for seat in range(board[b.PLAYERS]):
            _pass(weights, board, company, seat, rng, chances)
        b.exchange(board)
        if not board[b.PASS_COUNT]:
            continue
        _learn_company(net, board, company, b.any_card(rng, seats), chances)
        for _ in range(_PAIRS):
            me = b.any_card(rng, seats)
            first = b.any_card(rng, seats ^ 1 << me)
            pair = (first, b.any_card(rng, seats ^ 1 << me ^ 1 << first))
            swapped, odds = 0, 0.0
            for _ in range(1 + b.below(rng, 3)):
                for seat in pair:
                    hidden = board[b.HANDS + seat] & ~board[b.PASSED + me] & ~swapped
                    swapped |= 1 << b.any_card(rng, hidden)
            for seat in pair:
                odds += _rate(net, board, company, me, seat, board[b.HANDS + seat], 0.0)
                odds -= _rate(net, board, company, me, seat, board[b.HANDS + seat] ^ swapped, 0.0)
            doubt = 1 / (1 + math.exp(odds))
            for seat in pair:
                _rate(net, board, company, me, seat, board[b.HANDS + seat], doubt)
                _rate(net, board, company, me, seat, board[b.HANDS + seat] ^ swapped, -doubt)
            loss -= math.log(1 - doubt)
            shown += 1
    return loss / shown
