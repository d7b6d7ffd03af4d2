"""Family groups over HTTP: the API, and the pages."""

from __future__ import annotations

from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter, Depends

from kortbord.family.model import FamilyError
from kortbord.server.errors import RefusalError
from kortbord.server.families import api, games, pages

_STATUS = {
    "not_found": 404,
    "not_an_archive": 422,
    "newer_archive": 422,
    "bad_archive": 422,
}


async def _refusals() -> AsyncIterator[None]:
    try:
        yield
    except FamilyError as error:
        status = _STATUS.get(error.reason, 409)
        details: dict[str, Any] = error.details
        raise RefusalError(f"family.{error.reason}", status=status, **details) from None


router = APIRouter(dependencies=[Depends(_refusals)])
for part in (api, games, pages):
    router.include_router(part.router)
