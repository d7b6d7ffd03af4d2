"""The secrets that hold seats. The server keeps only their hashes."""

from __future__ import annotations

import hashlib
import secrets
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from kortbord.server.errors import RefusalError


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    """A hash to store. The secrets are random and long, so it needs no salt and no slowness."""
    return hashlib.blake2b(secret.encode(errors="replace"), digest_size=16).hexdigest()


class _OptionalToken(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        return token.strip() or None if scheme.lower() == "bearer" else None


class _Device(_OptionalToken):
    async def __call__(self, request: Request) -> str:  # type: ignore[override]
        token = await super().__call__(request)
        if token is None:
            raise RefusalError("refusal.not_at_table", status=403)
        return digest(token)


OptionalToken = Annotated[str | None, Depends(_OptionalToken(scheme_name="token"))]
device_of = _Device(scheme_name="token")
Device = Annotated[str, Depends(device_of)]
"""A route's parameter for the device that asks: the hash of its bearer token."""
