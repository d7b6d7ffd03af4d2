"""Trying moves: each is made in each world, and the policy plays the round out for every seat."""

from __future__ import annotations

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import features as f
from kortbord.bots.kernel import policy
from kortbord.bots.kernel.compiler import entry, inner
from kortbord.bots.kernel.primitives import Floats, Ints, count, lowest

_COMMITTED = 6
"""A seat that alone has this many penalty cards is taken to be going for the slam."""


@inner
def _player(board: Ints, seat: int, shooting: bool) -> int:
    penalties = board[b.COLLECTED] & b.PENALTIES
    if board[b.SLAM] and not penalties & ~board[b.TAKEN + seat]:
        committed = shooting or count(penalties) >= _COMMITTED
        if committed and penalties != b.PENALTIES:
            return policy.SHOOTER
    return policy.player_in(board[b.STYLES], seat)


@inner
def _pass_for_others(weights: Floats, board: Ints, me: int, ratings: Floats) -> None:
    for seat in range(board[b.PLAYERS]):
        player = policy.player_in(board[b.STYLES], b.SEATS + seat)
        while seat != me and count(board[b.PASSED + seat]) < board[b.PASS_COUNT]:
            hand = board[b.HANDS + seat] & ~board[b.PASSED + seat]
            cards = hand & ~board[b.UNPASSABLE]
            card = policy.rate(weights, player, board, seat, hand, f.PASSING, cards, ratings)
            board[b.PASSED + seat] |= 1 << card


@inner
def _play_out(weights: Floats, board: Ints, shooter: int, ratings: Floats) -> None:
    while not b.is_settled(board):
        seat = board[b.TURN]
        hand = board[b.HANDS + seat]
        cards = b.legal(board, hand)
        card = lowest(cards)
        if cards & (cards - 1):
            player, kind = _player(board, seat, seat == shooter), policy.kind_of_play(board, cards)
            card = policy.rate(weights, player, board, seat, hand, kind, cards, ratings)
        b.play(board, card)


@entry
def try_plans(
    weights: Floats,
    worlds: Ints,
    me: int,
    plans: Ints,
    board: Ints,
    ratings: Floats,
    points: Ints,
    queens: Ints,
) -> None:
    """Fill `points[world, plan, seat]`, and `queens[world, plan]` with the seat that took her.

    A plan is a row: the cards, and the player to go on as.
    """
    for number in range(len(worlds)):
        world = worlds[number]
        passing = count(world[b.PASSED + me]) < world[b.PASS_COUNT]
        _pass_for_others(weights, world, me, ratings)
        for plan in range(len(plans)):
            b.copy(world, board)
            if passing:
                board[b.PASSED + me] = plans[plan, 0]
                b.exchange(board)
            else:
                b.play(board, lowest(plans[plan, 0]))
            _play_out(weights, board, me if plans[plan, 1] == policy.SHOOTER else -1, ratings)
            for seat in range(board[b.PLAYERS]):
                points[number, plan, seat] = b.points(board, seat)
                if board[b.TAKEN + seat] & b.QUEEN:
                    queens[number, plan] = seat
