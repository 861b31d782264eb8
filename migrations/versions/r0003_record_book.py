"""What each import did, the record of changes, and seals, which Gurka then fills.

Ratings are worked out again, since their model has changed.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    text = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
    op.create_table(
        "imports",
        sa.Column("id", text, primary_key=True),
        sa.Column("match_key", sa.Integer, sa.ForeignKey("heads.key"), primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("action", text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_imports_match_key", "imports", ["match_key"])
    op.create_table(
        "book_changes",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("kind", text, nullable=False),
        *(sa.Column(n, text) for n in ("author_id", "player_id", "into_id", "match_id", "author")),
        *(sa.Column(name, text, nullable=False) for name in ("old", "new")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seals",
        sa.Column("id", text, primary_key=True),
        sa.Column("kind", text, nullable=False),
        sa.Column("digest", sa.LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute("INSERT INTO tally_changes (sort_key) SELECT '' FROM tallies LIMIT 1")
