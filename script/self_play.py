"""The compiled half of train_policy.py: rounds of self-play, and what is learnt from them.

It is actor-critic with an entropy bonus. The critic sees every hand, which makes its judgement of
a move far less noisy than the round's score; the policy never does.
"""

import math

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import features as f
from kortbord.bots.kernel import policy
from kortbord.bots.kernel.compiler import inner
from kortbord.bots.kernel.lowering import UNITS, VECTOR, row_pointers
from kortbord.bots.kernel.primitives import WIDTH, activate, count, gather, lowest

CRITIC_BLOCKS = f.SUIT_BLOCK + 5 * b.SEATS
CRITIC = policy.NETWORKS * f.BLOCKS
"""The critics' weights follow the policy's: one for each network."""
ALL_BLOCKS = CRITIC + policy.NETWORKS * CRITIC_BLOCKS
POINTS = 100
"""Costs are in units of this many points."""
TRACE = 0.7
"""The lambda of TD(lambda): how much a move is judged by what happens beyond the next choice."""

_MOST_CHOICES = 80
_SEAT, _HAND, _KIND, _CARDS, _CHOSEN = range(5)


@intrinsic
def _slope(typing, units, scale):
    """The derivative of `activate`, times the scale."""

    def lower(context, builder, signature, arguments):
        scales = VECTOR(None)
        single = builder.fptrunc(arguments[1], ir.FloatType())
        for place in range(WIDTH):
            scales = builder.insert_element(scales, single, ir.IntType(32)(place))
        signs = VECTOR([1.0] * (WIDTH // 2) + [-1.0] * (WIDTH // 2))
        active = builder.fcmp_ordered(">", arguments[0], VECTOR(None))
        return builder.select(active, builder.fmul(scales, signs), VECTOR(None))

    return UNITS(UNITS, types.float64), lower


@intrinsic
def _scatter(typing, weights, block, features, units):
    """Add the units to each row that `gather` reads."""

    def lower(context, builder, signature, arguments):
        for row in row_pointers(context, builder, signature, arguments):
            builder.store(builder.fadd(builder.load(row, align=4), arguments[3]), row, align=4)
        return context.get_dummy_value()

    return types.none(weights, types.int64, features, UNITS), lower


@inner
def deal(board, rng):
    cards = b.DECK & ~board[b.GONE]
    size = count(cards) // board[b.PLAYERS]
    for seat in range(board[b.PLAYERS]):
        for _ in range(size):
            card = 1 << b.any_card(rng, cards)
            board[b.HANDS + seat] |= card
            cards ^= card


@inner
def _peek_suit(hand, out, suit, mark):
    own, out = hand >> 13 * suit & b.SUIT, out >> 13 * suit & b.SUIT
    second = own & (own - 1)
    under = min(count(out & ((own & -own) - 1)), 4) if own else 0
    next_under = min(count(out & ((second & -second) - 1)), 3) if second else 0
    return ((min(count(own), 5) * 5 + under) * 4 + next_under) * 2 + mark


@inner
def _peek(board, seat, step):
    """What the critic sees of the hand that is some steps to the left."""
    other = b.seat_after(board, seat, step)
    hand = board[b.HANDS + other]
    out = b.DECK & ~board[b.GONE] & ~hand
    queen = count(hand & b.QUEEN)
    led = board[b.LED] if board[b.PLACE] else -1
    winning = board[b.PLACE] > 0 and board[b.WINNER] == other
    spades = (min(count(hand & b.ALL_SPADES), 7) * 3 + count(hand & b.CATCHERS)) * 2 + queen
    return (
        (spades * 2 + winning) * 2 + count(hand & board[b.JACK]),
        _peek_suit(hand, out, b.CLUBS, queen if led < 0 else int(led == b.CLUBS)),
        _peek_suit(hand, out, b.DIAMONDS, queen if led < 0 else int(led == b.DIAMONDS)),
        _peek_suit(hand, out, b.HEARTS, int(led == b.HEARTS)),
        _peek_suit(hand, out, b.SPADES, int(led == b.SPADES)),
    )


@inner
def _cost(board, seat, player):
    """Points above the table's mean; for the shooter, less than nothing by how far it has come."""
    if player == policy.SHOOTER:
        share = count(board[b.TAKEN + seat] & b.PENALTIES) / count(b.PENALTIES)
        return -2.0 if share == 1 else -0.4 * share**2
    total = 0
    for other in range(board[b.PLAYERS]):
        total += b.points(board, other)
    return (b.points(board, seat) - total / board[b.PLAYERS]) / POINTS


@inner
def _nudge(weights, player, board, choice, chances, reward, entropy):
    """Raise the log chance of the chosen card by `reward`, and the entropy by `entropy`."""
    seat, hand, kind, cards = choice[_SEAT], choice[_HAND], choice[_KIND], choice[_CARDS]
    out, behind, queen = policy.situation(board, seat, hand, kind)
    facts = f.of_position(board, seat, hand, out, behind, queen)
    mean_log, rest = 0.0, cards
    while rest:
        chance = chances[lowest(rest)]
        mean_log += chance * math.log(chance + 1e-12)
        rest &= rest - 1
    block = (player + kind) * f.BLOCKS
    position = gather(weights, block, facts)
    total = _slope(position, 0.0)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        chance, suit = chances[card], card // 13
        if card != choice[_CHOSEN] and chance < 1e-3:
            continue
        pull = reward * ((card == choice[_CHOSEN]) - chance)
        pull -= entropy * chance * (math.log(chance + 1e-12) - mean_log)
        of_suit = f.of_suit(board, seat, hand, out, behind, queen, kind, suit)
        of_card = f.of_card(board, hand, out, behind, queen, kind, suit, card)
        units = position + gather(weights, block + f.SUIT_BLOCK, of_suit)
        units = _slope(units + gather(weights, block + f.CARD_BLOCK, of_card), pull)
        _scatter(weights, block + f.SUIT_BLOCK, of_suit, units)
        _scatter(weights, block + f.CARD_BLOCK, of_card, units)
        total = total + units
    _scatter(weights, block, facts, total)


@inner
def _learn_choice(weights, rate, player, board, choice, chances, outcome, entropy):
    """Take one step of gradient descent, given the cost that a choice led to.

    Returns the critic's forecast.
    """
    seat, hand, kind = choice[_SEAT], choice[_HAND], choice[_KIND]
    out, behind, queen = policy.situation(board, seat, hand, kind)
    facts = f.of_position(board, seat, hand, out, behind, queen)

    block = CRITIC + (player + kind) * CRITIC_BLOCKS
    units = gather(weights, block, facts)
    for step in range(board[b.PLAYERS]):
        units = units + gather(weights, block + f.SUIT_BLOCK + 5 * step, _peek(board, seat, step))
    forecast = _cost(board, seat, player) + 0.1 * activate(units)
    surprise = outcome - forecast
    units = _slope(units, 0.5 * rate * surprise)
    _scatter(weights, block, facts, units)
    for step in range(board[b.PLAYERS]):
        _scatter(weights, block + f.SUIT_BLOCK + 5 * step, _peek(board, seat, step), units)

    _nudge(weights, player, board, choice, chances, -rate * surprise, rate * entropy)
    return forecast


@inner
def _draw_card(rng, chances, cards):
    left = b.chance(rng) - chances[lowest(cards)]
    while left > 0 and cards & (cards - 1):
        cards &= cards - 1
        left -= chances[lowest(cards)]
    return lowest(cards)


@inner
def _play_round(weights, board, rng, shooter, boards, choices, chances):
    """Play a round by the policy's chances, and note each choice. Returns how many there were."""
    made, passes = 0, board[b.PLAYERS] * board[b.PASS_COUNT]
    if passes == 0:
        b.exchange(board)
    while not b.is_settled(board):
        if made < passes:
            seat, kind = made // board[b.PASS_COUNT], f.PASSING
            hand = board[b.HANDS + seat] & ~board[b.PASSED + seat]
            cards = hand & ~board[b.UNPASSABLE]
        else:
            if shooter >= 0 and board[b.COLLECTED] & b.PENALTIES & ~board[b.TAKEN + shooter]:
                break
            seat = board[b.TURN]
            hand = board[b.HANDS + seat]
            cards = b.legal(board, hand)
            kind = policy.kind_of_play(board, cards)
        card = lowest(cards)
        if count(cards) > 1:
            player = policy.SHOOTER if seat == shooter else policy.CAREFUL
            best = policy.rate(weights, player, board, seat, hand, kind, cards, chances[made])
            policy.to_chances(chances[made], cards, best, 1.0)
            card = _draw_card(rng, chances[made], cards)
            b.copy(board, boards[made])
            for field, value in enumerate((seat, hand, kind, cards, card)):
                choices[made, field] = value
            made += 1
        if kind != f.PASSING:
            b.play(board, card)
        else:
            board[b.PASSED + seat] |= 1 << card
            if made == passes:
                b.exchange(board)
    return made


@njit(error_model="numpy")
def learn(weights, tables, rng, player, rate, entropy):
    """Play a round at each table, for one player to learn from. Returns the critic's error²."""
    boards = np.empty((_MOST_CHOICES + 1, b.SIZE), np.int64)
    choices = np.empty((_MOST_CHOICES, 5), np.int64)
    chances = np.empty((_MOST_CHOICES, 52), np.float32)
    outcomes, board, error = np.empty(b.SEATS), boards[-1], 0.0
    for table in tables:
        b.copy(table, board)
        deal(board, rng)
        shooter = b.below(rng, board[b.PLAYERS]) if player == policy.SHOOTER else -1
        made = _play_round(weights, board, rng, shooter, boards, choices, chances)
        for seat in range(board[b.PLAYERS]):
            outcomes[seat] = _cost(board, seat, player)
        for at in range(made - 1, -1, -1):
            seat = choices[at, _SEAT]
            if shooter in (-1, seat):
                outcome = outcomes[seat]
                forecast = _learn_choice(
                    weights, rate, player, boards[at], choices[at], chances[at], outcome, entropy
                )
                outcomes[seat] = forecast + TRACE * (outcome - forecast)
                error += (outcome - forecast) ** 2 / made
    return error / len(tables)


@njit(error_model="numpy")
def imitate(weights, boards, choices, order, rate):
    """Teach the plain player the given choices. Returns the share that it already agreed with."""
    chances, agreed = np.empty(52, np.float32), 0
    for at in order:
        board, choice = boards[at], choices[at]
        seat, hand, kind, cards = choice[_SEAT], choice[_HAND], choice[_KIND], choice[_CARDS]
        best = policy.rate(weights, policy.PLAIN, board, seat, hand, kind, cards, chances)
        policy.to_chances(chances, cards, best, 1.0)
        _nudge(weights, policy.PLAIN, board, choice, chances, rate, 0.0)
        agreed += best == choice[_CHOSEN]
    return agreed / len(order)
