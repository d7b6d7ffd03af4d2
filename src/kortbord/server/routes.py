"""FastAPI's routes, made from the application's."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from fastapi import FastAPI, Request, Response, WebSocket

from kortbord.app.dispatch import follow, respond
from kortbord.app.routing import Route, all_routes
from kortbord.server import addresses
from kortbord.server.sockets import guarded_socket
from kortbord.server.translating import call_for, response_for


def served_routes() -> list[Route]:
    return [*all_routes(), *addresses.routes.declared]


def add_routes(api: FastAPI) -> None:
    """The application checks the arguments itself, so that every host refuses alike."""
    for route in served_routes():
        if route.method == "LIVE":
            api.add_api_websocket_route(route.path, _feed(route))
        else:
            endpoint, methods = _endpoint(route), [str(route.method)]
            api.add_api_route(route.path, endpoint, methods=methods, include_in_schema=False)


def _endpoint(route: Route) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        call = call_for(request)
        sent = b"" if route.method == "GET" else await request.body()
        return response_for(call, await respond(route, call, request.path_params, sent))

    return endpoint


def _feed(route: Route) -> Callable[[WebSocket], Awaitable[None]]:
    async def feed(websocket: WebSocket) -> None:
        call = call_for(websocket)
        async with guarded_socket(websocket, websocket.app.state.settings, call.app.clock) as line:
            await follow(route, call, websocket.path_params, line)

    return feed
