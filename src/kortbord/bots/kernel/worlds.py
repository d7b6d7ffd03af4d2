"""Guessing the hidden hands.

A world puts each card in a pile: a seat's kept cards, or the cards that it passed. The sampler
starts from any world that the rules allow and swaps pairs of cards (Metropolis), so that it
dwells in the worlds where the policy would have passed and played as the others did. A world also
says which seats pass and which play like the plain player, and that is sampled too.
"""

from __future__ import annotations

import math

from kortbord.bots.kernel import board as b
from kortbord.bots.kernel import features as f
from kortbord.bots.kernel import policy
from kortbord.bots.kernel.compiler import entry, inner
from kortbord.bots.kernel.primitives import Floats, Ints, Weights, count, highest, lowest

KEPT, SENT, PILES = 0, b.SEATS, 2 * b.SEATS
KNOWN, ALLOWED, ROOM, CARDS = range(4)
"""The rows of `piles`: the cards known to be in each, the others that may be, how many of those
there are, and the world in hand."""

# People do not play like the policy, so its opinions are softened, and any move may be a whim.
PLAY_SHARPNESS, PASS_SHARPNESS, WHIM = 0.6, 0.5, 0.1
_PLAIN_ODDS = 0.5
"""That a seat plays by rules of thumb, before it has shown anything."""
_WAVERING = 10
"""The points of gain that make it e times more likely that a seat is going for a slam."""
_UNLIKELY = 0.03
_SWAPS_A_STYLE = 10
_UNRATED = 1e-36
"""Below any real chance, so that the first step, which rates every part, is accepted."""


@inner
def _giver(start: Ints, seat: int) -> int:
    return b.seat_after(start, seat, start[b.PLAYERS] - start[b.OFFSET])


@inner
def _holder(start: Ints, pile: int) -> int:
    return pile if pile < SENT else b.seat_after(start, pile - SENT, start[b.OFFSET])


@inner
def _hand(start: Ints, piles: Ints, seat: int) -> int:
    """The seat's cards after the pass."""
    hand: int = piles[CARDS, KEPT + seat] | piles[CARDS, SENT + _giver(start, seat)]
    return hand


@inner
def _pile_of(piles: Ints, card: int) -> int:
    pile = 0
    while not piles[CARDS, pile] & card:
        pile += 1
    return pile


@inner
def _swap(piles: Ints, first: int, second: int, cards: int) -> None:
    piles[CARDS, first] ^= cards
    piles[CARDS, second] ^= cards


@inner
def _pair_to_swap(rng: Ints, hidden: int, unplayed: int) -> int:
    """Mostly cards that are still to be played, and often the queen or a spade above her.

    A played card is hidden only in that its seat may have been dealt it or passed it.
    """
    cards = unplayed if unplayed and b.below(rng, 4) else hidden
    first, draw = cards, b.below(rng, 12)
    if draw < 3:
        first = cards & (b.QUEEN if draw else b.CATCHERS) or cards
    return 1 << b.any_card(rng, first) | 1 << b.any_card(rng, cards)


@inner
def _deal(piles: Ints, hidden: int, rng: Ints) -> None:
    """Fill the piles at random, and then swap until no card is where it cannot be."""
    rest = hidden
    for pile in range(PILES):
        piles[CARDS, pile] = piles[KNOWN, pile]
        for _ in range(piles[ROOM, pile]):
            card = 1 << b.any_card(rng, rest)
            piles[CARDS, pile] |= card
            rest ^= card
    while True:
        misplaced = 0
        for pile in range(PILES):
            misplaced |= piles[CARDS, pile] & hidden & ~piles[ALLOWED, pile]
        if not misplaced:
            return
        card, other = 1 << b.any_card(rng, misplaced), 1 << b.any_card(rng, hidden)
        first, second = _pile_of(piles, card), _pile_of(piles, other)
        if piles[ALLOWED, second] & card or piles[ALLOWED, first] & other:
            _swap(piles, first, second, card | other)


@inner
def _chance_of(
    weights: Weights,
    player: int,
    board: Ints,
    choice: tuple[int, int, int, int, int],
    ratings: Floats,
) -> float:
    """The chance that a player picks the chosen cards."""
    seat, hand, kind, cards, chosen = choice
    best = policy.rate(weights, player, board, seat, hand, kind, cards, ratings)
    policy.to_chances(ratings, cards, best, PASS_SHARPNESS if kind == f.PASSING else PLAY_SHARPNESS)
    product = 1.0
    while chosen:
        product *= (1 - WHIM) * ratings[lowest(chosen)] + WHIM / count(cards)
        chosen &= chosen - 1
    return product


@inner
def _likelihood(
    weights: Weights, history: Ints, piles: Ints, part: int, plain: int, ratings: Floats
) -> float:
    """The chance of a seat's plays (part KEPT + seat) or of its pass (part SENT + seat)."""
    start, passing = history[0], part >= SENT
    seat = part - SENT if passing else part
    product, held = 1.0, _hand(start, piles, seat)
    for turn in range(1) if passing else range(1, len(history) - 1):
        board = history[turn]
        if passing:
            chosen = piles[CARDS, part]
            hand = piles[CARDS, KEPT + seat] | chosen
            cards, kind = hand & ~board[b.UNPASSABLE], f.PASSING
        elif board[b.TURN] == seat:
            played = history[turn + 1, b.GONE] & ~board[b.GONE]
            hand = held & ~board[b.GONE]
            allowed = b.legal(board, hand)
            cards, kind = b.distinct(board, allowed), policy.kind_of_play(board, allowed)
            chosen = 1 << highest(cards & (played << 1) - 1)
            # With an equal card in hand, the seat might as well have played that one.
            higher = cards & -(chosen << 1)
            product /= count(allowed & -chosen & (higher & -higher) - 1)
        else:
            continue
        if chosen and cards != chosen:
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


@inner
def _try_swap(start: Ints, piles: Ints, cards: int) -> tuple[int, int]:
    """Swap two cards if they may be. A repeat undoes it.

    Returns the parts that change, in two sets: first those most likely to speak against the swap.
    """
    card, other = cards & -cards, cards & (cards - 1)
    if not other:
        return 0, 0
    first, second = _pile_of(piles, card), _pile_of(piles, other)
    if first == second or not (piles[ALLOWED, second] & card and piles[ALLOWED, first] & other):
        return 0, 0
    _swap(piles, first, second, cards)
    passes, plays = 1 << SENT + first % SENT | 1 << SENT + second % SENT, 0
    if _holder(start, first) != _holder(start, second):
        plays = 1 << _holder(start, first) | 1 << _holder(start, second)
    return (passes, plays) if max(first, second) >= SENT else (plays, passes)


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
    worlds: Ints,
) -> None:
    """Fill `worlds` with boards, trying `warm_up` swaps first and `swaps` between each two.

    `history` is the board before the pass, before each play, and then now. With no swaps, each
    world is a new deal that fits the rules, whatever the others' choices suggest.
    """
    start, now, hidden = history[0], history[len(history) - 1], 0
    ratings, chances, proposed = scratch[0], scratch[1], scratch[2]
    for pile in range(PILES):
        hidden |= piles[ALLOWED, pile]
        chances[pile] = _UNRATED
    others = (1 << start[b.PLAYERS]) - 1 & ~(1 << me)
    others |= others << SENT
    styles = 0
    for number in range(len(worlds)):
        if number == 0 or swaps == 0:
            _deal(piles, hidden, rng)
            styles = b.below(rng, 1 << PILES) & others
        for step in range(0 if not hidden else warm_up if number == 0 else swaps):
            cards = restyled = 0
            if step % _SWAPS_A_STYLE == 0:
                restyled = 1 << b.any_card(rng, others)
            else:
                cards = _pair_to_swap(rng, hidden, hidden & ~now[b.GONE])
            first, second = _try_swap(start, piles, cards)
            if number == step == 0:
                first = others
            for part in range(PILES):
                proposed[part] = chances[part]
            # Each set of parts must accept the change, so an early no saves rating the rest.
            accepted = True
            for changed in (first | restyled, second):
                ratio, parts = 1.0, changed & others if accepted else 0
                while parts:
                    part = lowest(parts)
                    parts &= parts - 1
                    plain = (styles ^ restyled) >> part & 1
                    proposed[part] = _likelihood(weights, history, piles, part, plain, ratings)
                    proposed[part] *= _PLAIN_ODDS if plain else 1
                    ratio *= proposed[part] / chances[part]
                accepted = accepted and b.chance(rng) <= ratio
            if accepted:
                styles ^= restyled
                chances, proposed = proposed, chances
            else:
                _try_swap(start, piles, cards)
        b.copy(now, worlds[number])
        worlds[number, b.STYLES] = styles
        for seat in range(start[b.PLAYERS]):
            worlds[number, b.HANDS + seat] = _hand(start, piles, seat) & ~now[b.GONE]
            worlds[number, b.PASSED + seat] = piles[CARDS, SENT + seat]
