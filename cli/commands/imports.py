"""Earlier imports."""

from datetime import datetime
from typing import Annotated

import typer

from gurka.cli.flags import By, Json, Yes
from gurka.cli.injection import with_matches
from gurka.cli.keyboard import confirm
from gurka.cli.me import my_name
from gurka.cli.output import hint, print_json, print_json_list, print_table, say, warn
from gurka.domain.wording import counted, listed
from gurka.service.matches.matches import Matches
from gurka.service.transfer.past_import import PastImport
from gurka.service.transfer.undoing import find_import, past_imports, undo_import


@with_matches
def imports(matches: Matches, json: Json = False) -> None:
    """List earlier imports, or undo one.

    \b
      gurka imports
      gurka imports undo last
    """
    past = past_imports(matches)
    if json:
        return print_json_list(past)
    rows = [[one.id, _when(one), one.matches, "undone" if one.undone else ""] for one in past]
    print_table(["Import", "When", "Matches", ""], rows) if past else say("No import is on record.")


@with_matches
def undo(
    matches: Matches,
    which: Annotated[str, typer.Argument(metavar="IMPORT", help="The start of its id, or last.")],
    by: By = None,
    yes: Yes = False,
    json: Json = False,
) -> None:
    """Void the matches that an import added, and bring back those that it replaced.

    \b
      gurka imports undo last
    """
    past = find_import(matches, which)
    warn(f"Import {past.id} added {counted(past.matches, 'match', 'matches')} on {_when(past)}.")
    confirm("Make them void?", yes)
    undone = undo_import(matches, past.id, by or my_name())
    if json:
        return print_json(undone)
    back = f", and {len(undone.restored):,} that it replaced count again" if undone.restored else ""
    say(f"Undone: {counted(len(undone.voided), 'match is', 'matches are')} now void{back}.")
    if undone.idle_players:
        say(f"Players with no match left: {listed(undone.idle_players)}.")
        hint("Remove one with `gurka players remove NAME`.")


def _when(past: PastImport) -> str:
    return datetime.fromtimestamp(past.at / 10**6).strftime("%Y-%m-%d %H:%M")
