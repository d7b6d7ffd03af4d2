"""A round of Spardame in the review: trick by trick, with the coach's search for mistakes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from kortbord import spardame
from kortbord.app.review.frames import Frame, Mistake, Replay, Shown
from kortbord.cards import sort_cards
from kortbord.game import Standing
from kortbord.match import PlayedRound
from kortbord.spardame.scoring import points_in, slam_seat


def frames_of(played: PlayedRound) -> Iterator[Frame]:
    end = played.state
    assert isinstance(end, spardame.Round)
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


def replay_of(start: spardame.Round, frames: list[Frame]) -> Replay:
    offset = start.rules.pass_offset(start.number)
    return Replay(frames=frames, dealer=start.dealer, pass_offset=offset)


@lru_cache(maxsize=128)
def mistakes(played: PlayedRound, seat: int, standing: Standing) -> list[Mistake]:
    from kortbord.bots.review import review

    assert isinstance(played.start, spardame.Round)
    moves = [(mover, str(move)) for mover, move in played.moves]
    return [
        Mistake(
            move=found.index,
            played=found.played,
            better=found.better.cards,
            saved=found.saved,
            reason=found.better.reason,
            details=dict(found.better.details),
        )
        for found in review(played.start, moves, seat, standing)
    ]
