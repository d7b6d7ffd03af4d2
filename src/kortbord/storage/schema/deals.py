"""Deals that are shared by link. Times are Unix seconds."""

from sqlalchemy import Column, Double, Integer, Table, Text

from kortbord.storage.schema.base import metadata

deals = Table(
    "deals",
    metadata,
    Column("id", Text, primary_key=True),
    Column("record", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("created_at", Double, nullable=False, index=True),
    # The uptime when it was shared.
    Column("idle_since", Double, nullable=False, server_default="0"),
)
