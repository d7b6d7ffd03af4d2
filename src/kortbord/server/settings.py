"""The server's settings. Each can be given as a variable: `port` is KORTBORD_PORT."""

from __future__ import annotations

from typing import Annotated
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, PositiveFloat, PositiveInt, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from kortbord.app.settings import AppSettings


def _default_database() -> str:
    return str(user_data_path("kortbord", appauthor=False) / "kortbord.sqlite3")


class Settings(AppSettings, BaseSettings):
    """docs/hosting.md explains each setting. A client is one network address."""

    model_config = SettingsConfigDict(env_prefix="KORTBORD_", env_ignore_empty=True, frozen=True)

    host: str = "0.0.0.0"
    port: Annotated[int, Field(ge=0, le=65535)] | None = None
    database: str = Field(default_factory=_default_database)
    public_url: str | None = None
    no_browser: bool = False
    allowed_hosts: str = ""
    trusted_proxies: str = "127.0.0.1,::1"

    poll_seconds: PositiveFloat = 5
    keep_days: PositiveFloat = 180
    keep_lobby_days: PositiveFloat = 7

    max_message_bytes: PositiveInt = 4_000
    max_unsent_bytes: PositiveInt = 256_000
    max_sockets: PositiveInt = 10_000
    max_sockets_per_client: PositiveInt = 200
    max_requests_per_second: PositiveInt = 500
    max_messages_per_second: PositiveInt = 50

    @field_validator("public_url")
    @classmethod
    def _bare_origin(cls, value: str | None) -> str | None:
        if value is None:
            return None
        url = urlsplit(value)
        extras = url.path.strip("/") or url.query or url.fragment or url.username
        if url.scheme not in ("http", "https") or not url.hostname or extras:
            raise ValueError("must be an address with no path, such as https://kort.example.org")
        usual_port = ":443" if url.scheme == "https" else ":80"
        return f"{url.scheme}://{url.netloc.lower().removesuffix(usual_port)}"
