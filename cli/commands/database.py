import typer

from gurka.cli.flags import Json, wired
from gurka.cli.output import print_json, progress_bar, say, warn
from gurka.domain.wording import counted
from gurka.service import rebuilding
from gurka.service.loading import damaged
from gurka.service.ports.ports import Ports


@wired
def rebuild(ports: Ports, json: Json = False) -> None:
    """Make every projection again from the log. Play can go on meanwhile.

    \b
      gurka db rebuild
    """
    total = ports.index.count()
    with progress_bar("Rebuilding", total) as advance:
        spoiled = rebuilding.rebuild(ports, advance)
    if json:
        print_json({"matches": total - len(spoiled), "damaged": spoiled})
    else:
        say(f"Rebuilt the projections of {counted(total - len(spoiled), 'match', 'matches')}.")
    for match_id in spoiled:
        warn(str(damaged(match_id)))
    if spoiled:
        raise typer.Exit(1)
