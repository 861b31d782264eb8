from collections.abc import Iterable, Iterator
from hashlib import sha256

import msgspec

from gurka.events.views.redact import iso
from gurka.service.audit.receipts.book_mark import BookMark
from gurka.service.audit.receipts.receipt_line import ReceiptLine
from gurka.service.changes.book_change import BookChange
from gurka.service.changes.change_kind import ChangeKind
from gurka.service.matches.matches import Matches


def make_receipt(matches: Matches, viewer: str | None = None) -> Iterator[ReceiptLine]:
    """As of one moment. With a `viewer`, it leaves out other people's private matches."""
    with matches.inspector.snapshot():
        yield book_mark(iso(matches.engine.clock()), matches.change_log.entries())
        yield from matches.inspector.player_marks()
        yield from matches.inspector.match_marks(viewer)


def book_mark(at: str, changes: Iterable[BookChange]) -> BookMark:
    last, facts, wording = 0, sha256(), sha256()
    for c in changes:
        last, about = c.key, (c.author_id, c.player_id, c.into_id, c.match_id)
        facts.update(msgspec.json.encode((c.key, c.at, c.kind, *about)))
        if c.kind == ChangeKind.SCHEME:  # forgetting rewords its tag, but never its points
            facts.update(msgspec.json.encode(c.new))
        wording.update(msgspec.json.encode((c.at, c.author, c.old, c.new)))
    return BookMark(at, last, facts.hexdigest()[:32], wording.hexdigest()[:32])
