"""Styles, scripts and art. A browser asks again each time, so an upgrade is never half loaded."""

from __future__ import annotations

import hashlib
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from kortbord.server.errors import RefusalError
from kortbord.server.pages import WEB

router = APIRouter(include_in_schema=False)

_FOLDERS = tuple((WEB / name).resolve() for name in ("styles", "scripts", "art"))
# Set here, since Windows takes its guesses from a registry that other programs change.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@router.get("/static/{name:path}")
async def static_file(request: Request, name: str) -> Response:
    try:
        if ".." in name or name.startswith("/") or "\\" in name or ":" in name:
            raise ValueError(name)
        path = (WEB / name).resolve()
        if not any(map(path.is_relative_to, _FOLDERS)):
            raise ValueError(name)
        media_type = _MEDIA_TYPES[path.suffix]
        content = _read(path, path.stat().st_mtime_ns)
    except (OSError, KeyError, ValueError):
        raise RefusalError("refusal.not_found", status=404) from None
    return revalidated(request, content, media_type)


def revalidated(request: Request, content: bytes, media_type: str) -> Response:
    """The content with a tag made from it, or 304 if the browser holds the same."""
    tag = f'"{hashlib.blake2b(content, digest_size=10).hexdigest()}"'
    headers = {"ETag": f"W/{tag}", "Cache-Control": "no-cache"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(content, media_type=media_type, headers=headers)


@lru_cache(maxsize=512)
def _read(path: Path, _changed_at: int) -> bytes:
    return path.read_bytes()
