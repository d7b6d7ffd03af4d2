"""Card tables. The log is the truth, and a table's row only sums it up. Times are Unix seconds."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from kortbord.storage.schema.base import metadata

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("seq", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("bot_due_at", Double),
    Column("bot_claimed_until", Double),
    # The uptime at the last change.
    Column("idle_since", Double, nullable=False, server_default="0"),
)

entries = Table(
    "table_entries",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("command", Text),
    Column("body", Text, nullable=False),
    Index("table_entries_command", "table_id", "command", unique=True),
    sqlite_with_rowid=False,
)

watchers = Table(
    "table_watchers",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("process", Text, primary_key=True),
    Column("devices", Text, nullable=False),
    Column("seen_at", Double, nullable=False),
)
