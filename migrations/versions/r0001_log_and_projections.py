"""The log, the players, the projections and their views."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_PLAYER = "coalesce(p.name, 'bot:' || s.bot) AS player"
_NAMED = "LEFT JOIN players p ON p.id = s.player_id"
_SEATED = f"JOIN seat_facts s ON s.match_key = f.match_key AND s.seat = f.seat {_NAMED}"
_TIME = "strftime('%Y-%m-%dT%H:%M:%SZ', {} / 1000000, 'unixepoch')"

VIEWS = {
    "matches": f"""
        SELECT h.id AS match_id, f.game, f.options, f.origin, f.status,
               {_TIME.format("f.played_at")} AS played_at, f.rounds
        FROM match_facts f JOIN heads h ON h.key = f.match_key""",
    "match_results": f"""
        SELECT h.id AS match_id, f.game, s.seat, {_PLAYER}, s.total, s.place,
               s.side, s.lost, s.rounds, s.tricks, f.origin
        FROM match_facts f JOIN heads h ON h.key = f.match_key
        JOIN seat_facts s ON s.match_key = f.match_key {_NAMED}
        WHERE f.status = 'finished'""",
    "round_results": f"""
        SELECT h.id AS match_id, f.round, f.seat, {_PLAYER}, f.points, f.total, f.tricks
        FROM round_facts f JOIN heads h ON h.key = f.match_key {_SEATED}""",
    "hands": """
        SELECT h.id AS match_id, f.round, f.seat, f.card, f.rank, f.kept
        FROM hand_facts f JOIN heads h ON h.key = f.match_key""",
    "plays": f"""
        SELECT h.id AS match_id, f.round, f.trick, f.position, f.seat, {_PLAYER},
               f.card, f.rank, f.forced, f.won
        FROM play_facts f JOIN heads h ON h.key = f.match_key {_SEATED}""",
    "match_events": f"""
        SELECT h.id AS match_id, e.version, e.type, {_TIME.format("e.at")} AS at, e.actor, e.data
        FROM events e JOIN heads h ON h.key = e.match_key""",
}


def _by_match(name: str, keys: str, **columns: type[sa.types.TypeEngine]) -> None:  # type: ignore[type-arg]
    """A table keyed by match and `keys`. A column whose name ends in `_` may be null."""
    op.create_table(
        name,
        sa.Column("match_key", sa.Integer, sa.ForeignKey("heads.key"), primary_key=True),
        *(sa.Column(key, sa.Integer, primary_key=True) for key in keys.split()),
        *(sa.Column(c.rstrip("_"), kind, nullable=c.endswith("_")) for c, kind in columns.items()),
        sqlite_with_rowid=not keys,
    )


def upgrade() -> None:
    number, big, text, blob = sa.Integer, sa.BigInteger, sa.Text, sa.LargeBinary
    op.create_table(
        "heads",
        sa.Column("key", number, primary_key=True),
        sa.Column("id", text, nullable=False, unique=True),
        sa.Column("secret", blob, nullable=False),
        sa.Column("version", number, nullable=False),
        sa.Column("hash", blob, nullable=False),
        sa.Column("to_act", number, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "players",
        sa.Column("id", text, primary_key=True),
        sa.Column("name", text, nullable=False),
        sa.Column("folded", text, nullable=False, unique=True),
    )
    _by_match(
        "events",
        "version",
        type=text,
        schema_version=number,
        at=big,
        actor=number,
        move_id_=blob,
        data=text,
        hash=blob,
    )
    for table, change in (("events", "UPDATE"), ("events", "DELETE"), ("heads", "DELETE")):
        op.execute(
            f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} "
            "BEGIN SELECT RAISE(ABORT, 'events are never changed'); END"
        )

    _by_match(
        "match_facts",
        "",
        game=text,
        options=text,
        origin=text,
        status=text,
        rounds=number,
        played_at=big,
    )
    _by_match(
        "seat_facts",
        "seat",
        side=number,
        player_id_=text,
        bot_=text,
        total=big,
        place_=number,
        lost_=number,
        rounds_=number,
        tricks_=number,
    )
    _by_match("round_facts", "round seat", points=big, total=big, tricks_=number)
    _by_match("hand_facts", "round seat position", card=text, rank=number, kept=number)
    _by_match(
        "play_facts",
        "round trick position",
        seat=number,
        card=text,
        rank=number,
        forced=number,
        won=number,
    )
    op.create_index("ix_match_facts_played_at", "match_facts", ["played_at"])
    op.create_index("ix_seat_facts_player_id", "seat_facts", ["player_id"])
    for name, query in VIEWS.items():
        op.get_bind().exec_driver_sql(f"CREATE VIEW {name} AS {query}")
