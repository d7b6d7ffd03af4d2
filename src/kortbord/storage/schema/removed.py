"""Deleted sheets and removed results, for as long as they can be brought back."""

from sqlalchemy import Column, Double, Table, Text

from kortbord.storage.schema.base import metadata

removed = Table(
    "removed",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    # The uptime when it was removed.
    Column("idle_since", Double, nullable=False),
    Column("body", Text, nullable=False),
)
