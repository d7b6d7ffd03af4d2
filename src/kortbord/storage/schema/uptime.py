"""The one row that says how long a server has run on this database."""

from sqlalchemy import Column, Double, Integer, Table, Text

from kortbord.storage.schema.base import metadata

uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seconds", Double, nullable=False),
    # Filled and emptied again by the health check.
    Column("probe", Text),
)
