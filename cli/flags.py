"""Flags that commands share, and the opening of the database that they name."""

from collections.abc import Callable
from contextlib import closing
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from gurka.domain.state.origin import Origin
from gurka.domain.wording import quoted
from gurka.service.matches.selection import Selection
from gurka.service.players.names import BOT, bot_kind
from gurka.service.transfer.file_settings import FileSettings
from gurka.wiring import make_engine, open_ports

Db = Annotated[
    str | None,
    typer.Option(
        metavar="PATH",
        help="The database: a path or URL. [default: GURKA_DB, or a file in your data folder]",
    ),
]
RuleFiles = Annotated[
    list[str] | None,
    typer.Option("--rules", metavar="FILE", help="A Python file that defines games or a bot."),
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
Players = Annotated[
    list[str] | None, typer.Option("--player", metavar="NAME", help="Only with this player.")
]
Tags = Annotated[
    list[str] | None,
    typer.Option("--tag", metavar="TAG", help="Such as a season. May be repeated."),
]
Since = Annotated[str | None, typer.Option(metavar="DATE", help="From this day, month or year.")]
Until = Annotated[str | None, typer.Option(metavar="DATE", help="Up to and with this one.")]
Origins = Annotated[list[Origin] | None, typer.Option("--origin", help="Only with this origin.")]
Day = Annotated[str | None, typer.Option("--date", metavar="DATE", help="The day it was played.")]
By = Annotated[str | None, typer.Option(metavar="NAME", help="Who says so. [default: you]")]
Receipt = Annotated[
    str | None, typer.Option(metavar="VERSION:HASH", help="One kept from an earlier audit.")
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, help="Processes. [default: one for each core]")
]
Hints = Annotated[bool, typer.Option("--hints", help="Allow hints between people.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
Language = Annotated[
    str, typer.Option(metavar="CODE", help="Of face cards: en, da, de, fi, is, no or sv.")
]


def _selection(
    game: OnlyGame = None,
    player: Players = None,
    tag: Tags = None,
    since: Since = None,
    until: Until = None,
    origin: Origins = None,
) -> Selection:
    players, tags, origins = tuple(player or ()), tuple(tag or ()), tuple(map(Origin, origin or ()))
    return Selection(
        game=game, players=players, tags=tags, since=since, until=until, origins=origins
    )


def _file_settings(
    game: GameName = None,
    option: Options = None,
    cells: Annotated[
        Literal["cards", "points", "totals", "results"] | None,
        typer.Option(help="What a sheet's cells hold."),
    ] = None,
    language: Language = "en",
    date: Annotated[str | None, typer.Option(help="The day played, where none is written.")] = None,
    dates: Annotated[
        Literal["dmy", "mdy"] | None, typer.Option(help="How to read a date like 03/04/2026.")
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN", help="A column that is not a player.")
    ] = None,
    finish: Annotated[
        bool, typer.Option("--finish", help="A match that stops early is over, not open.")
    ] = False,
    receipt: Receipt = None,
) -> FileSettings:
    return FileSettings(
        game=game,
        options=option_pairs(option),
        cells=cells,
        language=language,
        day=date,
        dates=dates,
        ignore=tuple(ignore or ()),
        finish=finish,
        receipt=receipt,
    )


# A command's argument of one of these types stands for all the flags of its function.
_BUNDLES: dict[type, Callable[..., object]] = {Selection: _selection, FileSettings: _file_settings}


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
        files[:0], level = level.params.get("rules") or (), level.parent
    return list(dict.fromkeys(files))


def wired(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command its first argument, `ports` or `engine`, and the flags that those come from.

    The flags may also stand before the command's name.
    """
    first, *own = signature(command).parameters.values()
    bundles = {p.name: _BUNDLES[p.annotation] for p in own if p.annotation in tuple(_BUNDLES)}
    flags = {name: list(signature(make).parameters.values()) for name, make in bundles.items()}
    own = [flag for p in own for flag in flags.get(p.name, [p])]

    @wraps(command)
    def run(
        *, context: typer.Context, db: str | None, rules: list[str] | None, **arguments: Any
    ) -> None:
        if context.invoked_subcommand:
            return None
        if "context" in (parameter.name for parameter in own):
            arguments["context"] = context
        for name, make in bundles.items():
            arguments[name] = make(
                **{flag.name: _given(context, flag.name, arguments) for flag in flags[name]}
            )
        files = rule_files(context)
        if arguments.get("seat"):
            arguments["seat"] = [_filed_bot(seat, files) for seat in arguments["seat"]]
        if first.name == "engine":
            return command(make_engine(files), **arguments)
        db = _given(context, "db", {"db": db})
        with closing(ports := open_ports(db, files)):
            return command(ports, **arguments)

    shared = [
        Parameter("context", Parameter.KEYWORD_ONLY, annotation=typer.Context),
        Parameter("db", Parameter.KEYWORD_ONLY, annotation=Db, default=None),
        Parameter("rules", Parameter.KEYWORD_ONLY, annotation=RuleFiles, default=None),
    ]
    visible = [*(p.replace(kind=p.KEYWORD_ONLY) for p in own if p.name != "context"), *shared]
    run.__dict__["__signature__"] = Signature(visible)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in visible}
    return run


def _filed_bot(seat: str, files: list[str]) -> str:
    """For `bot:./mine.py`, load the file and keep only its name: no row names code to run."""
    if not (path := bot_kind(seat) or "").lower().endswith(".py"):
        return seat
    file = Path(path).expanduser()
    namesakes = [known for known in map(Path, files) if known.name.lower() == file.name.lower()]
    if not namesakes:
        files.append(str(file))
    elif path != file.name and namesakes[0].resolve() != file.resolve():
        raise typer.BadParameter(f"two files are called {file.name}. Rename one.")
    return BOT + file.name


def _given(context: Any, name: str, arguments: dict[str, Any]) -> Any:
    """A flag's value, from after the command's name or else from before it."""
    value = arguments.pop(name)
    while not value and (context := context.parent):
        value = context.params.get(name) or value
    return value
