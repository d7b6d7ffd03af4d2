"""Receiving a request's body, within limits on its size, its time and all that is held at once."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager

from fastapi import Request

from kortbord.app.errors import RefusalError, too_large
from kortbord.server.clients import Quota, client_of
from kortbord.server.settings import Settings

_SECONDS = 60
_UPLOADS_IN_ALL = 8
_UPLOADS_PER_CLIENT = 2
_ARRIVING_PER_CLIENT = 200
# A body as small as a move takes no room, so that uploads cannot crowd it out.
_FREE_BYTES = 4_000


class Bodies:
    """A path with the part `import` or `records` has the larger limit."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        largest = max(settings.max_upload_bytes, settings.max_body_bytes)
        self._bytes = Quota(each=largest * _UPLOADS_PER_CLIENT, in_all=largest * _UPLOADS_IN_ALL)
        self._arriving = Quota(each=_ARRIVING_PER_CLIENT)

    @asynccontextmanager
    async def whole(self, request: Request) -> AsyncIterator[bytes]:
        """The body, which takes up room until the block ends."""
        settings, parts = self._settings, request.scope["path"].split("/")
        is_upload = "import" in parts or "records" in parts
        limit = settings.max_upload_bytes if is_upload else settings.max_body_bytes
        with ExitStack() as held:
            yield await self._receive(request, limit, held)

    async def _receive(self, request: Request, limit: int, held: ExitStack) -> bytes:
        length = request.headers.get("content-length", "")
        if length.isdecimal() and int(length) > limit:
            raise too_large(limit)
        client, body, taken = client_of(request), bytearray(), 0
        held.callback(lambda: self._bytes.free(client, taken))
        self._arriving.take(client)
        try:
            async with asyncio.timeout(_SECONDS):
                # Counted as it comes, since it need not state its length.
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > limit:
                        raise too_large(limit)
                    if len(body) > _FREE_BYTES:
                        self._bytes.take(client, len(body) - taken)
                        taken = len(body)
        except TimeoutError:
            raise RefusalError("refusal.too_slow", status=408) from None
        finally:
            self._arriving.free(client)
        return bytes(body)
