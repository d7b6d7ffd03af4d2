"""An event loop for Windows that goes on listening.

Python's own closes the listening socket when one accept fails, as it does when a phone hangs up
while connecting: https://github.com/python/cpython/issues/93821. The selector loop is no way out,
since on Windows it stops at 512 sockets.
"""

from __future__ import annotations

import asyncio
import socket
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

_Accepted = TypeVar("_Accepted")
_PAUSE_SECONDS = 0.01


def new_loop() -> asyncio.AbstractEventLoop:
    on_windows: Any = asyncio  # The two classes exist only there.
    proactor = on_windows.IocpProactor()
    loop: asyncio.AbstractEventLoop = on_windows.ProactorEventLoop(proactor)
    accept_once = proactor.accept
    proactor.accept = lambda listener: loop.create_task(_until_accepted(accept_once, listener))
    return loop


async def _until_accepted(
    accept: Callable[[socket.socket], Awaitable[_Accepted]], listener: socket.socket
) -> _Accepted:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_PAUSE_SECONDS)
