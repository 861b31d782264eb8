"""Checkpoints, and an index of the move ids in long matches. Gurka then fills the checkpoints."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    text = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
    op.create_table(
        "checkpoints",
        sa.Column("match_key", sa.Integer, sa.ForeignKey("heads.key"), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("data", text, nullable=False),
        sa.Column("digest", sa.LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_checkpoints_round", "checkpoints", ["match_key", "round"])
    late = sa.text("version > 512 AND move_id IS NOT NULL")
    columns = ["match_key", "move_id"]
    op.create_index(
        "ix_events_move_id", "events", columns, sqlite_where=late, postgresql_where=late
    )
