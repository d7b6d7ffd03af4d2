"""Bots against each other on duplicate deals, with confidence intervals.

Each deal is played once with the bots in each rotation of the seats, which cancels much of the
luck. Every deal has a seed of its own, so the result does not depend on how the work is shared.
"""

from __future__ import annotations

import inspect
import math
import pkgutil
import statistics
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass
from random import Random

from kortbord import bots as levels
from kortbord import spardame, svarteper
from kortbord.bots import Bot
from kortbord.games import Round, Rules
from kortbord.svarteper.moves import shuffled

__all__ = ["BotError", "Result", "SeatResult", "simulate"]

Entrant = str | Callable[..., Bot]
"""A level, `module:Class`, or the class itself."""

_Deal = list[list[int]]
"""Each bot's points in each rotation."""

MAX_ROUNDS = 10_000_000
_TASKS = 500
"""The most pieces that a run is cut into."""
# Student's t at 97.5% for 1 to 4 degrees of freedom. Beyond that, a series is good to 1%.
_STUDENT = (12.706, 4.303, 3.182, 2.776)


class BotError(ValueError):
    """A bot that cannot be found or made, or that answers with an illegal move."""


@dataclass(frozen=True)
class SeatResult:
    bot: str
    mean: float
    """Points a round; in Svarteper, the share of rounds lost."""
    ci95: float
    """Half the width of the mean's 95% interval."""


@dataclass(frozen=True)
class Result:
    rounds: int
    seats: tuple[SeatResult, ...]
    """One for each bot, in the order given."""


def simulate(
    rules: Rules,
    bots: Sequence[Entrant],
    *,
    rounds: int = 1000,
    seed: int = 0,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Result:
    """Play `rounds`, rounded up to whole deals, between one bot for each seat.

    A bot is a level, a class or `"module:Class"`. A class is made anew for each round, with a
    `seed` if it takes one. `progress` is called with the rounds played and the rounds to play.
    """
    players = rules.players
    if len(bots) != players:
        raise ValueError(f"{players} players need {players} bots, not {len(bots)}")
    if type(rounds) is not int or not 1 <= rounds <= MAX_ROUNDS:
        raise ValueError(f"rounds must be from 1 to {MAX_ROUNDS}, not {rounds!r:.40}")
    for entrant in bots:
        _make(entrant, seed)
    deals = math.ceil(rounds / players)
    size = math.ceil(deals / _TASKS)
    tasks = [range(first, min(first + size, deals)) for first in range(0, deals, size)]
    totals: list[list[int]] = []
    for played in _run(executor, rules, tuple(bots), seed, tasks):
        totals += (list(map(sum, deal)) for deal in played)
        if progress:
            progress(len(totals) * players, deals * players)
    seats = []
    for place, column in enumerate(zip(*totals, strict=True)):
        # `statistics` sums exactly, so the order in which the tasks finished makes no difference.
        mean = statistics.mean(column) / players
        # A lone deal has no spread between deals, so its rounds are the samples.
        ci95 = half_width(column) / players if deals > 1 else half_width(played[0][place])
        seats.append(SeatResult(_name(bots[place]), mean, ci95))
    return Result(deals * players, tuple(seats))


def half_width(samples: Sequence[float]) -> float:
    """Half the width of the 95% interval for the mean of two or more samples."""
    freedom = len(samples) - 1
    series = 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
    student = _STUDENT[freedom - 1] if freedom <= len(_STUDENT) else series
    return student * statistics.stdev(samples) / math.sqrt(len(samples))


def _run(
    executor: Executor | None,
    rules: Rules,
    bots: tuple[Entrant, ...],
    seed: int,
    tasks: list[range],
) -> Iterator[list[_Deal]]:
    if executor is None:
        yield from (_play_deals(rules, bots, seed, deals) for deals in tasks)
        return
    futures = [executor.submit(_play_deals, rules, bots, seed, deals) for deals in tasks]
    try:
        yield from (future.result() for future in as_completed(futures))
    finally:
        for future in futures:
            future.cancel()


def _play_deals(rules: Rules, bots: Sequence[Entrant], seed: int, deals: range) -> list[_Deal]:
    played = []
    for number in deals:
        rng = Random(f"{seed} {number}")
        deal: _Deal = [[] for _ in bots]
        start = _deal(rules, rng, number)
        for rotation in range(rules.players):
            order = [(seat - rotation) % rules.players for seat in range(rules.players)]
            points = _play_round(start, [bots[place] for place in order], rng)
            for place, taken in zip(order, points, strict=True):
                deal[place].append(taken)
        played.append(deal)
    return played


def _deal(rules: Rules, rng: Random, number: int) -> Round:
    if isinstance(rules, spardame.Rules):
        return spardame.deal(rules, rng, number=number)
    return svarteper.deal(rules, rng, number=number)


def _play_round(round_: Round, entrants: Sequence[Entrant], rng: Random) -> tuple[int, ...]:
    players = [_make(entrant, rng.getrandbits(32)) for entrant in entrants]
    while not round_.is_over:
        if isinstance(round_, svarteper.Round):
            round_ = _with_shuffled_fan(round_, rng)
        seat = min(round_.to_act)
        move = players[seat].choose(round_.view(seat))
        try:
            if str(move).split()[:1] == ["arrange"]:
                raise ValueError("fans are shuffled for the bots, who only draw")
            round_ = round_.apply(seat, move)  # type: ignore[arg-type]  # Refuses the other game's.
        except ValueError as error:
            raise BotError(f"{_name(entrants[seat])} chose {move!s:.60}, but {error}") from error
    return round_.points


def _with_shuffled_fan(round_: svarteper.Round, rng: Random) -> svarteper.Round:
    """Shuffle the fan that is to be drawn from, or a bot with a habit could go on for ever."""
    assert round_.source is not None
    size = len(round_.hands[round_.source])
    return round_.apply(round_.source, shuffled(size, rng))


def _name(entrant: Entrant) -> str:
    return entrant if isinstance(entrant, str) else getattr(entrant, "__name__", repr(entrant))


def _make(entrant: Entrant, seed: int) -> Bot:
    if entrant in levels.LEVELS:
        return levels.make(str(entrant), seed)
    kind = _find(entrant) if isinstance(entrant, str) else entrant
    try:
        signature = inspect.signature(kind)
        arguments = {"seed": seed} if "seed" in signature.parameters else {}
        signature.bind(**arguments)
    except (TypeError, ValueError) as error:
        message = f"{_name(entrant)} must be a class that needs no argument but `seed`: {error}"
        raise BotError(message) from None
    bot = kind(**arguments)
    if not callable(getattr(bot, "choose", None)):
        raise BotError(f"{_name(entrant)} has no method choose(view, standing=None)")
    return bot


def _find(name: str) -> Callable[..., Bot]:
    if ":" not in name:
        known = ", ".join(levels.LEVELS)
        raise BotError(f"there is no bot {name!r:.40}; name one of {known}, or module:Class")
    try:
        kind: Callable[..., Bot] = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, SyntaxError, ValueError) as error:
        raise BotError(f"cannot load the bot {name!r:.80}: {error}") from None
    return kind
