"""The rule book's pages, and "our rules" for pages that show them in place."""

from __future__ import annotations

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import BaseModel

from kortbord import rulebook
from kortbord.games import GAMES, GameName
from kortbord.rulebook.choices import chosen_options, query_for, read_choices
from kortbord.server.errors import RefusalError
from kortbord.server.pages import language_of, render
from kortbord.server.rules_form import rules_form

router = APIRouter(tags=["rules"])

# The language, and what messengers and mail add to a link that is shared.
_NOT_RULES = ("lang", "fbclid", "gclid", "utm_")
_MOST_FAULTS = 5


class OurRules(BaseModel):
    lines: list[str]


def _options_in(request: Request) -> dict[str, str]:
    return {
        name: value
        for name, value in request.query_params.items()
        if not name.startswith(_NOT_RULES)
    }


@router.get("/api/rules/{game}")
def our_rules(request: Request, game: GameName) -> OurRules:
    """The rules in a few sentences. Any house rule may be in the query: `?players=3&limit=1000`."""
    language = language_of(request)
    rules, faults = read_choices(game, _options_in(request), language)
    for option, problem in faults.items():
        raise RefusalError("refusal.bad_rule", status=422, option=option, problem=problem)
    return OurRules(lines=list(rulebook.our_rules(rules, language)))


@router.get("/rules", include_in_schema=False)
def first_book() -> RedirectResponse:
    return RedirectResponse(f"/rules/{GAMES[0]}")


@router.get("/rules/{game}", include_in_schema=False)
def rules_page(request: Request, game: str) -> HTMLResponse:
    if game not in GAMES:
        raise RefusalError("refusal.not_found", status=404)
    language, given = language_of(request), _options_in(request)
    rules, faults = read_choices(game, given, language)
    chosen = chosen_options(rules)
    page = render(
        request,
        "rules.html",
        areas=("rules_form",),
        game=game,
        other_game=next(other for other in GAMES if other != game),
        book=rulebook.book(rules, language),
        chosen=chosen,
        query=query_for(chosen),
        form=rules_form(game, chosen),
        ours_first=bool(given),
        faults=list(faults.values())[:_MOST_FAULTS],
    )
    page.status_code = 400 if faults else 200
    return page
