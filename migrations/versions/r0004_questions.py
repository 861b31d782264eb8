"""What insights, seasons and kept analyses need. Gurka then fills the projections."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    _seasons()


def _seasons() -> None:
    op.create_table(
        "season_tallies",
        *(sa.Column(name, _TEXT, primary_key=True) for name in ("tag", "audience", "sort_key")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("matches", "latest")),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "season_changes",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("tag", _TEXT, nullable=False, index=True),
        sa.Column("sort_key", _TEXT, nullable=False),
    )
    op.create_index("ix_book_changes_kind", "book_changes", ["kind"])
    private = sa.text("private = 1")
    op.create_index(
        "ix_match_facts_private",
        "match_facts",
        ["private"],
        sqlite_where=private,
        postgresql_where=private,
    )
