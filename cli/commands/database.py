from pathlib import Path
from typing import Annotated

import typer

from gurka.cli.commands.receipt import print_changes
from gurka.cli.erasing import report_erasing
from gurka.cli.flags import By, Json
from gurka.cli.injection import with_location, with_services
from gurka.cli.me import my_name
from gurka.cli.output import hint, print_json, print_json_list, progress_bar, say, warn
from gurka.domain.wording import counted
from gurka.service.maintenance import rebuilding
from gurka.service.maintenance.accepting import accept_edits
from gurka.service.matches.store.loading import damaged
from gurka.service.matches.viewing import count_matches
from gurka.service.players.forgetting import erase_forgotten
from gurka.service.services import Services
from gurka.wiring import restore_database


@with_services
def rebuild(services: Services, json: Json = False) -> None:
    """Make every projection again from the log. Play can go on meanwhile.

    \b
      gurka db rebuild
    """
    total = count_matches(services.matches)
    with progress_bar("Rebuilding", total) as advance:
        spoiled = rebuilding.rebuild(services.stats, services.projector, advance)
    if json:
        print_json({"matches": total - len(spoiled), "damaged": spoiled})
    else:
        say(f"Rebuilt the projections of {counted(total - len(spoiled), 'match', 'matches')}.")
    for match_id in spoiled:
        warn(str(damaged(match_id)))
    if spoiled:
        raise typer.Exit(1)


@with_services
def accept(services: Services, by: By = None, json: Json = False) -> None:
    """Put on record the deleted matches, and the names and tags edited by hand, that audit found.

    Audit then stops failing for them, except against an earlier receipt. `gurka changes` shows
    for good who accepted what.

    \b
      gurka db accept --by Ann
    """
    found = accept_edits(services.matches, services.projector, by or my_name())
    print_json_list(found) if json else print_changes(found, "There is nothing to accept.")


@with_services
def backup(
    services: Services, file: Annotated[str, typer.Argument(help="A new file.")], json: Json = False
) -> None:
    """Save everything, as of one moment, in a SQLite file. Play can go on meanwhile.

    The file is a whole database: use it with --db, or put it back with `db restore`.

    \b
      gurka db backup friday.db
    """
    with progress_bar("Copying", None) as advance:
        services.backups.save(Path(file).expanduser(), advance)
    print_json({"file": file}) if json else say(
        f"Saved in {file}. It holds live hands: keep it private."
    )


@with_location
def restore(
    db: str | None, file: Annotated[str, typer.Argument(help="A backup.")], json: Json = False
) -> None:
    """Put a backup in a SQLite database's place, and keep the old one. Stop the server first.

    \b
      gurka db restore friday.db
    """
    path, kept = restore_database(db, Path(file).expanduser())
    if json:
        return print_json({"database": str(path), "kept": kept and str(kept)})
    hint(f"Restored {path} from {file}. `gurka audit` checks its matches.")
    if kept:
        say(f"What was there is kept as {kept}.")


@with_services
def erase(services: Services, json: Json = False) -> None:
    """Wipe forgotten names from the database's files, if `players forget` could not.

    \b
      gurka db erase
    """
    if (erased := erase_forgotten(services.accounts.roster)) and not json:
        say("Forgotten names are wiped from the database's files.")
    report_erasing(erased, services.backups.kept(), {} if json else None)


@with_services
def copy(
    services: Services,
    url: Annotated[str, typer.Argument(help="An empty database: a path, or a PostgreSQL URL.")],
    json: Json = False,
) -> None:
    """Copy everything to another database, and compare every row. Stop the servers first.

    \b
      gurka db copy postgresql://gurka@localhost/gurka
    """
    with progress_bar("Copying", None) as advance:
        rows = services.backups.copy_to(url, advance)
    if json:
        return print_json({"matches": rows["heads"], "events": rows["events"], "tables": rows})
    what = f"{counted(rows['heads'], 'match', 'matches')} with {counted(rows['events'], 'event')}"
    say(f"Copied {what}. Every row of every table reads back the same.")
