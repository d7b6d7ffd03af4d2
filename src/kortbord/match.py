"""Rounds in sequence: the moving dealer, the totals and the end."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from kortbord.cards import deal_cards
from kortbord.game import IllegalMoveError, Standing, check_number, check_seat, dealer_seat
from kortbord.games import Move, Round, Rules, game_named, parse_move


def _apply(round_: Round, seat: int, move: Move) -> Round:
    return round_.apply(seat, move)  # type: ignore[arg-type]  # A round refuses the other game's.


class Step(NamedTuple):
    before: Round
    seat: int
    move: Move
    after: Round


@dataclass(frozen=True, slots=True)
class PlayedRound:
    """A round as dealt, the moves made in it, and where they have led."""

    start: Round
    moves: tuple[tuple[int, Move], ...]
    state: Round

    def after(self, seat: int, move: Move) -> PlayedRound:
        return PlayedRound(self.start, (*self.moves, (seat, move)), _apply(self.state, seat, move))

    def steps(self) -> Iterator[Step]:
        """Each move, with the round before and after it."""
        before = self.start
        for seat, move in self.moves:
            after = _apply(before, seat, move)
            yield Step(before, seat, move, after)
            before = after


@dataclass(frozen=True, slots=True, repr=False)
class Match:
    """An immutable match. Begin with `Match.start`, then `deal` and `apply` until it is over."""

    rules: Rules
    first_dealer: int
    first_starter: int | None
    standing: Standing
    finished: tuple[PlayedRound, ...] = ()
    current: PlayedRound | None = None
    """The round in progress; None between rounds."""
    first_number: int = 0

    @classmethod
    def start(
        cls, rules: Rules, *, dealer: int | None = None, starter: int | None = None, number: int = 0
    ) -> Match:
        """A match before its first deal.

        `starter` names who starts the first Svarteper round. `number` is the first round's number,
        which lets a deal from the middle of another match keep its place in a rotating pass.
        """
        if starter is not None:
            if not game_named(rules.game).has_starter:
                raise ValueError("only Svarteper has a starter")
            check_seat("starter", starter, rules.players)
        dealer = dealer_seat(dealer, rules.players)
        return cls(rules, dealer, starter, rules.standing(), first_number=check_number(number))

    def __repr__(self) -> str:
        state = f"won by {self.winners}" if self.is_over else f"{len(self.finished)} finished"
        return f"<Match of {self.rules!r}: {state}, totals {self.totals}>"

    @property
    def rounds(self) -> tuple[PlayedRound, ...]:
        """Every round dealt, with the one in progress last."""
        return (*self.finished, self.current) if self.current else self.finished

    @property
    def round(self) -> Round:
        """The round in progress or, between rounds, the one just finished."""
        if self.current:
            return self.current.state
        if self.finished:
            return self.finished[-1].state
        raise IllegalMoveError("not_dealt", "no round has been dealt")

    @property
    def needs_deal(self) -> bool:
        return self.current is None and not self.is_over

    @property
    def dealer(self) -> int:
        """Who deals the round in progress or, between rounds, the next."""
        return (self.first_dealer + len(self.finished)) % self.rules.players

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """The score sheet: points or marks by seat, for each finished round."""
        return tuple(played.state.points for played in self.finished)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.standing.totals

    @property
    def is_over(self) -> bool:
        return self.standing.is_over

    @property
    def winners(self) -> tuple[int, ...]:
        return self.standing.winners

    def deal(self, rng: Random) -> Match:
        """Shuffle and deal the next round."""
        return self.deal_hands(deal_cards(self.rules.cards, self.rules.players, self.dealer, rng))

    def deal_hands(self, hands: Iterable[str | Iterable[str]]) -> Match:
        """Deal the next round from given hands."""
        self._check_open()
        if self.current:
            raise IllegalMoveError("round_in_progress", "the round must be finished first")
        rules, dealer, number = self.rules, self.dealer, self.first_number + len(self.finished)
        first = self.first_starter
        starter = None if first is None else (first + len(self.finished)) % rules.players
        start = game_named(rules.game).deal_hands(rules, hands, dealer, number, starter)
        return self._with(PlayedRound(start, (), start))

    def apply(self, seat: int, move: Move | str) -> Match:
        """The match after a move in the round in progress, or `IllegalMoveError`."""
        return self._with(self._in_progress().after(seat, self._read(move)))

    def apply_all(self, moves: Iterable[tuple[int, Move | str]]) -> Match:
        """The match after many moves of the round in progress, in time linear in their number."""
        made: list[tuple[int, Move]] = []
        state: Round | None = None
        for seat, given in moves:
            move = self._read(given)
            state = _apply(state or self._in_progress().state, seat, move)
            made.append((seat, move))
        if state is None:
            return self
        current = self._in_progress()
        return self._with(PlayedRound(current.start, (*current.moves, *made), state))

    def shuffle(self, seat: int, rng: Random) -> Match:
        """Shuffle the seat's Svarteper fan, if it has one that could give a card away."""
        round_ = self.round
        move = game_named(self.rules.game).shuffle(round_, seat, rng) if self.current else None
        return self.apply(seat, move) if move else self

    def _read(self, move: Move | str) -> Move:
        return parse_move(self.rules.game, move) if isinstance(move, str) else move

    def _in_progress(self) -> PlayedRound:
        self._check_open()
        if self.current is None:
            reason = "round_over" if self.finished else "not_dealt"
            raise IllegalMoveError(reason, "the next round has not been dealt")
        return self.current

    def _check_open(self) -> None:
        if self.is_over:
            raise IllegalMoveError("match_over", "the match is over")

    def _with(self, played: PlayedRound) -> Match:
        if not played.state.is_over:
            # Spelt out, because `replace` is slow, and this runs for every move.
            frame = (self.rules, self.first_dealer, self.first_starter, self.standing)
            return Match(*frame, self.finished, played, self.first_number)
        standing = self.standing.after(played.state.points)
        return replace(self, standing=standing, finished=(*self.finished, played), current=None)
