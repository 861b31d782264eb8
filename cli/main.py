"""Exit 0 for success, 1 for a refusal or a failed check, 2 for wrong usage."""

import io
import os
import sys
from typing import Annotated

import typer

import gurka
from gurka.cli.commands import audit, check, games, matches, play, replay, simulate, sql, stats
from gurka.cli.flags import Db, RuleFiles
from gurka.cli.output import warn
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
app.command("new")(matches.new)
app.command("move")(matches.move)
app.command("show")(matches.show)
app.command("list")(matches.list_)
app.command("abandon")(matches.abandon)
app.command("replay")(replay.replay)
app.command("audit")(audit.audit)

app.command("simulate")(simulate.simulate)
app.command("check")(check.check)
app.command("stats")(stats.stats)
app.command("sql")(sql.sql)

games_app = typer.Typer(callback=games.games, invoke_without_command=True)
games_app.command("show")(games.show)
games_app.command("check")(games.check)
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
        warn(str(error))
        sys.exit(1)
