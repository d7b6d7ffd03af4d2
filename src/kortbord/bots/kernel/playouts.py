"""Trying moves: each is made in each world, and the policy plays the round out for every seat."""

from __future__ import annotations

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import features as f
from kortbord.bots.kernel import policy, styles
from kortbord.bots.kernel.compiler import entry, inner
from kortbord.bots.kernel.primitives import Floats, Ints, Weights, count, lowest


@inner
def player_for(weights: Weights, board: Ints, seat: int, hand: int, kind: int, resolve: int) -> int:
    """A seat shoots when that looks best, unless its `resolve` is to be the shooter or wary."""
    plain = board[b.STYLES + seat] == styles.PLAIN
    if resolve != policy.WARY and b.may_slam(board, seat):
        if resolve == policy.SHOOTER:
            return policy.SHOOTER
        # Even a plain player may be tempted once it has a pile.
        minds = not plain or board[b.COLLECTED] & b.PENALTIES
        if minds and policy.temptation(weights, board, seat, hand, kind) > 0:
            return policy.SHOOTER
    return policy.usual_player(board, plain)


@inner
def pass_for(weights: Weights, board: Ints, seat: int, resolve: int, ratings: Floats) -> None:
    player = player_for(weights, board, seat, board[b.HANDS + seat], f.PASSING, resolve)
    while count(board[b.PASSED + seat]) < board[b.PASS_COUNT]:
        hand = board[b.HANDS + seat] & ~board[b.PASSED + seat]
        cards = hand & ~board[b.UNPASSABLE]
        card = policy.rate(weights, player, board, seat, hand, f.PASSING, cards, ratings)
        board[b.PASSED + seat] |= 1 << card


@inner
def play_out(weights: Weights, board: Ints, me: int, resolve: int, ratings: Floats) -> None:
    while not b.is_settled(board):
        seat = board[b.TURN]
        hand = board[b.HANDS + seat]
        cards = b.distinct(board, b.legal(board, hand))
        # A seat that slips rolls once in each trick, so that all plans meet the same luck.
        slips = board[b.STYLES + seat] >= styles.LOOSE
        card, luck = lowest(cards), b.chance(board[b.DICE + seat :]) if slips else 0.0
        if cards & (cards - 1):
            kind = policy.kind_of_play(board, cards)
            own = resolve if seat == me else policy.CAREFUL
            player = player_for(weights, board, seat, hand, kind, own)
            card = policy.rate(weights, player, board, seat, hand, kind, cards, ratings)
            if slips:
                policy.to_chances(ratings, cards, card, styles.SHARPNESS[styles.LOOSE][kind])
                card = policy.draw_card(ratings, cards, luck)
        b.play(board, card)


@entry
def try_plans(
    weights: Weights,
    worlds: Ints,
    me: int,
    plans: Ints,
    board: Ints,
    ratings: Floats,
    points: Ints,
    taken: Ints,
) -> None:
    """Fill `points` and `taken`, by world, plan and seat.

    A plan is a row: the cards, and the player to go on as. After a pass, the seat thinks again.
    """
    for number in range(len(worlds)):
        world = worlds[number]
        passing = count(world[b.PASSED + me]) < world[b.PASS_COUNT]
        for seat in range(world[b.PLAYERS] if passing else 0):
            if seat != me:
                pass_for(weights, world, seat, policy.CAREFUL, ratings)
        for plan in range(len(plans)):
            b.copy(world, board)
            if passing:
                board[b.PASSED + me] = plans[plan, 0]
                b.exchange(board)
            else:
                b.play(board, lowest(plans[plan, 0]))
            play_out(weights, board, me, policy.CAREFUL if passing else plans[plan, 1], ratings)
            for seat in range(board[b.PLAYERS]):
                points[number, plan, seat] = b.points(board, seat)
                taken[number, plan, seat] = board[b.TAKEN + seat]
