"""Card tables, their logs, and who is watching them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("bot_due_at", sa.Double),
        sa.Column("bot_claimed_until", sa.Double),
    )
    op.create_table(
        "table_entries",
        _table_id(),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("command", sa.Text),
        sa.Column("body", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("table_entries_command", "table_entries", ["table_id", "command"], unique=True)
    op.create_table(
        "table_watchers",
        _table_id(),
        sa.Column("process", sa.Text, primary_key=True),
        sa.Column("devices", sa.Text, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )


def _table_id() -> sa.Column[str]:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, table, primary_key=True)
