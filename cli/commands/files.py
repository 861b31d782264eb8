"""Files in and out."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from gurka.cli.flags import Json, Tags, at_most_one
from gurka.cli.injection import with_engine, with_matches, with_services
from gurka.cli.me import my_name
from gurka.cli.output import (
    hint,
    output_file,
    print_json_list,
    print_table,
    progress_bar,
    say,
    warn,
)
from gurka.cli.render.sheet import scores_text
from gurka.domain.cards.notation import folded
from gurka.domain.errors.damaged_match import DamagedMatch
from gurka.domain.state.status import Status
from gurka.domain.wording import counted, listed
from gurka.events.views.sheet import by_seat
from gurka.records.exports.csv_out import write_csv
from gurka.records.exports.json_lines import event_lines, heading_line
from gurka.records.match_files import match_file
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import find_match
from gurka.service.matches.selection import Selection
from gurka.service.players.editing import list_players
from gurka.service.ports.engine import Engine
from gurka.service.services import Services
from gurka.service.transfer.checked_match import CheckedMatch
from gurka.service.transfer.exporting import (
    EXPORT_PAGE,
    exportable,
    exported_records,
    sheet_rows,
    transcript_heading,
)
from gurka.service.transfer.file_checking import check_items, verdict_of
from gurka.service.transfer.file_settings import FileSettings
from gurka.service.transfer.importing import import_matches

File = Annotated[
    str, typer.Argument(help="An export, deal records, or a score sheet. - is standard input.")
]
_SHOWN = 30


@with_services
def import_(
    services: Services,
    file: File,
    settings: FileSettings,
    tag: Tags = None,
    replace_: Annotated[
        bool, typer.Option("--replace", help="Void a stored match that a sheet contradicts.")
    ] = False,
    add: Annotated[bool, typer.Option("--add", help="Keep both: it is another match.")] = False,
    json: Json = False,
) -> None:
    """Store the matches in a file: all of them, or none if it has a fault.

    It reads exports, deal records, and score sheets in CSV, TSV or xlsx. What is stored already is
    not added again.

    \b
      gurka import season.xlsx --cells points --tag 2026
      gurka import matches.jsonl
    """
    at_most_one(replace=replace_, add=add)
    settings, conflicts = (
        replace(settings, tags=tuple(tag or ())),
        "replace" if replace_ else "add" if add else None,
    )
    before = {member.name for member in list_players(services.accounts.roster)}
    with match_file(Path(file), settings) as read, progress_bar("Importing", None) as advance:
        results = import_matches(services.matches, read, settings, conflicts, my_name(), advance)
    if json:
        return print_json_list(results)
    rows = [
        [m.id[:8], m.played_on, m.game, scores_text(m.players, m.scores), m.status, m.action]
        for m in results[:_SHOWN]
    ]
    print_table(["Match", "Played", "Game", "Scores", "Status", "Import"], rows)
    new = [match for match in results if match.action != "known"]
    known = f"; {len(results) - len(new):,} already here" if len(new) < len(results) else ""
    say(f"Imported {counted(len(new), 'match', 'matches')}{known}.")
    if names := [
        member.name
        for member in list_players(services.accounts.roster)
        if member.name not in before
    ]:
        say(f"New players: {listed(names)}.")
    if still := sum(match.status == Status.PLAYING for match in new):
        say(f"{still:,} did not reach the end, and so will not count in statistics.")
        hint("A sheet's match goes on with `gurka score MATCH`, and `end` there stops it.")


@with_engine
def check(engine: Engine, file: File, settings: FileSettings, json: Json = False) -> None:
    """Put a file through the rules as `import` would. It stores nothing, and exits 1 on a fault.

    \b
      gurka check deals.jsonl
      gurka check season.csv --cells totals
      gurka check match.jsonl --receipt 141:9f2c41d07be35a68
    """
    good, total, names = 0, 0, dict[str, str]()

    def told(found: Iterable[CheckedMatch]) -> Iterator[object]:
        nonlocal good, total
        for match in found:
            good, total = good + (not match.problems), total + 1
            names.update({folded(n): names.get(folded(n), n) for n in match.players if n})
            yield verdict_of(match)
            if not json:
                _print_verdict(match)

    with match_file(Path(file), settings) as read:
        verdicts = list(told(check_items(engine, read(), settings)))
    if json:
        print_json_list(verdicts)
    else:
        if names:
            say(f"Names: {listed(sorted(names.values(), key=folded))}.")
        say(f"{good} of {counted(total, 'record')} ok.")
    if good < total:
        raise typer.Exit(1)


@with_matches
def export(
    matches: Matches,
    asked: Selection,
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


def _print_verdict(match: CheckedMatch) -> None:
    for problem in match.problems:
        say(problem, style="red")
    if match.problems:
        return
    setup, where = match.state.setup, match.where[:1].upper() + match.where[1:]
    scores = by_seat(setup, match.state.totals)
    if match.verdict:
        return say(f"{where}: ok, points {', '.join(map(str, scores))}")
    about = (match.id and f"match {match.id[:8]}", setup.game, setup.played_on, match.state.status)
    say(f"{where}: ok, {', '.join(filter(None, about))}: {scores_text(match.players, scores)}")
    for note in match.notes:
        say("  ", note, style="dim")
