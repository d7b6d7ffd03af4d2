"""Guessing the hidden hands.

A world gives each seat its cards as they were when the play began. The sampler starts from any
world that the rules allow and swaps pairs of cards (Metropolis), so that it dwells in the worlds
that fit the passes, and where the policy would have played as the others did. A world also says
which seats play like the plain player, and that is sampled too.
"""

from __future__ import annotations

import math

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import passes, policy
from kortbord.bots.kernel.compiler import entry, inner
from kortbord.bots.kernel.primitives import Floats, Ints, Weights, count, highest

KNOWN, ALLOWED, ROOM, CARDS = range(4)
"""The rows of `piles`, with a column a seat: the cards that it is known to have had, the others
that it may have, how many of those it has, and the world in hand."""
MEMORY = 16_381
"""How many hands' chances are remembered. Late in a round, that is all that there are."""

# Nobody plays just like the policy, so its opinions are softened, and any move may be a whim.
# A seat that often surprises it is taken to be a plain player, of whom less is expected.
_SHARPNESS = (0.0, 0.75, 0.9, 1.3)
"""For each kind of choice, as it best predicts an expert's."""
_WHIM = 0.03
_PLAIN_SHARPNESS, _PLAIN_WHIM = 0.6, 0.15
_PLAIN_SHARE = 0.25
"""Of the seats, before they have shown anything."""
_WAVERING = 10
"""The points of gain that make it e times more likely that a seat is going for a slam."""
_UNLIKELY = 0.03
_SWAPS_A_STYLE = 16


@inner
def _holder(piles: Ints, card: int) -> int:
    seat = 0
    while not piles[CARDS, seat] & card:
        seat += 1
    return seat


@inner
def _swap(piles: Ints, first: int, second: int, cards: int) -> None:
    piles[CARDS, first] ^= cards
    piles[CARDS, second] ^= cards


@inner
def _deal(piles: Ints, hidden: int, rng: Ints) -> None:
    """Fill the hands at random, and then swap until no card is where it cannot be."""
    rest = hidden
    for seat in range(b.SEATS):
        piles[CARDS, seat] = piles[KNOWN, seat]
        for _ in range(piles[ROOM, seat]):
            card = 1 << b.any_card(rng, rest)
            piles[CARDS, seat] |= card
            rest ^= card
    while True:
        misplaced = 0
        for seat in range(b.SEATS):
            misplaced |= piles[CARDS, seat] & hidden & ~piles[ALLOWED, seat]
        if not misplaced:
            return
        card, other = 1 << b.any_card(rng, misplaced), 1 << b.any_card(rng, hidden)
        first, second = _holder(piles, card), _holder(piles, other)
        if piles[ALLOWED, second] & card or piles[ALLOWED, first] & other:
            _swap(piles, first, second, card | other)


@inner
def _styles(players: int, me: int, rng: Ints) -> int:
    styles = 0
    for seat in range(players):
        if seat != me and b.chance(rng) < _PLAIN_SHARE:
            styles |= 1 << seat
    return styles


@inner
def _chance_of(
    weights: Weights,
    player: int,
    board: Ints,
    choice: tuple[int, int, int, int, int],
    ratings: Floats,
) -> float:
    """The chance that a player picks the chosen card."""
    seat, hand, kind, cards, chosen = choice
    plain = player == policy.PLAIN
    best = policy.rate(weights, player, board, seat, hand, kind, cards, ratings)
    policy.to_chances(ratings, cards, best, _PLAIN_SHARPNESS if plain else _SHARPNESS[kind])
    whim = _PLAIN_WHIM if plain else _WHIM
    return float((1 - whim) * ratings[chosen] + whim / count(cards))


@entry
def _likelihood(
    weights: Weights, history: Ints, seat: int, held: int, plain: int, ratings: Floats
) -> float:
    """The chance of a seat's plays, if it began with the cards `held`."""
    product = 1.0
    for turn in range(1, len(history) - 1):
        board = history[turn]
        if board[b.TURN] != seat:
            continue
        played = history[turn + 1, b.GONE] & ~board[b.GONE]
        hand = held & ~board[b.GONE]
        allowed = b.legal(board, hand)
        cards, kind = b.distinct(board, allowed), policy.kind_of_play(board, allowed)
        chosen = highest(cards & (played << 1) - 1)
        # With an equal card in hand, the seat might as well have played that one.
        higher = cards & -(2 << chosen)
        product /= count(allowed & -(1 << chosen) & (higher & -higher) - 1)
        if cards & (cards - 1):
            choice, shoots = (seat, hand, kind, cards, chosen), 0.0
            if not plain and b.may_slam(board, seat):
                gain = policy.temptation(weights, board, seat, hand, kind)
                shoots = 1 / (1 + math.exp(-gain / _WAVERING))
            chance = _chance_of(weights, policy.usual_player(board, plain), board, choice, ratings)
            if shoots > _UNLIKELY:
                shooter = _chance_of(weights, policy.SHOOTER, board, choice, ratings)
                chance += shoots * (shooter - chance)
            product *= chance
    return product


Evidence = tuple[Weights, Ints, Floats, Ints, Floats]
"""The weights, the history, room for ratings, and the hands and chances that are remembered."""


@inner
def _plays_chance(evidence: Evidence, seat: int, hand: int, styles: int) -> float:
    weights, history, ratings, keys, chances = evidence
    plain = styles >> seat & 1
    key = hand << 4 | seat << 1 | plain
    place = key % MEMORY
    if keys[place] != key:
        keys[place] = key
        chances[place] = _likelihood(weights, history, seat, hand, plain, ratings)
    return float(chances[place])


@inner
def _restyle(evidence: Evidence, piles: Ints, seat: int, styles: int, rng: Ints) -> int:
    hand, bit = piles[CARDS, seat], 1 << seat
    plain = _PLAIN_SHARE * _plays_chance(evidence, seat, hand, bit)
    keen = (1 - _PLAIN_SHARE) * _plays_chance(evidence, seat, hand, 0)
    return styles | bit if b.chance(rng) * (plain + keen) < plain else styles & ~bit


@inner
def _try_swap(
    evidence: Evidence, piles: Ints, fits: Floats, me: int, hidden: int, styles: int, rng: Ints
) -> None:
    """Swap two cards if they may be, and if first the passes and then the plays agree to it."""
    weights, history = evidence[0], evidence[1]
    # The queen and the spades above her matter most, so they are tried most.
    draw = b.below(rng, 12)
    focus = hidden & (b.QUEEN if draw < 2 else b.CATCHERS if draw == 2 else hidden) or hidden
    card = 1 << b.any_card(rng, focus)
    first = _holder(piles, card)
    elsewhere = hidden & ~piles[CARDS, first]
    if not elsewhere:
        return
    other = 1 << b.any_card(rng, elsewhere)
    second = _holder(piles, other)
    if not (piles[ALLOWED, second] & card and piles[ALLOWED, first] & other):
        return
    cards, now = card | other, history[len(history) - 1]
    first_fit = passes.fit(weights, now, me, first, piles[CARDS, first] ^ cards)
    second_fit = passes.fit(weights, now, me, second, piles[CARDS, second] ^ cards)
    # A seat with many hidden cards has fewer to swap with, which makes each of them more likely.
    odds = count(elsewhere) / count(hidden & ~piles[CARDS, second])
    if b.chance(rng) > odds * math.exp(first_fit + second_fit - fits[first] - fits[second]):
        return
    ratio = 1.0
    for seat in (first, second):
        ratio /= _plays_chance(evidence, seat, piles[CARDS, seat], styles)
        ratio *= _plays_chance(evidence, seat, piles[CARDS, seat] ^ cards, styles)
    if b.chance(rng) <= ratio:
        _swap(piles, first, second, cards)
        fits[first], fits[second] = first_fit, second_fit


@inner
def _fill(weights: Weights, history: Ints, piles: Ints, ratings: Floats, world: Ints) -> None:
    start, now = history[0], history[len(history) - 1]
    b.copy(now, world)
    has_passed = False
    for seat in range(now[b.PLAYERS]):
        world[b.HANDS + seat] = piles[CARDS, seat] & ~now[b.GONE]
        has_passed |= now[b.PASSED + seat] != 0
    for seat in range(now[b.PLAYERS] if has_passed else 0):
        if not now[b.PASSED + seat]:
            hand = piles[CARDS, b.seat_after(now, seat, now[b.OFFSET])]
            world[b.PASSED + seat] = passes.received(weights, start, seat, hand, ratings)


@entry
def sample(
    weights: Weights,
    history: Ints,
    piles: Ints,
    me: int,
    warm_up: int,
    swaps: int,
    rng: Ints,
    scratch: Floats,
    keys: Ints,
    chances: Floats,
    worlds: Ints,
) -> None:
    """Fill `worlds` with boards, trying `warm_up` swaps first and `swaps` between each two.

    `history` is the board before the pass, before each play, and then now. With no swaps, each
    world is a new deal that fits the rules, whatever the others' choices suggest. `keys` and
    `chances` have room for `MEMORY` items, and may be kept for the same history.
    """
    now, hidden, styles = history[len(history) - 1], 0, 0
    players, ratings, fits = now[b.PLAYERS], scratch[0], scratch[1]
    evidence, others = (weights, history, ratings, keys, chances), (1 << players) - 1 & ~(1 << me)
    for seat in range(players):
        hidden |= piles[ALLOWED, seat]
    for number in range(len(worlds)):
        if number == 0 or swaps == 0:
            _deal(piles, hidden, rng)
            styles = _styles(players, me, rng)
            for seat in range(players if swaps else 0):
                fits[seat] = passes.fit(weights, now, me, seat, piles[CARDS, seat])
        for step in range(warm_up if number == 0 else swaps):
            if step % _SWAPS_A_STYLE == 0:
                styles = _restyle(evidence, piles, b.any_card(rng, others), styles, rng)
            elif hidden:
                _try_swap(evidence, piles, fits, me, hidden, styles, rng)
        _fill(weights, history, piles, ratings, worlds[number])
        worlds[number, b.STYLES] = styles
