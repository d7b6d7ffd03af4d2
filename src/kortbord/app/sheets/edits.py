"""What a client may send about a sheet."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from kortbord.bounds import Options, Text
from kortbord.games import GameName, Rules, make_rules
from kortbord.options import Value
from kortbord.sheet.rounds import Points, Taken
from kortbord.sheet.shared import SharedSheet

_Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
_Seat = Annotated[StrictInt, Field(ge=0, le=5)]
_Score = Annotated[StrictInt, Field(ge=-(10**10), le=10**10)]
_Points = Annotated[tuple[_Score, ...], Field(min_length=2, max_length=6)]
_Names = Annotated[list[Text], Field(min_length=2, max_length=6)]
_Options = Annotated[Options, Field(description="House rules. `players` follows the names.")]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


def _rules(game: str, options: dict[str, Value], players: int) -> Rules:
    return make_rules(game, {**options, "players": players})


class NewSheet(_Strict):
    game: GameName
    players: _Names
    rules: _Options = {}
    first_dealer: _Seat | None = None

    def shared(self) -> SharedSheet:
        rules = _rules(self.game, self.rules, len(self.players))
        return SharedSheet.start(rules, self.players, self.first_dealer)


class CardsTaken(_Strict):
    """The seats that took the cards that count. `hearts` counts those besides the ace, by seat."""

    queen: _Seat
    ace: _Seat
    hearts: Annotated[tuple[Annotated[StrictInt, Field(ge=0, le=12)], ...], Field(max_length=5)]
    jack: _Seat | None = None


def _result(given: Points | CardsTaken) -> Points | Taken:
    return Taken(**dict(given)) if isinstance(given, CardsTaken) else given


class _Edit(_Strict):
    id: _Id = Field(description="Unique to this edit. Sent again, it changes nothing.")


class AddRound(_Edit):
    """Enter a round. If another has entered the same round with the same points, it counts once."""

    type: Literal["add"]
    after: _Id | None = Field(description="The last row that its author saw; null for none.")
    result: _Points | CardsTaken

    def apply(self, shared: SharedSheet) -> SharedSheet:
        return shared.add(self.id, self.after, _result(self.result))


class CorrectRound(_Edit):
    type: Literal["correct"]
    row: _Id
    was: _Points = Field(description="The points that its author saw.")
    result: _Points | CardsTaken

    def apply(self, shared: SharedSheet) -> SharedSheet:
        return shared.correct(self.id, self.row, self.was, _result(self.result))


class RemoveRound(_Edit):
    type: Literal["remove"]
    row: _Id

    def apply(self, shared: SharedSheet) -> SharedSheet:
        return shared.remove(self.id, self.row)


class RestoreRound(_Edit):
    type: Literal["restore"]
    row: _Id

    def apply(self, shared: SharedSheet) -> SharedSheet:
        return shared.restore(self.id, self.row)


class SetUpSheet(_Edit):
    """Change the names, the house rules or the first dealer. The number of players stays."""

    type: Literal["set_up"]
    players: _Names
    rules: _Options
    first_dealer: _Seat

    def apply(self, shared: SharedSheet) -> SharedSheet:
        rules = _rules(shared.rules.game, self.rules, shared.rules.players)
        return shared.set_up(self.id, rules, self.players, self.first_dealer)


Edit = AddRound | CorrectRound | RemoveRound | RestoreRound | SetUpSheet
