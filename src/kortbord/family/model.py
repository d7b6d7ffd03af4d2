"""A family's players and named house rules, and the changes that can be made to them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, field_validator

from kortbord.bounds import Options
from kortbord.family.errors import FamilyError
from kortbord.games import GameName, read_options
from kortbord.options import Value
from kortbord.safe_text import tidy
from kortbord.sheet.model import MAX_NAME
from kortbord.table.names import MAX_NAME as MAX_PLAYER_NAME
from kortbord.table.names import Animal

MAX_PLAYERS = 60
MAX_HOUSE_RULES = 30
MAX_ALIASES = 10
MAX_UNTIDY = 1000


def _tidied(text: object) -> object:
    # Tidying is slow on a long text, which is left for its field to refuse.
    return tidy(text) if isinstance(text, str) and len(text) <= MAX_UNTIDY else text


TIDY = BeforeValidator(_tidied)
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME), TIDY]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Player(Frozen):
    """Results are matched to a player by name, in any case."""

    name: Annotated[str, Field(min_length=1, max_length=MAX_PLAYER_NAME), TIDY]
    animal: Animal
    aliases: Annotated[tuple[Name, ...], Field(max_length=MAX_ALIASES, fail_fast=True)] = ()
    """Other names that this player has played under."""
    child: bool = False
    """Whether a table gives this player a child's seat."""

    @property
    def spellings(self) -> set[str]:
        return {name.casefold() for name in (self.name, *self.aliases)}


class HouseRules(Frozen):
    """A named set of options, for any number of players."""

    name: Name
    game: GameName
    options: Options = {}

    @field_validator("options")
    @classmethod
    def _checked(cls, options: dict[str, Value], info: ValidationInfo) -> dict[str, Value]:
        # With no game, that is the fault which is reported.
        values = read_options(info.data["game"], options) if "game" in info.data else {}
        return {name: v for name, v in values.items() if name != "players" and v is not None}


class Family(Frozen):
    name: Name
    players: Annotated[tuple[Player, ...], Field(max_length=MAX_PLAYERS, fail_fast=True)] = ()
    house_rules: Annotated[
        tuple[HouseRules, ...], Field(max_length=MAX_HOUSE_RULES, fail_fast=True)
    ] = ()

    def named(self, name: str) -> Family:
        return self.model_copy(update={"name": name})

    def with_player(self, player: Player, replaces: str | None = None) -> Family:
        """Add a player, or change one. A former name is kept, so that the results follow."""
        players = list(self.players)
        place = _place(players, replaces)
        former = players.pop(place).name if place < len(players) else player.name
        aliases = {alias.casefold(): alias for alias in (*player.aliases, former)}
        aliases.pop(player.name.casefold(), None)
        player = player.model_copy(update={"aliases": (*aliases.values(),)[-MAX_ALIASES:]})
        for other in players:
            for name in (player.name, *player.aliases):
                if name.casefold() in other.spellings:
                    raise FamilyError("name_taken", name=name, player=other.name)
        if len(players) >= MAX_PLAYERS:
            raise FamilyError("too_many_players", limit=MAX_PLAYERS)
        players.insert(place, player)
        return self.model_copy(update={"players": tuple(players)})

    def without_player(self, name: str) -> Family:
        players = tuple(player for player in self.players if player.name != name)
        return self.model_copy(update={"players": players})

    def with_house_rules(self, rules: HouseRules, replaces: str | None = None) -> Family:
        """Add a set of house rules, or change one. Each game has its own names."""
        ours = [other for other in self.house_rules if other.game == rules.game]
        place = _place(ours, replaces)
        del ours[place : place + 1]
        if any(other.name.casefold() == rules.name.casefold() for other in ours):
            raise FamilyError("rules_name_taken", name=rules.name)
        ours.insert(place, rules)
        every = [other for other in self.house_rules if other.game != rules.game] + ours
        if len(every) > MAX_HOUSE_RULES:
            raise FamilyError("too_many_rules", limit=MAX_HOUSE_RULES)
        every.sort(key=lambda other: other.game, reverse=True)
        return self.model_copy(update={"house_rules": tuple(every)})

    def without_house_rules(self, game: str, name: str) -> Family:
        kept = tuple(
            rules for rules in self.house_rules if (rules.game, rules.name) != (game, name)
        )
        return self.model_copy(update={"house_rules": kept})


def _place(items: Iterable[Player | HouseRules], name: str | None) -> int:
    """Where the item of that name stands, or the end if there is none."""
    names = [item.name for item in items]
    return names.index(name) if name in names else len(names)
