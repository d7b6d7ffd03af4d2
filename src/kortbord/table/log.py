"""The log's stored form, and the table that it adds up to.

An entry is a JSON list of facts, and a fact is a list that begins with its kind:

    ["open", {version, id, code, game}]   the first fact of every log
    ["company", {...}]                    the whole `Company`, whenever any of it changes
    ["door", {waiting, removed}]          the whole `Door`, likewise
    ["notice", player, change]            something to tell everyone; it changes nothing
    ["start", {rules, dealer, starter, number}]
    ["deal", [hand, ...]]
    ["move", seat, text]
    ["shuffle", seat, text]               an arrangement that the table made for a player
    ["skip"]                              the moves that follow in this entry were not shown
    ["take_back", seat, moves kept]
    ["clear"]                             the match is put away, and the table is a lobby again

Facts hold outcomes and never a seed, so a log replays the same under every later version.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from kortbord import svarteper
from kortbord.games import make_rules
from kortbord.match import Match, PlayedRound
from kortbord.table.errors import TableError
from kortbord.table.state import Company, Door, Latecomer, Seat, Table

VERSION = 1
Fact = Sequence[Any]
EMPTY = Table("", "", "")
_OUTLIVES_A_MATCH = ("open", "company", "door", "clear")


def encode(facts: Iterable[Fact]) -> str:
    return json.dumps(list(facts), separators=(",", ":"))


def decode(entry: str) -> list[Fact]:
    facts: list[Fact] = json.loads(entry)
    return facts


def after(table: Table, fact: Fact) -> Table:
    """The table after one fact of the entry numbered `table.seq`."""
    match fact:
        case ["move" | "shuffle", seat, text]:
            return _moved(table, seat, text)
        case ["company", fields]:
            seats = tuple(Seat(**seat) for seat in fields["seats"])
            lists = {"seats": seats, "devices": tuple(fields["devices"])}
            return replace(table, company=Company(**fields | lists))
        case ["door", fields]:
            waiting = tuple(Latecomer(**latecomer) for latecomer in fields["waiting"])
            return replace(table, door=Door(waiting, tuple(fields["removed"])))
        case ["deal", hands]:
            return _renewed(table, table.started.deal_hands(hands))
        case ["take_back", _, kept]:
            return _renewed(table, _rewound(table.started, kept))
        case ["start", fields]:
            first = {name: fields[name] for name in ("dealer", "starter", "number")}
            return _renewed(table, Match.start(make_rules(table.game, fields["rules"]), **first))
        case ["clear"]:
            return replace(table, match=None, match_number=table.match_number + 1)
        case ["notice", _, _] | ["skip"]:
            return table
        case ["open", fields] if fields["version"] <= VERSION:
            return replace(table, id=fields["id"], code=fields["code"], game=fields["game"])
    raise TableError("newer_table")


def replay(entries: Sequence[str]) -> Table:
    """The table after these first entries of its log. Earlier matches are passed over."""
    numbered = [(seq, fact) for seq, entry in enumerate(entries, 1) for fact in decode(entry)]
    cleared = max((place for place, (_, f) in enumerate(numbered) if f[0] == "clear"), default=0)
    table = EMPTY
    for place, (seq, fact) in enumerate(numbered):
        if place >= cleared or fact[0] in _OUTLIVES_A_MATCH:
            table = after(replace(table, seq=seq), fact)
    return replace(table, seq=len(entries))


def every_match(entries: Sequence[str]) -> Iterator[Table]:
    """The table as it stood at the end of each of its matches, and last as it stands in play."""
    table = EMPTY
    for seq, entry in enumerate(entries, 1):
        table = replace(table, seq=seq)
        for fact in decode(entry):
            if fact[0] == "clear":
                yield table
            table = after(table, fact)
    if table.match:
        yield table


def _renewed(table: Table, match: Match) -> Table:
    versions = (table.seq,) * match.rules.players
    return replace(table, match=match, turns=versions, fans=versions)


def _moved(table: Table, seat: int, text: str) -> Table:
    def renew(versions: tuple[int, ...], *seats: int | None) -> tuple[int, ...]:
        return tuple(table.seq if s in seats else version for s, version in enumerate(versions))

    before, turns, fans = table.round, table.turns, table.fans
    match = table.started.apply(seat, text)
    if text.startswith("arrange"):
        fans = renew(fans, seat)
    else:
        turns = renew(turns, seat)
        if isinstance(before, svarteper.Round):
            fans = renew(fans, seat, before.source)
    return replace(table, match=match, turns=turns, fans=fans)


def _rewound(match: Match, kept: int) -> Match:
    played = match.rounds[-1]
    dealt = replace(match, current=PlayedRound(played.start, (), played.start))
    return dealt.apply_all(played.moves[:kept])
