"""A whole family as one versioned JSON file, which any server can import."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Final, Literal, NamedTuple

from pydantic import Field, ValidationError

from kortbord.bounds import Shape, ShapeError
from kortbord.family.errors import FamilyError
from kortbord.family.model import Family
from kortbord.family.results import MAX_RESULTS, Result
from kortbord.family.scorecards import MAX_SCORECARDS, Scorecard

_VERSION: Final = 2
# A result with six seats and every field has 119 parts, and a scorecard of ten rounds about 100.
_SHAPE = Shape(parts=MAX_RESULTS * 130 + MAX_SCORECARDS * 100, items=MAX_RESULTS)


class Archive(Family):
    """It holds no link: an import is a new family, with a new one."""

    format: Literal["kortbord-family"]
    version: Literal[1, 2]
    """Version 1 has no scorecards, and its results no `played_on`."""
    results: Annotated[tuple[Result, ...], Field(max_length=MAX_RESULTS, fail_fast=True)]
    scorecards: Annotated[
        tuple[Scorecard, ...], Field(max_length=MAX_SCORECARDS, fail_fast=True)
    ] = ()


class Contents(NamedTuple):
    family: Family
    results: Sequence[Result] = ()
    scorecards: Sequence[Scorecard] = ()


def write_archive(contents: Contents) -> str:
    archive = Archive(
        format="kortbord-family",
        version=_VERSION,
        results=tuple(contents.results),
        scorecards=tuple(contents.scorecards),
        **dict(contents.family),
    )
    return archive.model_dump_json(exclude_defaults=True)


def read_archive(data: bytes) -> Contents:
    """What the file holds, with each result once, or a `FamilyError` that says what is wrong."""
    try:
        _SHAPE.check(data)
        archive = Archive.model_validate_json(data.removeprefix(b"\xef\xbb\xbf"))
    except ShapeError as error:
        if b"kortbord-family" not in data:
            raise FamilyError("not_an_archive") from None
        raise FamilyError("bad_archive", place="JSON", problem=str(error)) from None
    except ValidationError as error:
        raise _refusal(error) from None
    family = Family(name=archive.name)
    for player in archive.players:
        family = family.with_player(player)
    for rules in archive.house_rules:
        family = family.with_house_rules(rules)
    results = list({result.id: result for result in archive.results}.values())
    return Contents(family, results, archive.scorecards)


def _refusal(error: ValidationError) -> FamilyError:
    faults = {fault["loc"]: fault for fault in error.errors()}
    if () in faults or ("format",) in faults:
        return FamilyError("not_an_archive")
    version = faults[("version",)]["input"] if ("version",) in faults else None
    if isinstance(version, int) and version > _VERSION:
        return FamilyError("newer_archive")
    place, fault = next(iter(faults.items()))
    return FamilyError("bad_archive", place=".".join(map(str, place))[:80], problem=fault["msg"])
