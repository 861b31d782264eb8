"""The schema as it stands. Migrations create it, and `alembic check` keeps the two in step."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _match_key() -> Column[int]:
    return Column("match_key", Integer, ForeignKey("heads.key"), primary_key=True)


def _keys(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, primary_key=True) for name in names]


def _numbers(*names: str, nullable: bool = False) -> list[Column[int]]:
    return [Column(name, Integer, nullable=nullable) for name in names]


# Primary tables: these cannot be rebuilt.

heads = Table(
    "heads",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("secret", LargeBinary, nullable=False),
    Column("version", Integer, nullable=False),
    Column("hash", LargeBinary, nullable=False),
    # A bit for each seat. It changes with every move, so it rides on the row that does too.
    Column("to_act", Integer, nullable=False),
    sqlite_autoincrement=True,  # a new match must never inherit the key of a lost one
)

events = Table(
    "events",
    metadata,
    _match_key(),
    *_keys("version"),
    Column("type", Text, nullable=False),
    Column("schema_version", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("actor", Integer, nullable=False),
    Column("move_id", LargeBinary),
    Column("data", Text, nullable=False),
    Column("hash", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("folded", Text, nullable=False, unique=True),
)

# Projections. After the key, their columns are in the order of the rows in `Facts`.

match_facts = Table(
    "match_facts",
    metadata,
    _match_key(),
    Column("game", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("status", Text, nullable=False),
    *_numbers("rounds"),
    Column("played_at", BigInteger, nullable=False, index=True),
)

seat_facts = Table(
    "seat_facts",
    metadata,
    _match_key(),
    *_keys("seat"),
    *_numbers("side"),
    Column("player_id", Text, index=True),
    Column("bot", Text),
    Column("total", BigInteger, nullable=False),
    *_numbers("place", "lost", "rounds", "tricks", nullable=True),
    sqlite_with_rowid=False,
)

round_facts = Table(
    "round_facts",
    metadata,
    _match_key(),
    *_keys("round", "seat"),
    Column("points", BigInteger, nullable=False),
    Column("total", BigInteger, nullable=False),
    *_numbers("tricks", nullable=True),
    sqlite_with_rowid=False,
)

hand_facts = Table(
    "hand_facts",
    metadata,
    _match_key(),
    *_keys("round", "seat", "position"),
    Column("card", Text, nullable=False),
    *_numbers("rank", "kept"),
    sqlite_with_rowid=False,
)

play_facts = Table(
    "play_facts",
    metadata,
    _match_key(),
    *_keys("round", "trick", "position"),
    *_numbers("seat"),
    Column("card", Text, nullable=False),
    *_numbers("rank", "forced", "won"),
    sqlite_with_rowid=False,
)
