"""Ages in the server's own uptime, which starts at 0 for all that is already stored."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    uptime = op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("probe", sa.Text),
    )
    op.bulk_insert(uptime, [{"id": 1, "seconds": 0}])
    for name in ("tables", "deals"):
        op.add_column(name, sa.Column("idle_since", sa.Double, nullable=False, server_default="0"))
    for name in ("sheets", "families"):
        op.add_column(name, sa.Column("unused_since", sa.Double))
        op.create_index(f"ix_{name}_unused_since", name, ["unused_since"])
    op.execute(
        """UPDATE sheets SET unused_since = 0 WHERE version = 1 AND body LIKE '%"entries":[]%'"""
    )
    op.execute(
        """UPDATE families SET unused_since = 0
        WHERE body LIKE '%"players":[],"house_rules":[]%' AND key NOT IN (
            SELECT family FROM family_results
            UNION SELECT family FROM family_tables
            UNION SELECT family FROM family_sheets
        )"""
    )
    op.create_table(
        "removed",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("idle_since", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    owner = sa.ForeignKey("families.key", ondelete="CASCADE")
    op.create_table(
        "family_scorecards",
        sa.Column("family", sa.Text, owner, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
