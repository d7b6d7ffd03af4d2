"""Rounds in sequence: the moving dealer, the totals and the end."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from kortbord import spardame, svarteper
from kortbord.cards import deal_cards
from kortbord.game import IllegalMoveError, Standing, check_seat, dealer_seat
from kortbord.games import Move, Round, Rules, parse_move


@dataclass(frozen=True, slots=True)
class PlayedRound:
    """A round as dealt, the moves made in it, and where they have led."""

    start: Round
    moves: tuple[tuple[int, Move], ...]
    state: Round

    def after(self, seat: int, move: Move) -> PlayedRound:
        state = self.state.apply(seat, move)  # type: ignore[arg-type]  # Refuses the other game's.
        return PlayedRound(self.start, (*self.moves, (seat, move)), state)


@dataclass(frozen=True, slots=True)
class Match:
    """An immutable match. Begin with `Match.start`, then `deal` and `apply` until it is over."""

    rules: Rules
    first_dealer: int
    first_starter: int | None
    standing: Standing
    finished: tuple[PlayedRound, ...] = ()
    current: PlayedRound | None = None
    """The round in progress; None between rounds."""

    @classmethod
    def start(cls, rules: Rules, *, dealer: int | None = None, starter: int | None = None) -> Match:
        """A match before its first deal. `starter` names who starts the first Svarteper round."""
        if starter is not None:
            if not isinstance(rules, svarteper.Rules):
                raise ValueError("only Svarteper has a starter")
            check_seat("starter", starter, rules.players)
        return cls(rules, dealer_seat(dealer, rules.players), starter, rules.standing())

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
        rules, dealer, number = self.rules, self.dealer, len(self.finished)
        start: Round
        if isinstance(rules, spardame.Rules):
            start = spardame.Round.from_hands(rules, hands, dealer=dealer, number=number)
        else:
            first = self.first_starter
            starter = None if first is None else (first + number) % rules.players
            start = svarteper.Round.from_hands(
                rules, hands, dealer=dealer, number=number, starter=starter
            )
        return self._with(PlayedRound(start, (), start))

    def apply(self, seat: int, move: Move | str) -> Match:
        """The match after a move in the round in progress, or `IllegalMoveError`."""
        if isinstance(move, str):
            move = parse_move(self.rules.game, move)
        self._check_open()
        if self.current is None:
            reason = "round_over" if self.finished else "not_dealt"
            raise IllegalMoveError(reason, "the next round has not been dealt")
        return self._with(self.current.after(seat, move))

    def _check_open(self) -> None:
        if self.is_over:
            raise IllegalMoveError("match_over", "the match is over")

    def _with(self, played: PlayedRound) -> Match:
        if not played.state.is_over:
            return replace(self, current=played)
        standing = self.standing.after(played.state.points)
        return replace(self, standing=standing, finished=(*self.finished, played), current=None)
