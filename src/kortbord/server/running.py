"""Runs an application under uvicorn, set up for many quiet sockets."""

from __future__ import annotations

import gc
import socket
import sys
from contextlib import suppress
from importlib.util import find_spec

import uvicorn
from starlette.types import ASGIApp

from kortbord.server.settings import Settings

_FAST_HTTP = "kortbord.server.http_protocol:BoundedProtocol"
_WINDOWS_LOOP = "kortbord.server.windows:new_loop"
_MOST_OPEN_FILES = 65_536


def run(app: ASGIApp, settings: Settings, listener: socket.socket) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    config = uvicorn.Config(
        app,
        loop=_WINDOWS_LOOP if sys.platform == "win32" else "auto",
        http=_FAST_HTTP if find_spec("httptools") else "h11",
        ws="websockets-sansio",
        ws_max_size=settings.max_message_bytes,
        # Compression would cost some 45 kB for each socket.
        ws_per_message_deflate=False,
        # A phone that locks may say nothing, and is found out by its silence.
        ws_ping_interval=10,
        ws_ping_timeout=10,
        # Links to sheets and families are secrets, so no address is logged.
        access_log=False,
        log_level="warning",
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxies,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    config.load()
    allow_many_sockets()
    _shorten_pauses()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _shorten_pauses() -> None:
    # A collection stops every table. Young ones are made small and often, and full ones, which
    # take longer the more sockets there are, seldom.
    gc.freeze()
    gc.set_threshold(400, 0, 500)
    # The storage thread needs the interpreter for a moment after each statement.
    sys.setswitchinterval(0.001)


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
