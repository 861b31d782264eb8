"""Audit of the whole record book: what belongs to no one match, and then each match."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from gurka.domain.wording import counted, listed
from gurka.service.audit.audit import Audit
from gurka.service.audit.auditing import audit_all, unreadable
from gurka.service.audit.book_audit import BookAudit
from gurka.service.audit.book_fault import BookFault
from gurka.service.audit.fault import Fault
from gurka.service.audit.figures import FIGURES, REBUILD
from gurka.service.audit.receipts.comparing import compare
from gurka.service.audit.receipts.receipt_line import ReceiptLine
from gurka.service.audit.seals import RESTORE, seal_faults
from gurka.service.audit.seasons import season_faults
from gurka.service.audit.tallies import tally_faults
from gurka.service.matches.matches import Matches
from gurka.service.stats.stats import Stats

_NO_RECEIPT = "Only a receipt shows a forgery that is careful throughout: see `gurka receipt`."
_NO_SEALS = "This database is of an older format, so a deleted match, name or tag leaves no trace."


def audit_book(stats: Stats, receipt: Iterable[ReceiptLine] | None = None) -> BookAudit:
    shared = audit_shared(stats, receipt)
    faults = (*shared.faults, *filter(None, map(match_fault, audit_all(stats.matches))))
    return replace(shared, ok=not faults, faults=faults)


def audit_shared(stats: Stats, receipt: Iterable[ReceiptLine] | None = None) -> BookAudit:
    """All that the audits of single matches leave out. Each comparison has its own snapshot."""
    matches, inspector = stats.matches, stats.matches.inspector
    if missing := inspector.missing_tables():
        words = (
            f"The database lacks the table {listed(missing)}. `gurka db rebuild` makes it again."
        )
        return BookAudit(False, (BookFault(None, words),), (), ("Only the logs were checked.",))
    checked, notes = ["every match's rows in lists, statistics and SQL views, with its log"], []
    faults, since = list[BookFault](), list[str]()
    if receipt is not None:
        with inspector.snapshot():
            made, faults, since = compare(matches, receipt)
        checked.append(f"the matches, names and tags on the receipt of {made}")
    with inspector.snapshot():
        faults += _schema_faults(matches)
        checked.append("the definitions of the SQL views")
    if not stats.tallies.is_obsolete():  # if so, they are never shown
        with inspector.snapshot():
            faults += tally_faults(stats)
            checked.append("the tallies and ratings that are up to date, with the results")
    if stats.seasons.exists():
        with inspector.snapshot():
            faults += season_faults(stats)
            checked.append("the seasons' tallies, likewise")
    if inspector.has_seals():
        with inspector.snapshot():
            faults += seal_faults(matches)
            checked.append("which matches there are, and names and tags, with Gurka's seals")
    else:
        notes.append(_NO_SEALS)
    if receipt is None:
        notes.append(_NO_RECEIPT)
    return BookAudit(not faults, tuple(faults), tuple(checked), tuple(notes), tuple(since))


def verdicts(results: Iterable[Audit], shared: BookAudit) -> Iterator[Audit]:
    """One for each match, deleted ones too, that also tells of its part in the `shared` faults."""
    theirs = {fault.match: fault.message for fault in reversed(shared.faults) if fault.match}
    for result in results:
        if (words := theirs.pop(result.id, None)) and result.ok:
            fault = Fault(result.events, FIGURES, words)
            yield replace(result, ok=False, fault=fault, figures="failed")
        else:
            yield result
    yield from (unreadable(match_id, words) for match_id, words in theirs.items())


def match_fault(result: Audit) -> BookFault | None:
    if result.fault is None:
        return None
    where = "" if result.fault.check == FIGURES else f" at event {result.fault.version}"
    words = f"Match {result.id} fails{where}. {result.fault.message}"
    return BookFault(result.id, words if "`gurka " in words else f"{words} {RESTORE}")


def _schema_faults(matches: Matches) -> Iterator[BookFault]:
    for view in matches.inspector.changed_views():
        words = f"The SQL view {view} is missing or redefined. `gurka db rebuild` makes it again."
        yield BookFault(None, words)
    if unlisted := matches.index.count() - sum(1 for _ in matches.index.ids()):
        words = f"The book has {counted(unlisted, 'match', 'matches')} with an id that is not one."
        yield BookFault(None, f"{words} {RESTORE}")
    strays = matches.inspector.strays()
    if logs := strays.pop("events", 0):
        words = f"The log has events of {counted(logs, 'match', 'matches')} with no head."
        yield BookFault(None, f"{words} {RESTORE}")
    if strays:
        lost = counted(max(strays.values()), "match", "matches")
        words = f"There are rows in {listed(strays)} of {lost} that the book does not have."
        yield BookFault(None, f"{words} {REBUILD}")
