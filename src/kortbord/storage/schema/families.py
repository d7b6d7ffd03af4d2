"""Family groups, the tables and sheets that count in them, and their results and scorecards."""

from sqlalchemy import Column, Double, ForeignKey, Table, Text

from kortbord.storage.schema.base import metadata


def _part_of(name: str, target: str, *, index: bool = False) -> Column[str]:
    return Column(name, Text, ForeignKey(target, ondelete="CASCADE"), primary_key=True, index=index)


families = Table(
    "families",
    metadata,
    # The secret in the link. It is kept readable, so that a lost link can be printed again.
    Column("key", Text, primary_key=True),
    Column("body", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    # The uptime when it was made empty, and NULL once it has been used.
    Column("unused_since", Double, index=True),
)

family_tables = Table(
    "family_tables",
    metadata,
    _part_of("family", "families.key"),
    _part_of("source", "tables.id", index=True),
)

family_sheets = Table(
    "family_sheets",
    metadata,
    _part_of("family", "families.key"),
    _part_of("source", "sheets.id", index=True),
)

family_results = Table(
    "family_results",
    metadata,
    _part_of("family", "families.key"),
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("sheet", Text, ForeignKey("sheets.id", ondelete="SET NULL"), index=True),
    Column("body", Text, nullable=False),
)

family_scorecards = Table(
    "family_scorecards",
    metadata,
    _part_of("family", "families.key"),
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("body", Text, nullable=False),
)
