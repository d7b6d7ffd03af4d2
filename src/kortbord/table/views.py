"""A table as one viewer may see it. Cards reach this file only through a round's `view`."""

from __future__ import annotations

from functools import cached_property

from kortbord import spardame, svarteper
from kortbord.games import View, options_of
from kortbord.spardame.legality import refusal
from kortbord.table.events import Json, plays_of
from kortbord.table.state import Table


class Views:
    """The views of one state of a table. What all viewers share is worked out once."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @cached_property
    def summary(self) -> Json:
        """The company, the rules and the score sheet, which everyone sees."""
        table, company, match = self.table, self.table.company, self.table.match
        return {
            "id": table.id,
            "code": table.code,
            "game": table.game,
            "status": table.status,
            "rules": options_of(table.rules),
            "options": company.options,
            "min_players": table.seat_range.lowest,
            "max_players": table.seat_range.highest,
            "seats": [
                {
                    "player": seat.player,
                    "kind": "person" if seat.device else "bot",
                    "name": seat.name,
                    "animal": seat.animal,
                    "level": seat.level,
                    "stand_in": seat.stand_in,
                    "host": seat.device is not None and seat.device == company.host,
                    "has_link": seat.key is not None,
                }
                for seat in table.seats
            ],
            "waiting": [
                {"player": late.player, "name": late.name, "animal": late.animal}
                for late in table.door.waiting
            ],
            "locked": company.locked,
            "hints": company.hints,
            "pace": company.pace,
            "lesson": company.lesson,
            "starter": company.starter,
            "match": table.match_number,
            "rows": match.rows if match else (),
            "totals": match.totals if match else (0,) * len(table.seats),
            "winners": match.winners if match else (),
        }

    def of(self, seat: int | None) -> Json | None:
        """A seat's view of the round, or a spectator's for None. A lobby has none."""
        table = self.table
        if table.match is None:
            return None
        if seat is None:
            return self._public
        view = table.match.round.view(seat)
        own: Json = {"hand": view.hand, "turn": table.turns[seat]}
        if isinstance(view, spardame.View):
            own |= {
                "passed": view.passed,
                "received": view.received,
                "playable": view.playable,
                "refusals": _refusals(view),
                "can_take_back": table.moves_before_last_decision(seat) is not None,
            }
        else:
            own["by_hand"] = table.seats[seat].by_hand
        return self._public | own

    @cached_property
    def _public(self) -> Json:
        table = self.table
        view: View = table.started.round.view(None)
        return {
            "round": table.round_number,
            "dealer": view.dealer,
            "to_act": sorted(view.to_act),
            "over": view.is_over,
            "points": view.points,
            "turn": 0,
            "hand": (),
            "sizes": view.hand_sizes,
            "can_skip": table.can_skip,
            "can_call_off": table.can_call_off,
            "can_take_back": False,
            **(_spardame(view) if isinstance(view, spardame.View) else _svarteper(view, table)),
        }


def summary_differs(before: Table, after: Table) -> bool:
    def sheet(table: Table) -> tuple[int, int | None]:
        return table.match_number, len(table.match.finished) if table.match else None

    same_people = before.company is after.company and before.door is after.door
    return not same_people or sheet(before) != sheet(after)


def _refusals(view: spardame.View) -> Json:
    explained = {
        reason: {"reason": reason, "details": refusal(reason, view.rules, view.trick).details}
        for reason in {reason for _, reason in view.barred}
    }
    return {str(card): explained[reason] for card, reason in view.barred}


def _spardame(view: spardame.View) -> Json:
    last = view.tricks[-1] if view.tricks else None
    winners = [trick.winner for trick in view.tricks]
    return {
        "phase": view.phase,
        "pass_offset": view.pass_offset,
        "pass_count": view.rules.pass_count,
        "passed": (),
        "received": (),
        "playable": (),
        "refusals": {},
        "trick": plays_of(view.trick) if view.trick else (),
        "last_trick": {"plays": plays_of(last), "winner": last.winner} if last else None,
        "tricks_won": [winners.count(seat) for seat in range(view.rules.players)],
        "taken": view.taken,
        "hearts_broken": view.hearts_broken,
        "played": " ".join(view.played),
        "voids": view.voids,
    }


def _svarteper(view: svarteper.View, table: Table) -> Json:
    return {
        "source": view.source,
        "fans": table.fans,
        "piles": view.piles,
        "revealed": view.revealed,
        "svartepers": view.rules.svarteper_cards,
        "by_hand": False,
    }
