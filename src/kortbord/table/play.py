"""Deals and moves at a table. People's moves and bots' moves both go through `move`."""

from __future__ import annotations

from random import Random

from kortbord import spardame, svarteper
from kortbord.games import options_of, parse_move
from kortbord.match import Match
from kortbord.svarteper.moves import shuffled
from kortbord.table.draft import Draft
from kortbord.table.errors import TableError
from kortbord.table.lessons import lesson_for

MAX_MOVES = 5000
"""In one round. Only the endless arranging of a fan comes near it."""


def start(draft: Draft, rng: Random, dealer: int | None = None) -> None:
    """Begin a match with those who are seated, and deal its first round."""
    table, company = draft.table, draft.company
    if len(table.seats) < table.seat_range.lowest:
        raise TableError("too_few_players", count=table.seat_range.lowest)
    starter = None if company.starter is None else company.seat_of(company.starter)
    _begin(draft, Match.start(table.rules, dealer=dealer, starter=starter))
    if company.lesson:
        draft.add("deal", lesson_for(table.game).hands)
    else:
        _deal(draft, rng)


def resume(draft: Draft, match: Match, rng: Random) -> None:
    """Make a match from elsewhere this table's own, as far as it has been played."""
    _begin(draft, match)
    for played in match.rounds:
        if len(played.moves) > MAX_MOVES:
            raise TableError("too_many_moves", count=MAX_MOVES)
        draft.add("deal", [" ".join(hand) for hand in played.start.dealt])
        for seat, made in played.moves:
            draft.add("move", seat, str(made))
    if not match.rounds:
        _deal(draft, rng)


def move(
    draft: Draft, seat: int, text: str, turn: int | None, fan: int | None, rng: Random
) -> None:
    """Make a move, if the seat's turn and the fan are still those that it was chosen in."""
    table, round_ = draft.table, draft.table.round
    match = table.started
    try:
        parsed = parse_move(table.game, text)
    except ValueError:
        raise TableError("bad_move") from None
    is_arrange = isinstance(parsed, svarteper.Arrange)
    if is_arrange and match.current and len(match.current.moves) >= MAX_MOVES:
        raise TableError("too_many_moves", count=MAX_MOVES)
    if not is_arrange and turn != table.turns[seat]:
        raise TableError("stale")
    if isinstance(round_, svarteper.Round) and (is_arrange or seat in match.round.to_act):
        holder = seat if is_arrange else round_.source
        if holder is not None and fan != table.fans[holder]:
            raise TableError("fan_changed")
    draft.add("move", seat, str(parsed))
    if isinstance(parsed, svarteper.Draw):
        _shuffle(draft, seat, rng)


def next_round(draft: Draft, number: int, rng: Random) -> None:
    dealt = draft.table.round_number
    if number > dealt + 1:
        raise TableError("stale")
    if number > dealt:
        _deal(draft, rng)


def rematch(draft: Draft, number: int, rng: Random, *, lobby: bool) -> None:
    table = draft.table
    if number < table.match_number:
        return
    if number > table.match_number or table.status != "over":
        raise TableError("match_not_over")
    if lobby:
        _open_lobby(draft)
    else:
        _clear(draft)
        start(draft, rng, dealer=table.started.dealer)


def back_to_lobby(draft: Draft, number: int, rng: Random) -> None:
    """The host's way to the lobby, which also calls off a deal that nobody has played from."""
    table = draft.table
    if number <= table.match_number and table.can_call_off:
        _open_lobby(draft)
    elif number < table.match_number and table.match:
        raise TableError("next_match_begun")
    else:
        rematch(draft, number, rng, lobby=True)


def skip(draft: Draft, number: int, rng: Random) -> None:
    table = draft.table
    if number < len(table.started.finished):
        return
    if number != table.round_number or not table.can_skip:
        raise TableError("cannot_skip")
    draft.add("skip")
    while round_ := draft.table.round:
        seat = min(round_.to_act)
        if isinstance(round_, spardame.Round):
            draft.add("move", seat, f"play {round_.view(seat).playable[0]}")
        elif round_.source is not None:
            draft.add("move", seat, f"draw {rng.randrange(len(round_.hands[round_.source]))}")


def take_back(draft: Draft, seat: int, turn: int) -> None:
    kept = draft.table.moves_before_last_decision(seat)
    if turn != draft.table.turns[seat]:
        raise TableError("stale")
    if kept is None:
        raise TableError("cannot_take_back")
    draft.add("take_back", seat, kept)


def _clear(draft: Draft) -> None:
    draft.add("clear")
    if draft.company.lesson:
        draft.set_company(lesson=False)


def _open_lobby(draft: Draft) -> None:
    _clear(draft)
    if len(draft.company.devices) == 1:
        # Someone who has played alone, or is left alone, goes there in order to invite others.
        draft.set_company(locked=False)


def _begin(draft: Draft, match: Match) -> None:
    first = {"dealer": match.first_dealer, "starter": match.first_starter}
    draft.add("start", {"rules": options_of(match.rules), **first, "number": match.first_number})


def _deal(draft: Draft, rng: Random) -> None:
    hands = draft.table.started.deal(rng).round.dealt
    draft.add("deal", [" ".join(hand) for hand in hands])
    for seat in range(len(hands)):
        _shuffle(draft, seat, rng)


def _shuffle(draft: Draft, seat: int, rng: Random) -> None:
    """Shuffle a Svarteper fan, unless its holder does that, or a lesson depends on its order."""
    round_, holder = draft.table.round, draft.table.seats[seat]
    if draft.company.lesson or (holder.by_hand and not holder.played_by_bot):
        return
    if isinstance(round_, svarteper.Round) and (size := len(round_.hands[seat])) > 1:
        draft.add("shuffle", seat, str(shuffled(size, rng)))
