"""Marks the requests whose work grows with a file, a match or a family's history."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager

from fastapi import Depends, Request

from kortbord.server.limits import client_of
from kortbord.server.services import services


def costly_turn(request: Request) -> AbstractAsyncContextManager[None]:
    """Wait for a turn, or refuse with status 429. The work itself still belongs on a thread."""
    return services(request).turns.take(client_of(request))


async def _in_turn(request: Request) -> AsyncIterator[None]:
    async with costly_turn(request):
        yield


# With this scope the turn ends before the answer is sent, so a slow reader cannot keep it.
COSTLY = [Depends(_in_turn, scope="function")]
"""The `dependencies` of a route that does all its work in a turn."""
