"""The picture deck to print."""

from __future__ import annotations

from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from kortbord import games
from kortbord.server.pages import render

router = APIRouter(include_in_schema=False)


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
