"""Exit 0 for success, 1 for a refusal or a failed check, 2 for wrong usage."""

import io
import os
import sys
from typing import Annotated

import typer

import gurka
from gurka.cli.commands import (
    amend,
    audit,
    coach,
    database,
    files,
    games,
    join,
    lab,
    matches,
    play,
    players,
    replay,
    score,
    serve,
    simulate,
    sql,
    stats,
)
from gurka.cli.flags import Db, RuleFiles
from gurka.cli.output import warn
from gurka.domain.errors.bad_file import BadFile
from gurka.domain.errors.gurka_error import GurkaError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"gurka {gurka.__version__}")
        raise typer.Exit


@app.callback()
def root(
    db: Db = None,
    rules: RuleFiles = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """A card table that remembers everything. Start with: gurka play"""


app.command("play")(play.play)
app.command("serve")(serve.serve)
app.command("join")(join.join)
app.command("new")(matches.new)
app.command("move")(matches.move)
app.command("show")(matches.show)
app.command("list")(matches.list_)
app.command("abandon")(matches.abandon)
app.command("replay")(replay.replay)
app.command("audit")(audit.audit)

app.command("hint")(coach.give_hint)
app.command("analyse")(coach.analyse)
app.command("arena")(lab.arena)
app.command("simulate")(simulate.simulate)
app.command("check")(files.check)
app.command("sql")(sql.sql)
app.command("score")(score.score)
app.command("correct")(amend.correct)
app.command("void")(amend.void)
app.command("tag")(amend.tag)
app.command("import")(files.import_)
app.command("export")(files.export)

stats_app = typer.Typer(callback=stats.stats, invoke_without_command=True)
stats_app.command("player")(stats.player)
stats_app.command("versus")(stats.versus)
stats_app.command("game")(stats.game)
app.add_typer(stats_app, name="stats")

players_app = typer.Typer(callback=players.players, invoke_without_command=True)
players_app.command("list")(players.players)
players_app.command("add")(players.add)
players_app.command("link")(players.link)
players_app.command("revoke")(players.revoke)
players_app.command("rename")(players.rename)
players_app.command("merge")(players.merge)
players_app.command("forget")(players.forget)
app.add_typer(players_app, name="players")

db_app = typer.Typer(
    no_args_is_help=True, help="Look after the database.\n\n\b\n  gurka db rebuild"
)
db_app.command("backup")(database.backup)
db_app.command("copy")(database.copy)
db_app.command("rebuild")(database.rebuild)
app.add_typer(db_app, name="db")

games_app = typer.Typer(callback=games.games, invoke_without_command=True)
games_app.command("show")(games.show)
games_app.command("check")(games.check)
games_app.command("compare")(lab.compare)
app.add_typer(games_app, name="games")


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the terminal lacks is no crash
    try:
        try:
            app(arguments, prog_name="gurka")
        finally:
            sys.stdout.flush()
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            warn(f"Cannot use {error.filename or 'the output'}: {error.strerror}.")
        os._exit(1)  # on its way out, Python would try the same write again
    except GurkaError as error:
        for line in str(error).split("\n") if isinstance(error, BadFile) else [str(error)]:
            warn(line)
        sys.exit(1)
