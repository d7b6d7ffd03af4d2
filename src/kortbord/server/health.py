"""Whether the server is ready."""

from __future__ import annotations

from fastapi import APIRouter, Request
from sqlalchemy import select

from kortbord.server.services import services

router = APIRouter(tags=["server"])


@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """200 when the server is up and reaches its database."""
    await services(request).database.run(lambda connection: connection.scalar(select(1)))
    return {"status": "ok"}
