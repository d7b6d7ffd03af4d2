"""The database's tables, one file a subject. A change here needs a migration too."""

from kortbord.storage.schema import deals, families, removed, sheets, tables, uptime
from kortbord.storage.schema.base import metadata

__all__ = [
    "deals",
    "families",
    "metadata",
    "removed",
    "sheets",
    "tables",
    "uptime",
]
