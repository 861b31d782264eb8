from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from gurka.cli.flags import Json, Options, Receipt, option_pairs
from gurka.cli.injection import with_stats
from gurka.cli.output import hint, print_json, print_json_list, progress_bar, say, warn
from gurka.cli.render.audit import print_audit
from gurka.cli.render.rescoring import print_rescoring
from gurka.domain.wording import counted
from gurka.records.exports.receipts import MAX_RECEIPT, read_receipt
from gurka.records.reports.html_report import is_report
from gurka.records.text_files import opened
from gurka.service.audit import auditing
from gurka.service.audit.audit import Audit
from gurka.service.audit.book import audit_shared, match_fault, verdicts
from gurka.service.audit.book_audit import BookAudit
from gurka.service.audit.rescoring import rescore
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import find_match
from gurka.service.matches.viewing import count_matches
from gurka.service.stats.stats import Stats

_DOUBTS_SHOWN = 20


@with_stats
def audit(
    stats: Stats,
    match: Annotated[str | None, typer.Argument(help="By default, all of them.")] = None,
    receipt: Receipt = None,
    against: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A receipt for the whole book.")
    ] = None,
    as_game: Annotated[
        str | None, typer.Option(metavar="GAME", help="Score the same cards under these rules.")
    ] = None,
    option: Options = None,
    json: Json = False,
) -> None:
    """Explain every point, and check that nothing has been changed.

    It checks the chain, the deals, the moves and the scores, and that lists and statistics show
    what the log says. On a fault, it names the match and exits 1.

    \b
      gurka audit 3f2a
      gurka audit
      gurka audit --against march.txt
      gurka audit 3f2a --as-game cucumber-earliest
    """
    matches = stats.matches
    if against is not None and match is not None:
        raise typer.BadParameter("--against is for the whole book: name no match.")
    if option and as_game is None:
        raise typer.BadParameter("options belong to --as-game.")
    if as_game is not None:
        if match is None or receipt is not None:
            raise typer.BadParameter("--as-game takes one match, and no receipt.")
        other = rescore(matches, find_match(matches, match), as_game, option_pairs(option))
        return print_json(other) if json else print_rescoring(other)
    if match is None:
        if receipt is not None:
            raise typer.BadParameter("--receipt is for one match: name it, or use --against.")
        faulty = _audit_all(matches, _audit_shared(stats, against), json)
    else:
        result = auditing.audit(matches, find_match(matches, match), receipt)
        print_json(result) if json else print_audit(result)
        faulty = [fault.message] if (fault := match_fault(result)) else []
        if result.ok and not result.complete and result.in_part:
            warn(f"Match {result.id[:8]} could be checked only in part.")
    for line in faulty:
        warn(line)
    if faulty:
        raise typer.Exit(1)


def _audit_shared(stats: Stats, against: Path | None) -> BookAudit:
    if against is None:
        return audit_shared(stats)
    if is_report(against):
        warn("Only the report's receipt is compared with the book, not its tables and charts.")
    with opened(against, MAX_RECEIPT) as file:
        return audit_shared(stats, read_receipt(file, against))


def _audit_all(matches: Matches, shared: BookAudit, json: bool) -> list[str]:
    faulty, partly, total = [fault.message for fault in shared.faults], [], count_matches(matches)
    doubts, counts = list[str](), Counter[str]()
    if not total and not faulty:
        warn("This database has no matches. Is it the one you meant?")

    def results() -> Iterator[Audit]:
        with progress_bar("Auditing", total) as advance:
            for result in auditing.audit_all(matches):
                if fault := match_fault(result):
                    faulty.append(fault.message)
                elif result.in_part:
                    partly.append(result.id[:8])
                found = {} if result.void else result.doubts
                counts.update(reported=result.reported, doubts=len(found))
                for number in islice(found, _DOUBTS_SHOWN - len(doubts)):
                    doubts.append(f"Match {result.id[:8]}, round {number}: {found[number]}")
                advance(1)
                yield result

    if json:
        print_json_list(verdicts(results(), shared))
        for line in shared.since:
            warn(line)
        return faulty
    events = counted(sum(result.events for result in results()), "event")
    verdict = counted(len(faulty), "fault") if faulty else "no faults"
    say(f"Audited {counted(total, 'match', 'matches')} with {events}: {verdict}.")
    if partly:
        say(f"{len(partly)} could be checked only in part: audit {partly[0]} to see why.")
    _print_doubts(doubts, counts["doubts"])
    _print_shared(shared, counts["reported"])
    return faulty


def _print_doubts(first: Sequence[str], count: int) -> None:
    if count:
        say(f"{counted(count, 'round')} cannot be right by the rules:", style="yellow")
    for line in first:
        say(f"  {line}")
    if count > len(first):
        hint(f"  and {count - len(first):,} more, which `gurka audit --json` lists.")


def _print_shared(shared: BookAudit, reported: int) -> None:
    say("Checked:")
    for what in ("each match's log, with its hashes and its rules", *shared.checked):
        say(f"  {what}")
    if reported:
        real = counted(reported, "match", "matches")
        say(f"  of {real} with real cards, that the standings follow from what was written down")
    for note in shared.notes:
        hint(note)
    if shared.since:
        say("On record since the receipt:")
    for line in shared.since:
        say(f"  {line}")
