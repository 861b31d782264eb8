from msgspec import Struct

from gurka.service.audit.book_fault import BookFault


class BookAudit(Struct, frozen=True):
    """The verdict on the whole record book."""

    ok: bool
    faults: tuple[BookFault, ...]
    checked: tuple[str, ...]  # what was compared with what, besides each match's log
    notes: tuple[str, ...]  # what could not be
    since: tuple[str, ...] = ()  # against a receipt: all that has honestly changed
