"""The pages: finding or founding a family, and the family itself."""

from __future__ import annotations

import asyncio
import math
from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from sqlalchemy import Connection

from kortbord import i18n
from kortbord.family.model import Family
from kortbord.family.results import MAX_RESULTS
from kortbord.family.standings import Roster, standings
from kortbord.games import GAMES
from kortbord.rulebook.choices import query_for
from kortbord.server.costly import COSTLY
from kortbord.server.limits import client_of, limiter
from kortbord.server.pages import language_of, render
from kortbord.server.rules_form import rules_form
from kortbord.server.services import services
from kortbord.sheet.model import MAX_NAME
from kortbord.storage import families, family_results, sheets
from kortbord.storage.errors import DamagedError
from kortbord.table import names

router = APIRouter(prefix="/family", include_in_schema=False)

_PAGE = 10
_OPEN_SHEETS = 5

_Found = tuple[Family, list[family_results.Stored], list[sheets.Kept], int]


@router.get("")
async def find_family(request: Request) -> HTMLResponse:
    kilobytes = services(request).settings.max_upload_bytes // 1000
    return render(request, "family/start.html", longest=MAX_NAME, kilobytes=kilobytes)


@router.get("/{key}", dependencies=COSTLY)
async def family_page(request: Request, key: str, page: int = 1) -> HTMLResponse:
    limiter(request, "family_pages", 120, 60).spend(client_of(request))
    found = await services(request).database.run(partial(_read, key))
    # A long history takes a while to sum up, and moves must not wait for that.
    return await asyncio.to_thread(_draw, request, key, page, found)


def _draw(request: Request, key: str, page: int, found: _Found) -> HTMLResponse:
    family, stored, open_sheets, damaged_sheets = found
    language = language_of(request)
    roster = Roster(family, language)
    results = list(family_results.readable(stored))
    pages = math.ceil(len(results) / _PAGE)
    page = max(1, min(page, pages))
    return render(
        request,
        "family/home.html",
        areas=("family", "rules_form"),
        key=key,
        family=family,
        open_sheets=[(kept.id, kept.ledger.sheet) for kept in open_sheets],
        roster=roster,
        standings=standings((result for result, _ in results), roster),
        shown=results[(page - 1) * _PAGE : page * _PAGE],
        page=page,
        pages=pages,
        damaged=damaged_sheets + len(stored) - len(results),
        full=MAX_RESULTS if len(stored) >= MAX_RESULTS else 0,
        forms={game: rules_form(game) for game in GAMES},
        animals=names.ANIMALS,
        longest=MAX_NAME,
        longest_player=names.MAX_NAME,
        query_for=query_for,
        join=lambda items: i18n.join(language, list(items)),
        number=partial(_number, language),
    )


def _read(key: str, connection: Connection) -> _Found:
    family = families.read(connection, key)
    kept, damaged = [], 0
    for sheet_id in family_results.open_sheets(connection, key, _OPEN_SHEETS):
        try:
            kept.append(sheets.read(connection, sheet_id))
        except DamagedError:
            damaged += 1
    return family, family_results.read(connection, key), list(filter(None, kept)), damaged


def _number(language: str, value: float, decimals: int) -> str:
    text = f"{value:z.{decimals}f}".replace("-", "−")
    return text.replace(".", ",") if language == "nb" else text
