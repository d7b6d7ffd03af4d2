"""What the routes of one running server share."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from starlette.requests import HTTPConnection

from kortbord.server.settings import Settings
from kortbord.server.turns import Turns
from kortbord.storage.database import Database
from kortbord.storage.hub import Hub


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    hub: Hub

    @cached_property
    def turns(self) -> Turns:
        return Turns(self.settings.max_work_seconds)


def services(connection: HTTPConnection) -> Services:
    """The services behind a request or a WebSocket."""
    found: Services = connection.app.state.services
    return found
