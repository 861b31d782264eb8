"""What insights, seasons and kept analyses need. Gurka then fills the projections."""

import re
from typing import Any

import sqlalchemy as sa
from alembic import context, op

revision = "0004"
down_revision = "0003"

_TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
_PLAYER = "coalesce(p.name, 'bot:' || s.bot) AS player"
_NAMED = "LEFT JOIN players a ON a.id = s.player_id LEFT JOIN players p ON p.id = a.person"
_SEATED = f"JOIN seat_facts s ON s.match_key = f.match_key AND s.seat = f.seat {_NAMED}"
_COUNTED = """JOIN heads h ON h.key = f.match_key
        JOIN match_facts m ON m.match_key = f.match_key AND m.void = 0"""
_RESULT = "JOIN round_facts r ON r.match_key = f.match_key AND r.round = f.round"
_MOVES = f"""
        SELECT h.id AS match_id, f.round, f.number, f.seat, {_PLAYER}, {{}} AS kind, {{}} AS value,
               coalesce(f.made_by, 'seat') AS made_by,
               CAST(f.millis AS double precision) / 1000 AS seconds
        FROM {{}} f {_COUNTED} {_SEATED}"""
_SQLITE_OBJECT = "FROM sqlite_master WHERE lower(name) = :name AND type != 'trigger'"
_ROUNDED = "CAST(round(CAST({} AS numeric), 3) AS double precision)"

VIEWS = {
    "rounds": f"""
        SELECT h.id AS match_id, f.round, f.leader, f.trump FROM deal_facts f {_COUNTED}""",
    "moves": _MOVES.format("f.kind", "f.value", "move_facts")
    + " UNION ALL"
    + _MOVES.format("'play'", "f.card", "play_facts"),
    "bids": f"""
        SELECT h.id AS match_id, f.round, f.seat, {_PLAYER}, f.bid, r.tricks, f.made
        FROM bid_facts f {_COUNTED} {_SEATED} {_RESULT} AND r.seat = f.seat""",
    "passes": f"""
        SELECT h.id AS match_id, f.round, f.seat, {_PLAYER}, f.card, f.to_seat
        FROM pass_facts f {_COUNTED} {_SEATED}""",
    "score_lines": f"""
        SELECT h.id AS match_id, f.round, s.seat, {_PLAYER}, f.rule, f.points, f.reason
        FROM line_facts f {_COUNTED}
        JOIN seat_facts s ON s.match_key = f.match_key AND s.side = f.side {_NAMED}
        {_RESULT} AND r.seat = s.seat""",
    # Only where the match changed the count of rated ones, and nothing before it has changed since.
    "ratings": f"""
        SELECT h.id AS match_id, t.game, p.name AS player, {_ROUNDED.format("t.mu")} AS rating,
               {_ROUNDED.format("t.sigma")} AS uncertainty, t.rated AS rated_matches
        FROM tallies t JOIN match_facts m ON m.sort_key = t.sort_key
        JOIN heads h ON h.key = m.match_key JOIN players p ON p.id = t.player
        WHERE t.sort_key < coalesce((SELECT min(c.sort_key) FROM tally_changes c), '~')
        AND t.rated > coalesce((
            SELECT b.rated FROM tallies b
            WHERE b.game = t.game AND b.player = t.player AND b.sort_key < t.sort_key
            ORDER BY b.sort_key DESC LIMIT 1), 0)""",
}


def upgrade() -> None:
    _projections()
    _seasons()
    _analyses()
    _views()


def _projections() -> None:
    number, big, real = sa.Integer(), sa.BigInteger(), sa.Double[float]()
    for name, kind in (("number", number), ("made_by", _TEXT), ("millis", big)):
        op.add_column("play_facts", sa.Column(name, kind))
    in_round = {"round": number, "number": number}
    of_seat = {"round": number, "seat": number}
    _facts("deal_facts", {"round": number}, leader_=number, trump_=_TEXT)
    _facts("move_facts", in_round, seat=number, kind=_TEXT, value=_TEXT, made_by_=_TEXT, millis=big)
    _facts("bid_facts", of_seat, bid=number, made=number)
    _facts("pass_facts", of_seat | {"position": number}, card=_TEXT, to_seat=number)
    _facts("line_facts", in_round, side=number, rule=_TEXT, reason=_TEXT, points=big)
    keys = {"seat": number, "measure": _TEXT, "trump": _TEXT, "bid": number}
    _facts("sum_facts", keys, samples=number, total=real, fair=real, squares=real)


def _facts(name: str, keys: dict[str, Any], **others: Any) -> None:
    """A column whose name ends in `_` may be null."""
    op.create_table(
        name,
        sa.Column("match_key", sa.Integer, sa.ForeignKey("heads.key"), primary_key=True),
        *(sa.Column(key, kind, primary_key=True) for key, kind in keys.items()),
        *(sa.Column(n.rstrip("_"), kind, nullable=n.endswith("_")) for n, kind in others.items()),
        sqlite_with_rowid=False,
    )


def _analyses() -> None:
    op.create_table(
        "analyses",
        sa.Column("match_key", sa.Integer, sa.ForeignKey("heads.key"), primary_key=True),
        *(sa.Column(name, sa.Integer, primary_key=True) for name in ("round", "seat")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("version", "choices")),
        sa.Column("data", _TEXT, nullable=False),
        sa.Column("digest", sa.LargeBinary, nullable=False),
    )


def _views() -> None:
    connection = op.get_bind()
    for name, query in VIEWS.items():
        if _is_taken(connection, name):
            _set_aside(connection, name)
        connection.exec_driver_sql(f"CREATE VIEW {name} AS {query}")


def _is_taken(connection: sa.Connection, name: str) -> bool:
    query = "SELECT to_regclass(quote_ident(current_schema()) || '.' || :name)"
    if connection.dialect.name == "sqlite":
        query = f"SELECT name {_SQLITE_OBJECT}"
    return connection.scalar(sa.text(query), {"name": name}) is not None


def _set_aside(connection: sa.Connection, name: str) -> None:
    """Somebody's own table, view or index has a name that Gurka now needs."""
    new, tell = f"own_{name}", context.config.attributes.get("tell", print)
    while _is_taken(connection, new):
        new = f"own_{new}"
    tell(f"Gurka now has a view called {name}, so yours has been renamed to {new}.")
    if connection.dialect.name != "sqlite":
        connection.exec_driver_sql(f"ALTER TABLE {name} RENAME TO {new}")
        return
    kind, sql = connection.execute(
        sa.text(f"SELECT type, sql {_SQLITE_OBJECT}"), {"name": name}
    ).one()
    if kind == "table":
        connection.exec_driver_sql("PRAGMA legacy_alter_table=ON")  # or any broken view stops it
        connection.exec_driver_sql(f"ALTER TABLE {name} RENAME TO {new}")
        connection.exec_driver_sql("PRAGMA legacy_alter_table=OFF")
    else:  # which SQLite cannot rename
        connection.exec_driver_sql(f"DROP {kind} {name}")
        connection.exec_driver_sql(re.sub(rf"(?i)\b{name}\b", new, sql, count=1))
    others = "SELECT name, sql FROM sqlite_master WHERE type IN ('view', 'trigger')"
    for other, text in connection.exec_driver_sql(others).all():
        if kind != "index" and re.search(rf"(?i)\b(FROM|JOIN|INTO|UPDATE)\W+{name}\b", text):
            tell(f"Your {other} still names {name}. Change that to {new}, or it will use Gurka's.")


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
