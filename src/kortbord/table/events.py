"""What a fact looks like from the table: events to animate, each with its secrets kept apart."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from kortbord import spardame, svarteper
from kortbord.games import Round
from kortbord.spardame.rules import QUEEN
from kortbord.spardame.scoring import points_in, slam_seat
from kortbord.table.log import Fact
from kortbord.table.state import Table

Json = dict[str, Any]


class Event(NamedTuple):
    public: Json
    private: Mapping[int, Json] | None = None
    """By seat, the fields that this seat alone may see."""

    def seen_by(self, seat: int | None) -> Json:
        if self.private and seat is not None and seat in self.private:
            return self.public | self.private[seat]
        return self.public


def plays_of(trick: spardame.Trick) -> list[Json]:
    return [{"seat": seat, "card": card} for seat, card in trick.plays]


def events_of(fact: Fact, before: Table, after: Table, *, skipping: bool) -> Iterator[Event]:
    match fact:
        case ["move", seat, text]:
            if not skipping:
                made, *results = _move(seat, text, before.started.round, after.started.round)
                if before.seats[seat].stand_in:
                    made = made._replace(public=made.public | {"stand_in": True})
                yield from (made, *results)
            yield from _ending(after)
        case ["deal", _]:
            yield from _deal(after)
            yield from _ending(after)
        case ["skip"]:
            yield _event("skipped")
        case ["take_back", seat, _]:
            yield _event("took_back", seat=seat)
        case ["notice", player, change]:
            yield _event("seat", player=player, change=change)


def _event(kind: str, private: Mapping[int, Json] | None = None, **fields: object) -> Event:
    return Event({"type": kind, **fields}, private)


def _deal(table: Table) -> Iterator[Event]:
    round_ = table.started.round
    hands = {seat: {"hand": hand} for seat, hand in enumerate(round_.dealt)}
    sizes = [len(hand) for hand in round_.dealt]
    yield _event(
        "deal", hands, round=table.round_number, dealer=round_.dealer, sizes=sizes, hand=()
    )
    yield from (_event("out", seat=seat) for seat, hand in enumerate(round_.hands) if not hand)


def _ending(table: Table) -> Iterator[Event]:
    match = table.started
    if match.current:
        return
    round_ = match.round
    slam = slam_seat(round_.rules, round_.taken) if isinstance(round_, spardame.Round) else None
    yield _event("round_over", round=table.round_number, points=round_.points, slam=slam)
    if match.is_over:
        yield _event("match_over", winners=match.winners)


def _move(seat: int, text: str, before: Round, after: Round) -> Iterator[Event]:
    verb, _, rest = text.partition(" ")
    if isinstance(before, spardame.Round) and isinstance(after, spardame.Round):
        return _pass(seat, after) if verb == "pass" else _play(seat, rest, before, after)
    if verb == "draw" and isinstance(after, svarteper.Round):
        return _draw(int(rest), after)
    return iter([_event("arranged", seat=seat)])


def _pass(seat: int, after: spardame.Round) -> Iterator[Event]:
    yield _event("passed", seat=seat)
    if after.phase != "pass":
        received = {s: {"received": after.view(s).received} for s in range(after.rules.players)}
        yield _event("exchange", received, offset=after.view(None).pass_offset, received=())


def _play(seat: int, card: str, before: spardame.Round, after: spardame.Round) -> Iterator[Event]:
    yield _event("play", seat=seat, card=card)
    if after.rules.hearts_must_break and after.hearts_broken and not before.hearts_broken:
        yield _event("hearts_broken")
    if card == QUEEN:
        yield _event("queen", seat=seat)
    if len(after.tricks) > len(before.tricks):
        trick = after.tricks[-1]
        points = points_in(after.rules, trick.cards)
        yield _event("trick", winner=trick.winner, points=points, plays=plays_of(trick))


def _draw(position: int, after: svarteper.Round) -> Iterator[Event]:
    drawn = after.last_draw
    assert drawn is not None
    both = (drawn.seat, drawn.source)
    yield _event(
        "draw",
        {seat: {"card": drawn.card} for seat in both},
        seat=drawn.seat,
        source=drawn.source,
        position=position,
        card=drawn.card if drawn.paired else None,
    )
    if drawn.paired:
        yield _event("pair", seat=drawn.seat, cards=after.piles[drawn.seat][-2:])
    yield from (_event("out", seat=seat) for seat in both if not after.hands[seat])
