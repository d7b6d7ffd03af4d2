"""The pages before the deal: start, set-up and joining, and the parts that the lobby fetches."""

from __future__ import annotations

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from kortbord import games
from kortbord.server.errors import RefusalError
from kortbord.server.pages import render
from kortbord.server.rules_form import options_asked, rules_form, rules_to_agree

router = APIRouter(include_in_schema=False)

_CODE = re.compile(r"[0-9]{6}")


def _known(game: str) -> str:
    if game not in games.GAMES:
        raise RefusalError("refusal.not_found", status=404)
    return game


@router.get("/")
async def start(request: Request) -> HTMLResponse:
    return render(request, "start.html", areas=("start",), games=games.GAMES)


@router.get("/new/{game}")
async def set_up(request: Request, game: str) -> HTMLResponse:
    given = options_asked(_known(game), request.query_params)
    areas = ("setup", "person", "rules_form")
    return render(request, "setup.html", areas=areas, form=rules_form(game), given=given)


@router.get("/join")
async def enter_code(request: Request, code: str = "") -> Response:
    digits = re.sub(r"[\s.-]", "", code)
    if _CODE.fullmatch(digits):
        return RedirectResponse(f"/join/{digits}", status_code=303)
    return render(request, "join.html", code=code[:20], well_formed=False)


@router.get("/join/{code}")
async def join(request: Request, code: str) -> HTMLResponse:
    well_formed = bool(_CODE.fullmatch(code))
    areas = ("join", "person")
    return render(request, "join.html", areas=areas, code=code[:20], well_formed=well_formed)


@router.get("/parts/rules-form/{game}")
async def rules_form_part(request: Request, game: str) -> HTMLResponse:
    return render(request, "parts/rules_form_alone.html", form=rules_form(_known(game)))


@router.get("/parts/house-rules/{game}")
async def house_rules_part(request: Request, game: str) -> HTMLResponse:
    asked = options_asked(_known(game), request.query_params)
    fields = rules_to_agree(games.make_rules(game, asked))
    return render(request, "parts/house_rules.html", game=game, fields=fields)
