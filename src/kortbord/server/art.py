"""The route of the card sprite."""

from __future__ import annotations

import gzip
import hashlib
from functools import cache

from fastapi import APIRouter, Request, Response

from kortbord.server.card_sprite import card_sprite

router = APIRouter(include_in_schema=False)


@cache
def _packed() -> tuple[bytes, str]:
    """The sprite gzipped, and its entity tag."""
    sprite = card_sprite().encode()
    return gzip.compress(sprite), f'W/"{hashlib.sha256(sprite).hexdigest()[:16]}"'


@router.get("/art/cards.svg")
async def cards(request: Request) -> Response:
    packed, tag = _packed()
    headers = {"ETag": tag, "Cache-Control": "max-age=3600", "Vary": "Accept-Encoding"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(card_sprite(), media_type="image/svg+xml", headers=headers)
    headers["Content-Encoding"] = "gzip"
    return Response(packed, media_type="image/svg+xml", headers=headers)
