"""A family's API. Its key is the secret in its link, and allows everything."""

from __future__ import annotations

import asyncio
import re
import secrets
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from pydantic import BeforeValidator

from kortbord.bounds import Text
from kortbord.family.archive import Archive, read_archive, write_archive
from kortbord.family.model import MAX_ALIASES, MAX_UNTIDY, Family, Frozen, HouseRules, Name, Player
from kortbord.family.results import Result
from kortbord.games import GameName
from kortbord.server.costly import COSTLY
from kortbord.server.limits import client_of, limiter
from kortbord.server.services import services
from kortbord.storage import families, family_results
from kortbord.storage.errors import StorageError
from kortbord.typed import tidy_name

router = APIRouter(prefix="/api/families", tags=["families"])

_RESULTS_AT_ONCE = 100
_ARCHIVE = {"application/json": {"schema": {"$ref": "#/components/schemas/Archive"}}}


def _visible(value: object) -> object:
    """A name, or an object's names, with an invisible one made empty."""
    if isinstance(value, dict):
        return value | {key: _text(value[key]) for key in ("name", "aliases") if key in value}
    return _text(value)


def _text(value: object) -> object:
    if isinstance(value, list) and len(value) <= MAX_ALIASES:
        return [_text(item) if isinstance(item, str) else item for item in value]
    return tidy_name(value) if isinstance(value, str) and len(value) <= MAX_UNTIDY else value


# Only for what is typed now. A family that was stored with such a name must still open.
_VISIBLE = BeforeValidator(_visible)


class Named(Frozen):
    name: Annotated[Name, _VISIBLE]


class Founded(Frozen):
    """The family's page is /family/KEY."""

    key: str


class PlayerChange(Frozen):
    player: Annotated[Player, _VISIBLE]
    replaces: Text | None = None


class RulesChange(Frozen):
    rules: Annotated[HouseRules, _VISIBLE]
    replaces: Text | None = None


async def _found(request: Request, family: Family, results: Sequence[Result] = ()) -> Founded:
    shared, key = services(request), secrets.token_hex(12)
    founded = limiter(request, "families", shared.settings.max_families_per_hour, 3600)
    founded.spend(client_of(request))

    run, most = shared.database.run, shared.settings.max_families
    await run(lambda c: families.create(c, key, family, time.time(), most))
    try:
        # A few at a time, so that moves are stored in between. Nobody has the key yet.
        for first in range(0, len(results), _RESULTS_AT_ONCE):
            some = results[first : first + _RESULTS_AT_ONCE]
            await run(partial(family_results.add, key=key, results=some))
    except StorageError:
        await run(lambda c: families.remove(c, key))
        raise
    return Founded(key=key)


async def _change(request: Request, key: str, edit: Callable[[Family], Family]) -> Family:
    return await services(request).database.run(lambda c: families.change(c, key, edit))


@router.post("", status_code=201)
async def create_family(request: Request, named: Named) -> Founded:
    """Start a family group."""
    return await _found(request, Family(name=named.name))


@router.post(
    "/import",
    status_code=201,
    dependencies=COSTLY,
    openapi_extra={"requestBody": {"required": True, "content": _ARCHIVE}},
)
async def import_family(request: Request) -> Founded:
    """Make a new group, with a new key, from an exported file."""
    limiter(request, "family_files", 60, 60).spend(client_of(request))
    return await _found(request, *await asyncio.to_thread(read_archive, await request.body()))


@router.get("/{key}")
async def read_family(request: Request, key: str) -> Family:
    """The group's name, players and house rules."""
    return await services(request).database.run(lambda c: families.read(c, key))


@router.get("/{key}/export", response_model=Archive, dependencies=COSTLY)
async def export_family(request: Request, key: str) -> Response:
    """The whole group with its results, the newest first."""
    limiter(request, "family_files", 60, 60).spend(client_of(request))
    family, stored = await services(request).database.run(
        lambda c: (families.read(c, key), family_results.read(c, key))
    )
    body = await asyncio.to_thread(
        write_archive, family, (result for result, _ in family_results.readable(stored))
    )
    name = quote("-".join(["kortbord", *re.findall(r"\w+", family.name.lower())]))
    disposition = f"attachment; filename=kortbord.json; filename*=UTF-8''{name}.json"
    return Response(
        body, media_type="application/json", headers={"Content-Disposition": disposition}
    )


@router.patch("/{key}")
async def rename_family(request: Request, key: str, named: Named) -> Family:
    """Give the group another name."""
    return await _change(request, key, lambda family: family.named(named.name))


@router.delete("/{key}", status_code=204)
async def delete_family(request: Request, key: str) -> None:
    """Delete the group and its results. Its tables and sheets stay."""
    await services(request).database.run(lambda c: families.remove(c, key))


@router.post("/{key}/players")
async def save_player(request: Request, key: str, change: PlayerChange) -> Family:
    """Add a player, or change the one that `replaces` names."""
    return await _change(request, key, lambda f: f.with_player(change.player, change.replaces))


@router.delete("/{key}/players")
async def remove_player(request: Request, key: str, name: str) -> Family:
    """Take a player off the list. The results stay."""
    return await _change(request, key, lambda family: family.without_player(name))


@router.post("/{key}/house-rules")
async def save_house_rules(request: Request, key: str, change: RulesChange) -> Family:
    """Add a named set of house rules, or change the one that `replaces` names."""
    return await _change(request, key, lambda f: f.with_house_rules(change.rules, change.replaces))


@router.delete("/{key}/house-rules")
async def remove_house_rules(request: Request, key: str, game: GameName, name: str) -> Family:
    """Delete a named set of house rules."""
    return await _change(request, key, lambda family: family.without_house_rules(game, name))


@router.delete("/{key}/results/{result_id}", status_code=204)
async def remove_result(request: Request, key: str, result_id: str) -> None:
    """Remove a result. If it came from a sheet, that sheet stops counting."""
    await services(request).database.run(lambda c: family_results.remove(c, key, result_id))
