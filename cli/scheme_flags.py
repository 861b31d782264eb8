"""The flags that write a league's scheme."""

from typing import Annotated

import typer

from gurka.service.seasons.scheme import Per
from gurka.service.seasons.written_scheme import WrittenScheme


def written_scheme(
    points: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LIST",
            help="By place, such as 5,3,1. Repeat it as 4=6,4,2 for a table of 4 players.",
        ),
    ] = None,
    best: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Count each player's best N results.")
    ] = None,
    attendance: Annotated[
        str | None, typer.Option(metavar="POINTS", help="For turning up. They are never dropped.")
    ] = None,
    per: Annotated[
        Per | None, typer.Option(help="What attendance is given for. [default: evening]")
    ] = None,
    game: Annotated[
        list[str] | None,
        typer.Option("--game", metavar="GAME", help="Only this game. May be repeated."),
    ] = None,
) -> WrittenScheme:
    games = tuple(game or ())
    return WrittenScheme(
        points=tuple(points or ()), best=best, attendance=attendance, per=per, games=games
    )
