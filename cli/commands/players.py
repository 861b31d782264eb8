from typing import Annotated

import typer

from gurka.cli.flags import Csv, Json, Yes, at_most_one, wired
from gurka.cli.keyboard import confirm, is_terminal
from gurka.cli.output import print_json, print_records, print_table, say
from gurka.service.data.member import Member
from gurka.service.names import player_named
from gurka.service.players import add_player, forget_player, merge_players, rename_player
from gurka.service.ports.ports import Ports

Name = Annotated[str, typer.Argument(metavar="NAME")]


@wired
def players(ports: Ports, json: Json = False, csv: Csv = False) -> None:
    """List the players.

    \b
      gurka players
      gurka players list --json
    """
    at_most_one(json=json, csv=csv)
    members = ports.roster.members()
    if not print_records(members, Member, json, csv):
        rows = ([m.name, m.matches, m.last_played, m.tokens, ", ".join(m.merged)] for m in members)
        print_table(["Player", "Matches", "Last played", "Tokens", "Also called"], rows)


@wired
def add(ports: Ports, name: Name, json: Json = False) -> None:
    """Issue a token for the server, to a new player or a known one.

    \b
      gurka players add Ann
    """
    player, token = add_player(ports, name)
    if json:
        return print_json({"name": player.name, "token": token})
    say(f"A token for {player.name}, shown only this once: {token}")


@wired
def rename(
    ports: Ports, name: Name, new: Annotated[str, typer.Argument(metavar="NEW")], json: Json = False
) -> None:
    """Give a player another name, in all their matches.

    \b
      gurka players rename Ann Anna
    """
    player = rename_player(ports, name, new)
    print_json({"name": player.name}) if json else say(f"{name} is now {player.name}.")


@wired
def merge(
    ports: Ports,
    name: Name,
    into: Annotated[str, typer.Argument(metavar="INTO")],
    json: Json = False,
) -> None:
    """Make two names one player, called by the second. It cannot be undone.

    \b
      gurka players merge Bob Robert
    """
    player = merge_players(ports, name, into)
    print_json({"name": player.name}) if json else say(f"{name} is now part of {player.name}.")


@wired
def forget(ports: Ports, name: Name, yes: Yes = False, json: Json = False) -> None:
    """Replace a name with a pseudonym everywhere, and revoke its tokens. It cannot be undone.

    \b
      gurka players forget Ann
    """
    confirm(f"Forget {player_named(ports.roster, name).name} for good?", yes or not is_terminal())
    player = forget_player(ports, name)
    if json:
        return print_json({"name": player.name})
    say(f"They are now {player.name}. Earlier backups and exports still hold the name.")
