"""A finished round as pictures to step through, with every hand open."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import BaseModel, Field

from kortbord import spardame, svarteper
from kortbord.cards import sort_cards
from kortbord.match import PlayedRound
from kortbord.spardame.scoring import points_in, slam_seat


class Shown(BaseModel):
    seat: int
    card: str


class Frame(BaseModel):
    kind: Literal["deal", "pass", "trick", "draw", "end"]
    hands: Sequence[Sequence[str]] = Field(
        description="By seat, before the frame's moves. At the end, the cards that count."
    )
    moved: Sequence[Shown] = Field(
        default=[], description="The cards passed, played, drawn or paired."
    )
    taker: int | None = Field(default=None, description="Who took the trick, drew, or made a slam.")
    gain: int = Field(default=0, description="The trick's points.")
    scores: Sequence[int] = Field(description="By seat, points so far; pairs in Svarteper.")
    moves_before: Sequence[int] = Field(
        default=[], description="By seat, how many moves came before its choice in this frame."
    )


def frames_of(played: PlayedRound) -> Iterator[Frame]:
    if isinstance(played.state, spardame.Round):
        return _tricks(played, played.state)
    return _draws(played, played.state)


def _tricks(played: PlayedRound, end: spardame.Round) -> Iterator[Frame]:
    # The pass and each trick are one move by every seat.
    rules, steps = end.rules, list(played.steps())
    for first in range(0, len(steps), rules.players):
        group = steps[first : first + rules.players]
        after = group[-1].after
        assert isinstance(after, spardame.Round)
        order = [step.seat for step in group]
        frame = Frame(
            kind="pass",
            hands=group[0].before.hands,
            moved=[Shown(seat=seat, card=card) for seat in order for card in after.passed[seat]],
            scores=after.points,
            moves_before=[first + order.index(seat) for seat in range(rules.players)],
        )
        if after.tricks:
            trick = after.tricks[-1]
            frame.kind, frame.taker = "trick", trick.winner
            frame.moved = [Shown(seat=seat, card=card) for seat, card in trick.plays]
            frame.gain = points_in(rules, trick.cards)
        yield frame
    taken = [sort_cards(cards) for cards in end.taken]
    yield Frame(kind="end", hands=taken, scores=end.points, taker=slam_seat(rules, end.taken))


def _draws(played: PlayedRound, end: svarteper.Round) -> Iterator[Frame]:
    def pairs(round_: object) -> list[int]:
        assert isinstance(round_, svarteper.Round)
        return [len(pile) // 2 for pile in round_.piles]

    yield Frame(kind="deal", hands=played.start.hands, scores=pairs(played.start))
    for index, (before, seat, move, after) in enumerate(played.steps()):
        if not isinstance(move, svarteper.Draw):
            continue
        assert isinstance(before, svarteper.Round)
        assert before.source is not None
        drawn = Shown(seat=before.source, card=before.hands[before.source][move.position])
        partners = (card for card in before.hands[seat] if card not in after.hands[seat])
        yield Frame(
            kind="draw",
            hands=before.hands,
            moved=[drawn, *(Shown(seat=seat, card=card) for card in partners)],
            taker=seat,
            scores=pairs(after),
            moves_before=[index] * end.rules.players,
        )
    yield Frame(kind="end", hands=end.hands, scores=pairs(end))
