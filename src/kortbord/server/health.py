"""Whether the server is ready."""

from __future__ import annotations

from fastapi import APIRouter, Request

from kortbord.server.upkeep import Upkeep

router = APIRouter(tags=["server"])


@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """200 when the server is up and can write to its database."""
    upkeep: Upkeep = request.app.state.upkeep
    await upkeep.try_writing()
    return {"status": "ok"}
