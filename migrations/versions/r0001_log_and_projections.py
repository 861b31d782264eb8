"""The log, the players, the projections and their views."""

import re
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_NUMBER, _BIG, _REAL, _BLOB = sa.Integer, sa.BigInteger, sa.Double, sa.LargeBinary
_TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

_PLAYER = "coalesce(p.name, 'bot:' || s.bot) AS player"
_NAMED = "LEFT JOIN players a ON a.id = s.player_id LEFT JOIN players p ON p.id = a.person"
_SEATED = f"JOIN seat_facts s ON s.match_key = f.match_key AND s.seat = f.seat {_NAMED}"
_COUNTED = """JOIN heads h ON h.key = f.match_key
        JOIN match_facts m ON m.match_key = f.match_key AND m.void = 0"""
_TIME = "ISO({})"
_ISO = {
    "sqlite": r"strftime('%Y-%m-%dT%H:%M:%SZ', \1 / 1000000, 'unixepoch')",
    "postgresql": r"""to_char(to_timestamp(\1 / 1000000) AT TIME ZONE 'UTC',
        'YYYY-MM-DD"T"HH24:MI:SS"Z"')""",
}
_APPEND_ONLY = (("events", "UPDATE"), ("events", "DELETE"), ("heads", "DELETE"))

VIEWS = {
    "matches": f"""
        SELECT h.id AS match_id, f.game, f.options, f.origin, f.status,
               {_TIME.format("f.played_at")} AS played_at, f.played_on,
               {_TIME.format("f.entered_at")} AS entered_at, f.rounds, f.seats, f.reported, f.void
        FROM match_facts f JOIN heads h ON h.key = f.match_key""",
    "match_results": f"""
        SELECT h.id AS match_id, f.game, s.seat, {_PLAYER}, s.total, s.place,
               s.side, s.lost, s.rounds, s.tricks, f.origin
        FROM match_facts f JOIN heads h ON h.key = f.match_key
        JOIN seat_facts s ON s.match_key = f.match_key {_NAMED}
        WHERE f.status = 'finished' AND f.void = 0""",
    "round_results": f"""
        SELECT h.id AS match_id, f.round, f.seat, {_PLAYER}, f.points, f.total, f.tricks,
               f.last_rank
        FROM round_facts f {_COUNTED} {_SEATED}""",
    "hands": f"""
        SELECT h.id AS match_id, f.round, f.seat, f.card, f.rank, f.kept
        FROM hand_facts f {_COUNTED}""",
    "plays": f"""
        SELECT h.id AS match_id, f.round, f.trick, f.position, f.seat, {_PLAYER},
               f.card, f.rank, f.forced, f.won
        FROM play_facts f {_COUNTED} {_SEATED}""",
    "match_tags": """
        SELECT h.id AS match_id, t.tag FROM tags t JOIN heads h ON h.key = t.match_key""",
    "match_events": f"""
        SELECT h.id AS match_id, e.version, e.type, {_TIME.format("e.at")} AS at, e.actor, e.data
        FROM events e JOIN heads h ON h.key = e.match_key""",
}


def _table(name: str, keys: str, indexed: str = "", **columns: Any) -> None:
    """The first columns are the `keys`. A column whose name ends in `_` may be null."""
    op.create_table(
        name,
        *(
            sa.Column(
                column.rstrip("_"),
                kind,
                *([sa.ForeignKey("heads.key")] if column == "match_key" else []),
                primary_key=column in keys.split(),
                nullable=column.endswith("_"),
            )
            for column, kind in columns.items()
        ),
        sqlite_with_rowid=keys in ("match_key", "key"),
    )
    for column in indexed.split():
        op.create_index(f"ix_{name}_{column}", name, [column])


def _by_match(name: str, keys: str, indexed: str = "", **columns: Any) -> None:
    numbers = {key: _NUMBER for key in ("match_key", *keys.split()) if key not in columns}
    _table(name, f"match_key {keys}".strip(), indexed, **numbers, **columns)


def _numbers(names: str) -> dict[str, Any]:
    return dict.fromkeys(names.split(), _NUMBER)


def upgrade() -> None:
    _log()
    _people()
    _projections()
    for name, query in VIEWS.items():
        query = re.sub(r"ISO\((.*?)\)", _ISO[op.get_bind().dialect.name], query)
        op.get_bind().exec_driver_sql(f"CREATE VIEW {name} AS {query}")


def _triggers() -> None:
    action = "BEGIN SELECT RAISE(ABORT, 'events are never changed'); END"
    changes = list(_APPEND_ONLY)
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "CREATE FUNCTION gurka_refuse() RETURNS trigger LANGUAGE plpgsql "
            "AS $$ BEGIN RAISE EXCEPTION 'events are never changed'; END $$"
        )
        action = "EXECUTE FUNCTION gurka_refuse()"
        changes += [("events", "TRUNCATE"), ("heads", "TRUNCATE")]
    for table, change in changes:
        op.execute(
            f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} {action}"
        )


def _log() -> None:
    op.create_table(
        "heads",
        sa.Column("key", _NUMBER, primary_key=True),
        sa.Column("id", _TEXT, nullable=False, unique=True),
        sa.Column("secret", _BLOB, nullable=False),
        sa.Column("version", _NUMBER, nullable=False),
        sa.Column("hash", _BLOB, nullable=False),
        sa.Column("to_act", _NUMBER, nullable=False),
        sa.Column("turn_at", _BIG, nullable=False),
        sa.Column("due_at", _BIG),
        sqlite_autoincrement=True,
    )
    due = sa.text("due_at IS NOT NULL")
    op.create_index("ix_heads_due_at", "heads", ["due_at"], sqlite_where=due, postgresql_where=due)
    _by_match(
        "events",
        "version",
        type=_TEXT,
        schema_version=_NUMBER,
        at=_BIG,
        actor=_NUMBER,
        move_id_=_BLOB,
        data=_TEXT,
        hash=_BLOB,
    )
    _triggers()
    _by_match("notes", "version", note=_TEXT)
    _by_match("tags", "folded", "folded", folded=_TEXT, tag=_TEXT)
    _by_match("sources", "", "digest", digest=_BLOB)


def _people() -> None:
    op.create_table(
        "players",
        sa.Column("id", _TEXT, primary_key=True),
        sa.Column("name", _TEXT),
        sa.Column("folded", _TEXT, unique=True),
        sa.Column("person", _TEXT, nullable=False, index=True),
    )
    _table("tokens", "digest", "player_id", digest=_BLOB, player_id=_TEXT, issued_at=_BIG)
    _table("links", "digest", digest=_BLOB, player_id_=_TEXT, expires_at=_BIG)
    _table("preferences", "player_id", player_id=_TEXT, auto_play=_NUMBER, webhook_=_TEXT)
    _by_match("nudges", "seat", turn_at=_BIG)


def _projections() -> None:
    _by_match(
        "match_facts",
        "",
        "sort_key host",
        **dict.fromkeys(("game", "options", "origin", "status"), _TEXT),
        **_numbers("rounds void rated reported private"),
        host_=_TEXT,
        played_on=_TEXT,
        played_at=_BIG,
        entered_at=_BIG,
        **_numbers("dated seats"),
        sort_key=_TEXT,
    )
    op.create_index("ix_match_facts_status", "match_facts", ["status", "sort_key"])
    _by_match(
        "seat_facts",
        "seat",
        "player_id",
        side=_NUMBER,
        player_id_=_TEXT,
        bot_=_TEXT,
        total=_BIG,
        **_numbers("place_ lost_ rounds_ tricks_"),
    )
    _by_match(
        "round_facts", "round seat", points=_BIG, total=_BIG, **_numbers("tricks_ last_rank_")
    )
    _by_match("hand_facts", "round seat position", card=_TEXT, **_numbers("rank kept"))
    _by_match(
        "play_facts",
        "round trick position",
        seat=_NUMBER,
        card=_TEXT,
        **_numbers("rank forced won"),
    )
    _table(
        "tallies",
        "game player sort_key",
        "sort_key",
        **dict.fromkeys(("game", "player", "sort_key"), _TEXT),
        **_numbers("matches wins losses places rounds"),
        points=_BIG,
        **_numbers("tricks streak best_streak worst_streak rated"),
        mu=_REAL,
        sigma=_REAL,
    )
    _table("tally_owners", "game player", game=_TEXT, player=_TEXT)
    _table("tally_changes", "key", key=_NUMBER, sort_key=_TEXT)
