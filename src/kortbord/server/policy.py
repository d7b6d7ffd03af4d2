"""The content security policy: no inline script, and nothing from other hosts."""

from __future__ import annotations

import re
from functools import lru_cache
from urllib.parse import urlsplit

_FIXED = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
FOR_FILES = b"default-src 'self'"
"""For styles, scripts and art. It is short, since a first visit fetches over a hundred."""
_NAMEABLE_HOST = re.compile(r"[a-z0-9.-]{1,253}(:[0-9]{1,5})?", re.ASCII | re.IGNORECASE)


def policy_for(host: str, public_url: str | None) -> bytes:
    """The policy for a page that was asked for with this Host header."""
    return _policy(host[:300], public_url)


@lru_cache(maxsize=64)
def _policy(host: str, public_url: str | None) -> bytes:
    # Before Safari 16, 'self' does not cover a page's own WebSocket, so its address is spelled out.
    hosts = dict.fromkeys([host, urlsplit(public_url).netloc] if public_url else [host])
    if all(map(_NAMEABLE_HOST.fullmatch, hosts)):
        sockets = " ".join(f"ws://{name} wss://{name}" for name in hosts)
    else:
        # A policy has no way to write an IPv6 address, or a name with an underscore.
        sockets = "ws: wss:"
    return f"{_FIXED}; connect-src 'self' {sockets}".encode()
