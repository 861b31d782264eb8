"""What insights, seasons and kept analyses need. Gurka then fills the projections."""

import sqlalchemy as sa

revision = "0004"
down_revision = "0003"

_TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    pass
