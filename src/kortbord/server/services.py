"""What the routes of one running server share."""

from __future__ import annotations

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from kortbord.server.settings import Settings
from kortbord.storage.database import Database
from kortbord.storage.hub import Hub


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    hub: Hub


def services(connection: HTTPConnection) -> Services:
    """The services behind a request or a WebSocket."""
    found: Services = connection.app.state.services
    return found
