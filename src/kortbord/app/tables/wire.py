"""The shape of an update, for the OpenAPI description. `kortbord.table.views` fills it in."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from kortbord.games import GameName
from kortbord.table.commands import Level, Options
from kortbord.table.names import Animal
from kortbord.table.state import Pace, Status


class _Wire(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Seat(_Wire):
    player: int
    kind: Literal["person", "bot"]
    name: str
    animal: Animal
    level: Level | None
    stand_in: bool
    host: bool
    has_link: bool


class Latecomer(_Wire):
    player: int
    name: str
    animal: Animal


class Table(_Wire):
    id: str
    code: str
    game: GameName
    status: Status
    rules: Options
    options: Options
    min_players: int
    max_players: int
    seats: list[Seat]
    waiting: list[Latecomer]
    locked: bool
    hints: bool
    pace: Pace
    lesson: bool
    starter: int | None
    match: int
    rows: list[list[int]]
    totals: list[int]
    winners: list[int]


class You(_Wire):
    seats: list[int]
    seat: int | None
    host: bool
    waiting: bool


class _View(_Wire):
    round: int
    dealer: int
    to_act: list[int]
    over: bool
    points: list[int]
    turn: int
    hand: list[str]
    sizes: list[int]
    can_skip: bool
    can_call_off: bool
    can_take_back: bool


class Play(_Wire):
    seat: int
    card: str


class Trick(_Wire):
    plays: list[Play]
    winner: int


class Barred(_Wire):
    reason: str
    details: dict[str, str | int]


class SpardameView(_View):
    phase: Literal["pass", "play", "over"]
    pass_offset: int
    pass_count: int
    passed: list[str]
    received: list[str]
    playable: list[str]
    refusals: dict[str, Barred]
    trick: list[Play]
    last_trick: Trick | None
    tricks_won: list[int]
    taken: list[list[str]]
    hearts_broken: bool
    played: str
    voids: list[list[str]]


class SvarteperView(_View):
    source: int | None
    fans: list[int]
    piles: list[list[str]]
    revealed: list[list[str]]
    svartepers: list[str]
    by_hand: bool


class Update(_Wire):
    type: Literal["update"]
    seq: int
    fresh: bool
    events: list[dict[str, Any]]
    earlier: list[dict[str, Any]] | None = None
    missed: list[dict[str, Any]] | None = None
    table: Table | None = None
    you: You
    view: SpardameView | SvarteperView | None
