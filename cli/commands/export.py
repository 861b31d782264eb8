from typing import Annotated

import typer

from gurka.cli.flags import at_most_one
from gurka.cli.injection import with_matches
from gurka.cli.output import (
    output_file,
    progress_bar,
    warn,
)
from gurka.cli.search_flags import Search
from gurka.domain.errors.damaged_match import DamagedMatch
from gurka.records.exports.csv_out import write_csv
from gurka.records.exports.json_lines import event_lines, heading_line
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import find_match
from gurka.service.matches.selection import Selection
from gurka.service.transfer.exporting import (
    EXPORT_PAGE,
    exportable,
    exported_records,
    sheet_rows,
    transcript_heading,
)


@with_matches
def export(
    matches: Matches,
    asked: Search,
    prefixes: Annotated[
        list[str] | None, typer.Argument(metavar="[MATCH]...", help="By default, all of them.")
    ] = None,
    csv: Annotated[bool, typer.Option("--csv", help="The score sheet, not the events.")] = False,
    everything: Annotated[
        bool, typer.Option("--everything", help="Live hands and secrets too, to play on elsewhere.")
    ] = False,
    output: Annotated[str | None, typer.Option(metavar="FILE", help="Write to this file.")] = None,
    json: Annotated[bool, typer.Option("--json", help="JSON Lines, which is the default.")] = False,
) -> None:
    """Write matches out as JSON Lines, with their ids and chains, or as a score sheet.

    An unfinished match has only its finished rounds, and imports read-only.

    \b
      gurka export 3f2a > match.jsonl
      gurka export --tag 2026 --csv --output season.csv
    """
    at_most_one(json=json, csv=csv)
    if prefixes and asked != Selection():
        raise typer.BadParameter("name the matches or filter them, but not both.")
    csv = csv or (not json and (output or "").lower().endswith(".csv"))
    named = list(dict.fromkeys(find_match(matches, match) for match in prefixes or ()))
    total, ids = (len(named), iter(named)) if named else exportable(matches, asked, void=not csv)
    damaged = 0
    with output_file(output) as out, progress_bar("Exporting", total) as advance:
        for match_id in ids:
            try:
                if csv:
                    write_csv(out, [*sheet_rows(matches, match_id), []])
                else:
                    sent = transcript_heading(matches, match_id, everything)
                    out.write(heading_line(sent).decode())
                    for after in range(0, sent.head.version, EXPORT_PAGE):
                        out.write(event_lines(exported_records(matches, sent, after)).decode())
            except DamagedMatch as error:
                damaged += 1
                warn(str(error))
            advance(1)
    if damaged:
        raise typer.Exit(1)
