"""What every request and WebSocket must pass, and the headers that every answer carries."""

from __future__ import annotations

from collections import Counter

from fastapi import Request, WebSocket
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kortbord.server.errors import RefusalError, refusal_response
from kortbord.server.limits import RateLimiter, client_of
from kortbord.server.origins import check_origin
from kortbord.server.policy import policy_for
from kortbord.server.settings import Settings

_HEADERS = (
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
)
_BURST_SECONDS = 10


class Guards:
    """ASGI middleware. A path with the part `import` or `records` has the larger body limit."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        burst = settings.max_requests_per_second * _BURST_SECONDS
        self._requests = RateLimiter(burst, _BURST_SECONDS)
        self._sockets: Counter[str] = Counter()
        self._socket_count = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        guard = {"http": self._guard_request, "websocket": self._guard_socket}
        await guard.get(scope["type"], self._app)(scope, receive, send)

    async def _guard_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        websocket, settings = WebSocket(scope, receive, send), self._settings
        client = client_of(websocket)
        try:
            check_origin(websocket.headers, settings)
        except RefusalError:
            await websocket.close()
            return
        if (
            self._sockets[client] >= settings.max_sockets_per_client
            or self._socket_count >= settings.max_sockets
            or not self._requests.allow(client)
        ):
            # Accepted first, since a browser's script cannot read why a handshake failed.
            await websocket.accept()
            await websocket.send_json({"type": "error", "reason": "too_many_sockets"})
            await websocket.close(4429)
            return
        self._sockets[client] += 1
        self._socket_count += 1
        try:
            await self._app(scope, receive, send)
        finally:
            self._socket_count -= 1
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]

    async def _guard_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        path: str = scope["path"]
        if scope["method"] == "HEAD":
            # Answered as a GET, whose body the HTTP server then leaves out.
            scope = {**scope, "method": "GET"}

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message.get("headers", ()), *_HEADERS]
                policy = policy_for(request.headers.get("host", ""), settings.public_url)
                headers.append((b"content-security-policy", policy))
                if all(name != b"cache-control" for name, _ in headers):
                    keeping = b"no-store" if path.startswith("/api/") else b"private, no-cache"
                    headers.append((b"cache-control", keeping))
            await send(message)

        request = Request(scope)
        settings = self._settings
        is_upload = not {"import", "records"}.isdisjoint(path.split("/"))
        limit = settings.max_upload_bytes if is_upload else settings.max_body_bytes
        try:
            self._check(request, limit)
        except RefusalError as refusal:
            await refusal_response(request, refusal)(scope, receive, send_guarded)
        else:
            await self._app(scope, _limited(receive, limit), send_guarded)

    def _check(self, request: Request, limit: int) -> None:
        if not request.scope["path"].startswith("/static/"):
            self._requests.spend(client_of(request))
        if "\0" in request.scope["path"]:
            raise RefusalError("refusal.not_found", status=404)
        if request.method != "GET":
            check_origin(request.headers, self._settings)
            length = request.headers.get("content-length", "")
            if length.isdecimal() and int(length) > limit:
                raise _too_large(limit)


def _too_large(limit: int) -> RefusalError:
    return RefusalError("refusal.too_large", status=413, kilobytes=limit // 1000)


def _limited(receive: Receive, limit: int) -> Receive:
    """Count the body as it comes, since it need not state its length."""
    size = 0

    async def receive_counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > limit:
            raise _too_large(limit)
        return message

    return receive_counted
