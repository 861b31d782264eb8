from typing import Annotated

import typer
from msgspec.structs import astuple

from gurka.cli.flags import Csv, Json, OnlyGame, OnlyPlayer, at_most_one, wired
from gurka.cli.output import print_csv, print_json_list, print_table, say
from gurka.domain.state.origin import Origin
from gurka.service.data.standing import Standing
from gurka.service.ports.ports import Ports
from gurka.service.standings import standings

_HEADINGS = ["Player", "Game", "Matches", "Wins", "Losses", "Avg place", "Points a round"]


@wired
def stats(
    ports: Ports,
    player: OnlyPlayer = None,
    game: OnlyGame = None,
    origin: Annotated[
        list[Origin] | None, typer.Option(help="Only this origin. [default: all but simulated]")
    ] = None,
    bots: Annotated[bool, typer.Option("--bots", help="Give bots rows too.")] = False,
    json: Json = False,
    csv: Csv = False,
) -> None:
    """Each player's record in each game, over finished matches.

    \b
      gurka stats --player Ann
      gurka stats --origin simulated
    """
    at_most_one(json=json, csv=csv)
    rows = standings(ports, player=player, game=game, origins=origin or (), bots=bots)
    if json:
        print_json_list(rows)
    elif csv:
        print_csv([Standing.__struct_fields__, *map(astuple, rows)])
    elif rows:
        cells = (
            [*astuple(row)[:5], f"{row.average_place:.2f}", f"{row.points_per_round:.2f}"]
            for row in rows
        )
        print_table(_HEADINGS, cells, "llrrrrr")
    else:
        say("No finished matches to count. Simulated ones count with --origin simulated.")
