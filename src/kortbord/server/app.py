"""The web application, put together."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from kortbord.server import (
    addresses,
    art,
    families,
    health,
    review,
    rules,
    sheets,
    start,
)
from kortbord.server.errors import REFUSALS, handle_errors
from kortbord.server.guards import Guards
from kortbord.server.services import Services
from kortbord.server.settings import Settings
from kortbord.server.static import VersionedFiles
from kortbord.server.tables import commands, joining, live
from kortbord.server.tables import routes as table_routes
from kortbord.server.tables.rooms import Rooms
from kortbord.server.upkeep import Upkeep
from kortbord.storage.database import Database
from kortbord.storage.hub import Hub

ROUTERS = (
    # First, since routes are tried in order and this one takes every move.
    commands.router,
    table_routes.router,
    joining.router,
    live.router,
    addresses.router,
    art.router,
    families.router,
    health.router,
    review.router,
    rules.router,
    sheets.router,
    start.router,
)


def create_app(settings: Settings) -> FastAPI:
    """The application on its database, which is opened at once and closed when it shuts down."""
    database = Database(settings.database)
    shared = Services(settings, database, Hub(database, settings.poll_seconds))
    rooms, upkeep = Rooms(shared), Upkeep(shared)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        with database:
            async with shared.hub.running(), rooms.running(), upkeep.running():
                yield

    app = FastAPI(
        title="Kortbord",
        version=version("kortbord"),
        lifespan=lifespan,
        responses=REFUSALS,
        # FastAPI's pages for the description load their scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.services = shared
    app.state.rooms = rooms
    app.state.upkeep = upkeep
    app.state.limiters = {}
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", VersionedFiles())
    handle_errors(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guards, settings=settings)
    return app
