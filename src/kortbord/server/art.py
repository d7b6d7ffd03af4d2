"""The card sprite, and the picture deck to print."""

from __future__ import annotations

from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from kortbord import games
from kortbord.server.card_sprite import card_back, card_sprite
from kortbord.server.pages import render
from kortbord.server.static import revalidated

router = APIRouter(include_in_schema=False)


@router.get("/art/cards.svg")
async def cards(request: Request) -> Response:
    return revalidated(request, card_sprite().encode(), "image/svg+xml")


@router.get("/art/back.svg")
async def back(request: Request) -> Response:
    return revalidated(request, card_back().encode(), "image/svg+xml")


@router.get("/print/pictures")
async def print_pictures(
    request: Request, pairs: str = "8", cats: str = "1", backs: Literal["yes", "no"] = "yes"
) -> HTMLResponse:
    options = {"deck": "pictures", "picture_pairs": pairs, "svartepers": cats}
    rules = games.make_rules("svarteper", options)
    return render(
        request,
        "print_pictures.html",
        rules=rules,
        options=games.OPTIONS["svarteper"],
        faces=["cat" if card.suit == "X" else card for card in rules.cards],
        backs=backs,
    )
