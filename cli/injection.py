"""Giving a command its first argument, and the flags that say where that comes from.

Those flags may also stand before the command's name.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Any, Concatenate, TypeVar

import typer

from gurka.cli.flags import BUNDLES, Db, RuleFiles
from gurka.cli.output import warn
from gurka.service.matches.matches import Matches
from gurka.service.players.accounts import Accounts
from gurka.service.players.names import BOT, bot_kind
from gurka.service.ports.engine import Engine
from gurka.service.services import Services
from gurka.service.stats.stats import Stats
from gurka.wiring import make_engine, open_services

T = TypeVar("T")
Command = Callable[..., None]
# Makes that argument, from --db and every --rules, for as long as the command runs.
Source = Callable[[str | None, list[str]], AbstractContextManager[T]]


def with_services(command: Callable[Concatenate[Services, ...], None]) -> Command:
    return _inject(command, _opening(lambda services: services))


def with_matches(command: Callable[Concatenate[Matches, ...], None]) -> Command:
    return _inject(command, _opening(lambda services: services.matches))


def with_accounts(command: Callable[Concatenate[Accounts, ...], None]) -> Command:
    return _inject(command, _opening(lambda services: services.accounts))


def with_stats(command: Callable[Concatenate[Stats, ...], None]) -> Command:
    return _inject(command, _opening(lambda services: services.stats))


def with_engine(command: Callable[Concatenate[Engine, ...], None]) -> Command:
    """For a command that opens no database."""
    return _inject(command, lambda db, files: nullcontext(make_engine(files)))


def with_location(command: Callable[Concatenate[str | None, ...], None]) -> Command:
    """For a command that opens the database itself."""
    return _inject(command, lambda db, files: nullcontext(db))


def _opening(part: Callable[[Services], T]) -> Source[T]:
    @contextmanager
    def opened(db: str | None, files: list[str]) -> Iterator[T]:
        with closing(open_services(db, make_engine(files), tell=warn)) as services:
            yield part(services)

    return opened


def _inject(command: Callable[Concatenate[T, ...], None], source: Source[T]) -> Command:
    _, *own = signature(command).parameters.values()
    bundles = {p.name: BUNDLES[p.annotation] for p in own if p.annotation in tuple(BUNDLES)}
    flags = {name: list(signature(make).parameters.values()) for name, make in bundles.items()}
    # A flag that two bundles have is the later one's: a league takes several games.
    home = {flag.name: name for name, some in flags.items() for flag in some}
    flags = {name: [f for f in some if home[f.name] == name] for name, some in flags.items()}
    own = [flag for p in own for flag in flags.get(p.name, [p])]

    @wraps(command)
    def run(
        *, context: typer.Context, db: str | None, rules: list[str] | None, **arguments: Any
    ) -> None:
        if context.invoked_subcommand:
            return
        if "context" in (parameter.name for parameter in own):
            arguments["context"] = context
        for name, make in bundles.items():
            arguments[name] = make(
                **{flag.name: _given(context, flag.name, arguments) for flag in flags[name]}
            )
        files = rule_files(context)
        if arguments.get("seat"):
            arguments["seat"] = [_filed_bot(seat, files) for seat in arguments["seat"]]
        with source(_given(context, "db", {"db": db}), files) as first:
            command(first, **arguments)

    shared = [
        Parameter("context", Parameter.KEYWORD_ONLY, annotation=typer.Context),
        Parameter("db", Parameter.KEYWORD_ONLY, annotation=Db, default=None),
        Parameter("rules", Parameter.KEYWORD_ONLY, annotation=RuleFiles, default=None),
    ]
    visible = [*(p.replace(kind=p.KEYWORD_ONLY) for p in own if p.name != "context"), *shared]
    run.__dict__["__signature__"] = Signature(visible)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in visible}
    return run


def rule_files(context: typer.Context) -> list[str]:
    """Every --rules, before the command's name or after it."""
    files: list[str] = []
    level: Any = context
    while level:
        files = [*(level.params.get("rules") or ()), *files]
        level = level.parent
    return list(dict.fromkeys(files))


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
