from pathlib import Path
from typing import Annotated

import typer

from gurka.cli.commands.league import Bots, warn_about
from gurka.cli.flags import Json
from gurka.cli.injection import with_stats
from gurka.cli.output import output_file, print_json, say, warn
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import counted
from gurka.records.reports.html_report import is_report, report_html
from gurka.service.matches.selection import Selection
from gurka.service.seasons.reporting import season_report
from gurka.service.seasons.written_scheme import WrittenScheme
from gurka.service.stats.stats import Stats


@with_stats
def report(
    stats: Stats,
    output: Annotated[
        str, typer.Option(metavar="FILE", help="A new file, or an earlier report to replace.")
    ],
    asked: Selection,
    written: WrittenScheme,
    title: Annotated[str | None, typer.Option(help="[default: the tag]")] = None,
    public: Annotated[bool, typer.Option("--public", help="Leave out private matches.")] = False,
    bots: Bots = False,
    json: Json = False,
) -> None:
    """Write one HTML file to send to members, which needs no server or network.

    It has the league table, charts, records, corrections and the book's receipt, so
    `gurka audit --against` takes it.

    \b
      gurka report --tag 2026 --output 2026.html
      gurka report --since 2026-09 --points 5,3,1 --best 10 --output autumn.html
    """
    if output == "-" and json:
        raise typer.BadParameter("--json needs a file for --output.")
    replaced = is_report(Path(output))
    with output_file(output, replace=replaced) as out:
        made = season_report(stats, asked, written, bots, title, public)
        if replaced and not made.matches:
            words = f"No match counts under these filters, so the report {output} stays as it is."
            raise BadInput(words, "no_matches")
        out.write(report_html(made))
    players = len(made.league.rows)
    if json:
        print_json(
            {"file": output, "replaced": replaced, "matches": made.matches, "players": players}
        )
    elif output != "-":
        done = f"Replaced the report {output}" if replaced else f"Wrote {output}"
        say(f"{done}: {counted(made.matches, 'match', 'matches')}, {counted(players, 'player')}.")
    if output != "-" and Path(output).suffix.lower() not in (".html", ".htm"):
        warn("The file is HTML, so name it .html. For a PDF, print it from a browser.")
    warn_about(made.league)
    if made.has_private:
        warn("The report and its receipt tell of private matches too. --public leaves them out.")
