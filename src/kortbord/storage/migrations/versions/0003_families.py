"""Family groups, the tables and sheets that count in them, and their results."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "families",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    for games in ("tables", "sheets"):
        op.create_table(
            f"family_{games}",
            _part_of("family", "families.key"),
            _part_of("source", f"{games}.id", index=True),
        )
    op.create_table(
        "family_results",
        _part_of("family", "families.key"),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("sheet", sa.Text, sa.ForeignKey("sheets.id", ondelete="SET NULL"), index=True),
        sa.Column("body", sa.Text, nullable=False),
    )


def _part_of(name: str, target: str, *, index: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey(target, ondelete="CASCADE")
    return sa.Column(name, sa.Text, owner, primary_key=True, index=index)
