"""What the pages keep for themselves, as a backup has it: settings, and lists of what is here."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from pydantic import BaseModel, ConfigDict, FiniteFloat, JsonValue, ValidationError

from kortbord.family.scorecards import Scorecard
from kortbord.games import GameName


class _Member(BaseModel):
    """What a page cannot do without. The rest is kept as it is."""

    model_config = ConfigDict(extra="allow")


class _Table(_Member):
    id: str
    token: str


class _Sheet(_Member):
    id: str
    game: GameName
    players: list[str]
    played: int
    winners: list[int]
    created: FiniteFloat


class _Family(_Member):
    key: str
    name: str


_LISTS: dict[str, type[BaseModel]] = {
    "tables": _Table,
    "sheets": _Sheet,
    "deleted-sheets": _Sheet,
    "families": _Family,
    "scorecards": Scorecard,
}


def sound_part(device: Mapping[str, JsonValue]) -> tuple[dict[str, JsonValue], int]:
    """Without the lists' damaged members, each of which would break a page; and their number."""
    sound, damaged = dict(device), 0
    for name in _LISTS.keys() & device.keys():
        members = given if isinstance(given := device[name], list) else [None]
        kept: list[JsonValue] = []
        for member in members:
            with suppress(ValidationError):
                kept.append(_LISTS[name].model_validate(member).model_dump(mode="json"))
        sound[name] = kept
        damaged += len(members) - len(kept)
    return sound, damaged


def tables_of(device: Mapping[str, JsonValue]) -> set[str]:
    """The ids of the tables that the device has a seat at. No other can be opened on it."""
    tables = listed if isinstance(listed := device.get("tables"), list) else []
    return {str(table.get("id")) for table in tables if isinstance(table, dict)}
