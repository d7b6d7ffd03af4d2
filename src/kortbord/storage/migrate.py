"""Brings a database up to this version's schema."""

from __future__ import annotations

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, func, select

from kortbord.storage.errors import StorageError

_MIGRATIONS = Path(__file__).with_name("migrations")
_LOCK = int.from_bytes(b"kortbord")


def migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        # Processes that start together take turns.
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise StorageError(f"it was written by a newer version of Kortbord ({error})") from None
