"""What the log cannot vouch for: that a match exists, its tags and reasons, and who is who."""

from collections.abc import Iterator

from gurka.service.audit.book_fault import BookFault
from gurka.service.audit.broken_seal import BrokenSeal
from gurka.service.matches.matches import Matches

RESTORE = "Restore a backup, with `gurka db restore FILE`."
_REMEDY = "Restore a backup or, if it was meant, put that on record with `gurka db accept`."
_WHAT = {
    ("match", "changed"): "has had its tags or reasons changed",
    ("player", "changed"): "has been renamed or merged",
}


def seal_faults(matches: Matches) -> Iterator[BookFault]:
    """But for those of a match that is still there, which its own audit finds."""
    names = {mark.id: mark.name for mark in matches.inspector.player_marks()}
    for seal in matches.inspector.broken_seals():
        if seal.kind == "player":
            yield BookFault(None, seal_words(seal, f"The player {names.get(seal.id) or seal.id}"))
        elif seal.kind != "match":
            yield BookFault(None, seal_words(seal, f"Entry {seal.id} in the record of changes"))
        elif seal.how == "deleted":
            words = f"Match {seal.id} has been deleted. Import an export of it, or restore a backup"
            yield BookFault(seal.id, f"{words}. If it was meant, `gurka db accept` records that.")


def seal_words(seal: BrokenSeal, subject: str) -> str:
    what = _WHAT.get((seal.kind, seal.how), f"has been {seal.how}")
    return f"{subject} {what} without Gurka. {_REMEDY}"
