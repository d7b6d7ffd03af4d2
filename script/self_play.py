"""The compiled half of train_policy.py: rounds of self-play, and what is learnt from them.

It is actor-critic with an entropy bonus. The critic sees every hand, which makes its judgement of
a move far less noisy than the round's score; the policy never does.
"""

import math

import critic
import numpy as np
from gradients import scatter, slope
from numba import njit

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import features as f
from kortbord.bots.kernel import playouts, policy
from kortbord.bots.kernel.compiler import entry, inner
from kortbord.bots.kernel.layout import ROWS
from kortbord.bots.kernel.primitives import count, gather, lowest

POINTS = 100
"""Costs are in units of this many Spardame points."""

_MOST_CHOICES = 80
_SEAT, _HAND, _KIND, _CARDS, _CHOSEN, _PLAYER = range(6)
_NEGLIGIBLE = 2e-3
_HOPELESS = -30
"""A slam attempt that is expected to cost this many points is seldom worth a closer look."""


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
def _cost(board, seat):
    """Points above the table's mean."""
    total = 0
    for other in range(board[b.PLAYERS]):
        total += b.points(board, other)
    return (b.points(board, seat) - total / board[b.PLAYERS]) * 100 / board[b.QUEEN_POINTS] / POINTS


@entry
def _nudge(net, board, choice, chances, reward, entropy):
    """Raise the log chance of the chosen card by `reward`, and the entropy by `entropy`."""
    cards, for_slam = choice[_CARDS], choice[_PLAYER] >= policy.WARY
    if chances[choice[_CHOSEN]] > 1 - _NEGLIGIBLE:
        return
    mean_log, rest = 0.0, cards
    while rest:
        chance = chances[lowest(rest)]
        if chance > _NEGLIGIBLE:
            mean_log += chance * math.log(chance)
        rest &= rest - 1
    now = f.situation(board, choice[_SEAT], choice[_HAND], choice[_KIND])
    first, of_position = (choice[_PLAYER] + choice[_KIND]) * ROWS, f.of_position(board, now)
    position = gather(net[0], first, of_position)
    if for_slam:
        position = position + gather(net[0], first, f.of_slam(board, now))
    total = slope(position, 0.0)
    while cards:
        suit = lowest(cards) // 13
        of_suit, followers = f.of_suit(board, now, suit)
        shared, for_suit = position + gather(net[0], first, of_suit), slope(position, 0.0)
        while cards & b.SUIT << 13 * suit:
            card = lowest(cards)
            cards &= cards - 1
            chance = chances[card]
            if card != choice[_CHOSEN] and chance < _NEGLIGIBLE:
                continue
            pull = reward * ((card == choice[_CHOSEN]) - chance)
            pull -= entropy * chance * (math.log(chance + 1e-12) - mean_log)
            of_card = f.of_card(board, now, suit, followers, card)
            units = shared + gather(net[0], first, of_card)
            if for_slam:
                of_slam_card = f.of_slam_card(board, now, suit, card)
                units = slope(units + gather(net[0], first, of_slam_card), pull)
                scatter(net, first, of_slam_card, units)
            else:
                units = slope(units, pull)
            scatter(net, first, of_card, units)
            for_suit = for_suit + units
        scatter(net, first, of_suit, for_suit)
        total = total + for_suit
    scatter(net, first, of_position, total)
    if for_slam:
        scatter(net, first, f.of_slam(board, now), total)


@entry
def _weigh_slam(net, rng, start, choice, board, ratings):
    """Play on from a choice as the shooter and as the wary player, and learn the difference."""
    weights, seat, hand, kind = net[0], choice[_SEAT], choice[_HAND], choice[_KIND]
    expected, gain = policy.temptation(weights, start, seat, hand, kind), 0.0
    if expected < _HOPELESS and b.below(rng, 10):
        return
    for resolve in (policy.WARY, policy.SHOOTER):
        b.copy(start, board)
        if kind == f.PASSING:
            playouts.pass_for(weights, board, seat, resolve, ratings)
            b.exchange(board)
        playouts.play_out(
            weights, board, seat, policy.CAREFUL if kind == f.PASSING else resolve, ratings
        )
        gain += _cost(board, seat) * (1 if resolve == policy.WARY else -1)
    now = f.situation(start, seat, hand, kind)
    first = (policy.TEMPTATION + (kind != f.PASSING)) * ROWS
    rows = f.of_position(start, now) + f.of_slam(start, now)
    scatter(net, first, rows, slope(gather(weights, first, rows), gain - expected / POINTS))


@inner
def _most_tempted(weights, board):
    best, most = 0, -math.inf
    for seat in range(board[b.PLAYERS]):
        gain = policy.temptation(weights, board, seat, board[b.HANDS + seat], f.PASSING)
        if gain > most:
            best, most = seat, gain
    return best


@entry
def _play_round(weights, board, rng, rash, boards, choices, chances):
    """Play a round by the policy's chances, and note each choice. Returns how many there were.

    The seat `rash` overrates its slams, which gives shooter and defenders more to learn from.
    """
    made, passes = 0, board[b.PLAYERS] * board[b.PASS_COUNT]
    player, rashness = policy.CAREFUL, 100 * b.chance(rng)
    if passes == 0:
        b.exchange(board)
    while not b.is_settled(board):
        if made < passes:
            seat, kind = made // board[b.PASS_COUNT], f.PASSING
            hand = board[b.HANDS + seat] & ~board[b.PASSED + seat]
            cards = hand & ~board[b.UNPASSABLE]
        else:
            seat = board[b.TURN]
            hand = board[b.HANDS + seat]
            cards = b.distinct(board, b.legal(board, hand))
            kind = policy.kind_of_play(board, cards)
        card = lowest(cards)
        if count(cards) > 1:
            if kind != f.PASSING or not board[b.PASSED + seat]:
                player = policy.usual_player(board, False)
                if b.may_slam(board, seat):
                    gain = policy.temptation(weights, board, seat, hand, kind)
                    player = policy.SHOOTER if gain + rashness * (seat == rash) > 0 else player
            best = policy.rate(weights, player, board, seat, hand, kind, cards, chances[made])
            policy.to_chances(chances[made], cards, best, 1.0)
            card = policy.draw_card(chances[made], cards, b.chance(rng))
            b.copy(board, boards[made])
            for field, value in enumerate((seat, hand, kind, cards, card, player)):
                choices[made, field] = value
            made += 1
        if kind != f.PASSING:
            b.play(board, card)
        else:
            board[b.PASSED + seat] |= 1 << card
            if made == passes:
                b.exchange(board)
    # The others' passes do not depend on a seat's own, so the critic may know them all.
    for at in range(passes):
        for seat in range(board[b.PLAYERS]):
            if seat != choices[at, _SEAT]:
                boards[at, b.PASSED + seat] = board[b.PASSED + seat]
    return made


@inner
def _shooters_cost(boards, made, end, seat):
    """The shooter wants only the slam, and is given a little for getting part of the way."""
    if b.may_slam(end, seat):
        return -2.0
    share = 0.0
    for at in range(made):
        if b.may_slam(boards[at], seat):
            share = count(boards[at, b.COLLECTED] & b.PENALTIES) / count(b.PENALTIES)
    return -0.4 * share**2


@njit(error_model="numpy", cache=True)
def learn(actor, judge, tables, rng, entropy, trace, rash_share):
    """Play a round at each table and learn from it. Returns the critic's error², and the slams.

    `trace` is the lambda of TD(lambda): how much a move is judged by what happens beyond the
    seat's next choice.
    """
    boards = np.empty((_MOST_CHOICES + 2, b.SIZE), np.int64)
    choices = np.empty((_MOST_CHOICES, 6), np.int64)
    chances = np.empty((_MOST_CHOICES + 1, 52), np.float32)
    outcomes, rows = np.empty((2, b.SEATS)), np.empty((b.SEATS, 6), np.int64)
    end, error, slams = boards[-1], 0.0, 0
    for table in tables:
        b.copy(table, end)
        deal(end, rng)
        rash = _most_tempted(actor[0], end) if end[b.SLAM] and b.chance(rng) < rash_share else -1
        made = _play_round(actor[0], end, rng, rash, boards, choices, chances)
        slams += b.slam_is_open(end)
        for seat in range(end[b.PLAYERS]):
            outcomes[0, seat] = _cost(end, seat)
            outcomes[1, seat] = _shooters_cost(boards, made, end, seat) if end[b.SLAM] else 0
        for at in range(made - 1, -1, -1):
            board, choice = boards[at], choices[at]
            seat, hand, kind, player = choice[_SEAT], choice[_HAND], choice[_KIND], choice[_PLAYER]
            if b.may_slam(board, seat) and (kind != f.PASSING or not board[b.PASSED + seat]):
                _weigh_slam(actor, rng, board, choice, boards[-2], chances[-1])
            if seat == rash and player == policy.WARY:
                continue
            aim = int(player == policy.SHOOTER)
            outcome = outcomes[aim, seat]
            to_come = outcome if aim else outcome - _cost(board, seat)
            surprise = to_come - critic.judge(judge, player, board, seat, hand, kind, to_come, rows)
            _nudge(actor, board, choice, chances[at], -surprise, entropy)
            outcomes[aim, seat] = outcome - (1 - trace) * surprise
            error += surprise**2 / made
    return error / len(tables), slams


@njit(error_model="numpy", cache=True)
def imitate(actor, boards, choices, order):
    """Teach a player the given choices. Returns the share that it already agreed with."""
    chances, agreed = np.empty(52, np.float32), 0
    for at in order:
        board, choice = boards[at], choices[at]
        seat, hand, kind, cards = choice[_SEAT], choice[_HAND], choice[_KIND], choice[_CARDS]
        best = policy.rate(actor[0], choice[_PLAYER], board, seat, hand, kind, cards, chances)
        policy.to_chances(chances, cards, best, 1.0)
        _nudge(actor, board, choice, chances, 1.0, 0.0)
        agreed += best == choice[_CHOSEN]
    return agreed / len(order)
