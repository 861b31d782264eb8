"""Writing the file. It has no script and loads nothing, and its own policy holds it to that."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from gurka.domain.wording import counted
from gurka.records.exports.receipts import receipt_text, without_receipts
from gurka.records.reports.charts import PLACES, race, shares
from gurka.service.players.names import labels
from gurka.service.seasons.amounts import shown_points
from gurka.service.seasons.league_result import LeagueResult
from gurka.service.seasons.season_report import SeasonReport
from gurka.service.seasons.wording import ordinal, place_words

if TYPE_CHECKING:
    from jinja2 import Environment

MAX_RESULTS = 5000  # beyond which they are given in sum, and not one by one
MAX_CORRECTED = 500  # matches, and as many other changes
_MARK = '<meta name="generator" content="Gurka report">'
_RECEIPT = "<!-- receipt -->"  # no text can spell it, since its brackets would be escaped
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def report_html(report: SeasonReport) -> str:
    receipt, players = list(receipt_text(report.receipt)), [r.player for r in report.league.rows]
    html = (
        _templates()
        .get_template("report.html")
        .render(
            report=report,
            race=race(report.progress, players) if players else None,
            one_by_one=sum(len(account.results) for account in report.accounts) <= MAX_RESULTS,
            checksum=receipt[-1].split()[-1].removesuffix(";"),
        )
    )
    # A receipt has no character that HTML would escape.
    return without_receipts(html).replace(_RECEIPT, "".join(receipt))


def is_report(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return _MARK.encode() in file.read(1000)
    except OSError:
        return False


def file_name(report: SeasonReport) -> str:
    """One that any system takes."""
    words = re.findall("[a-z0-9]+", report.title.lower())
    return "-".join(["gurka", *words, "report"]) + ".html"


@cache
def _templates() -> "Environment":
    import jinja2  # only what writes a report pays for the import

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("gurka.records.reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        counted=counted,
        day=_day,
        labels=labels,
        ordinal=ordinal,
        points=shown_points,
        in_sum=_in_sum,
    )
    templates.globals.update(
        place_words=place_words, shares=shares, zip=zip, PLACES=PLACES, MOST=MAX_CORRECTED
    )
    return templates


def _day(text: str) -> str:
    """With the month in words, which reads the same in every country."""
    day = date.fromisoformat(text[:10])
    return f"{day.day}\N{NO-BREAK SPACE}{_MONTHS[day.month - 1]}\N{NO-BREAK SPACE}{day.year}"


def _in_sum(results: Sequence[LeagueResult], counts: bool) -> str:
    times = Counter(result.points for result in results if result.counts == counts)
    sign = "\N{NO-BREAK SPACE}\N{MULTIPLICATION SIGN}\N{NO-BREAK SPACE}"
    return ", ".join(f"{times[p]:,}{sign}{shown_points(p)}" for p in sorted(times, reverse=True))
