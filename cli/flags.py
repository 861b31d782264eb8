"""Flags that commands share, and the opening of the database that they name."""

from collections.abc import Callable
from contextlib import closing
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer

from gurka.domain.wording import quoted
from gurka.wiring import make_kit, open_ports

Db = Annotated[
    str | None,
    typer.Option(
        metavar="PATH",
        help="The database: a path or URL. [default: GURKA_DB, or a file in your data folder]",
    ),
]
RuleFiles = Annotated[
    list[str] | None,
    typer.Option("--rules", metavar="FILE", help="A Python file that defines games. It is run."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Csv = Annotated[bool, typer.Option("--csv", help="Print CSV.")]
MatchId = Annotated[str, typer.Argument(metavar="MATCH", help="Any unique start of its id.")]
As = Annotated[
    str | None, typer.Option("--as", metavar="NAME", help="A player's name, or a seat's number.")
]
Open = Annotated[bool, typer.Option("--open", help="Show all hands, even in a live round.")]
GameName = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="A key or a .toml file. [default: cucumber]"),
]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="KEY=VALUE", help="A game option. May be repeated."),
]
Seats = Annotated[
    list[str] | None,
    typer.Option("--seat", metavar="NAME", help="A name or bot:KIND, once for each seat."),
]
Seed = Annotated[
    int | None, typer.Option(help="Fixes the deals and the bots, for anyone who knows it.")
]
OnlyGame = Annotated[str | None, typer.Option("--game", metavar="GAME", help="Only this game.")]
OnlyPlayer = Annotated[
    str | None, typer.Option("--player", metavar="NAME", help="Only this player.")
]


def option_pairs(options: list[str] | None) -> dict[str, str]:
    for text in options or []:
        if "=" not in text:
            raise typer.BadParameter(f"write KEY=VALUE, not {quoted(text)}.", param_hint="--option")
    return dict(text.split("=", 1) for text in options or [])


def at_most_one(**flags: object) -> None:
    given = [f"--{name.rstrip('_')}" for name, value in flags.items() if value not in (None, False)]
    if len(given) > 1:
        raise typer.BadParameter(f"choose one of {' and '.join(given)}.")


def rule_files(context: typer.Context) -> list[str]:
    """Every --rules, before the command's name or after it."""
    files: list[str] = []
    level: Any = context
    while level:
        files[:0], level = level.params["rules"] or (), level.parent
    return list(dict.fromkeys(files))


def wired(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command its first argument, `ports` or `kit`, and the flags that those come from.

    The flags may also stand before the command's name.
    """
    first, *own = signature(command).parameters.values()

    @wraps(command)
    def run(
        *, context: typer.Context, db: str | None, rules: list[str] | None, **arguments: Any
    ) -> None:
        if context.invoked_subcommand:
            return None
        if "context" in (parameter.name for parameter in own):
            arguments["context"] = context
        if first.name == "kit":
            return command(make_kit(rule_files(context)), **arguments)
        db = db or context.find_root().params["db"]
        with closing(ports := open_ports(db, rule_files(context))):
            return command(ports, **arguments)

    shared = [
        Parameter("context", Parameter.KEYWORD_ONLY, annotation=typer.Context),
        Parameter("db", Parameter.KEYWORD_ONLY, annotation=Db, default=None),
        Parameter("rules", Parameter.KEYWORD_ONLY, annotation=RuleFiles, default=None),
    ]
    visible = [*(parameter for parameter in own if parameter.name != "context"), *shared]
    run.__dict__["__signature__"] = Signature(visible)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in visible}
    return run
