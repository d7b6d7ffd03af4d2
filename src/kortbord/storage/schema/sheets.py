"""Score sheets for games with real cards. The id is the secret in a sheet's link."""

from sqlalchemy import Column, Double, Integer, Table, Text

from kortbord.storage.schema.base import metadata

sheets = Table(
    "sheets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    # The uptime when it was made empty, and NULL once it has been used.
    Column("unused_since", Double, index=True),
)
