"""The pages: a new sheet or an import, a sheet, and a blank sheet to print."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse

from kortbord import games, rulebook, spardame
from kortbord.games import GameName
from kortbord.server.pages import language_of, render
from kortbord.server.rules_form import options_asked, rules_form
from kortbord.server.sheets.access import read
from kortbord.server.sheets.state import state_of
from kortbord.sheet.model import MAX_NAME
from kortbord.sheet.reader.grid import MAX_BYTES
from kortbord.typed import tidy_name

router = APIRouter(prefix="/sheet", include_in_schema=False)

_BLANK_ROWS = 20


@router.get("")
async def new_sheet(request: Request, game: GameName = "spardame") -> HTMLResponse:
    return render(
        request,
        "sheet/new.html",
        areas=("sheet", "sheet_check", "scores", "rules_form"),
        games=games.GAMES,
        form=rules_form(game),
        given=options_asked(game, request.query_params),
        max_name=MAX_NAME,
        max_bytes=MAX_BYTES,
    )


@router.get("/blank")
async def blank_sheet(
    request: Request,
    game: GameName = "spardame",
    name: Annotated[list[str] | None, Query(max_length=6)] = None,
    dealer: int | None = None,
) -> HTMLResponse:
    rules = games.make_rules(game, options_asked(game, request.query_params))
    seats = range(rules.players)
    names = [tidy_name(text)[:MAX_NAME] for text in name or ()] + [""] * rules.players
    # A match of agreed length gets its rounds, as long as they fit on one page.
    agreed = rules.rounds if rules.rounds and rules.rounds > 1 else _BLANK_ROWS
    rows = range(min(agreed, _BLANK_ROWS))
    passes = None
    if isinstance(rules, spardame.Rules) and rules.passing == "rotate":
        passes = [rules.pass_offset(row) for row in rows]
    return render(
        request,
        "sheet/blank.html",
        game=game,
        names=[names[seat] for seat in seats],
        dealers=[None if dealer is None else (dealer + row) % rules.players for row in rows],
        passes=passes,
        our_rules=rulebook.our_rules(rules, language_of(request)),
    )


@router.get("/{sheet_id}")
async def sheet_page(request: Request, sheet_id: str) -> HTMLResponse:
    state = state_of(await read(request, sheet_id))
    return render(
        request,
        "sheet/sheet.html",
        areas=("sheet", "sheet_check", "scores", "rules_form"),
        state=state.model_dump(mode="json"),
        form=rules_form(state.game),
        max_name=MAX_NAME,
    )
