"""A scheme as an entry in the record of changes, which is the only place where it is stored.

So seals, receipts, backups and forgetting cover it with no more ado.
"""

import msgspec

from gurka.domain.wording import quoted
from gurka.service.changes.book_change import BookChange
from gurka.service.changes.change_kind import ChangeKind
from gurka.service.seasons.scheme import Scheme
from gurka.service.seasons.wording import scheme_words


def scheme_entry(tag: str, scheme: Scheme | None) -> BookChange:
    """None removes the one that the season has."""
    text = msgspec.json.encode(scheme).decode() if scheme else ""
    return BookChange(kind=ChangeKind.SCHEME, old=tag, new=text)


def scheme_in(entry: BookChange) -> Scheme | None:
    """None for a removal, and for an entry that has been damaged."""
    try:
        return msgspec.json.decode(str(entry.new), type=Scheme)
    except msgspec.DecodeError:
        return None


def entry_words(entry: BookChange) -> str:
    if scheme := scheme_in(entry):
        words = scheme_words(scheme).removesuffix(".")
        return f"saved a scheme for {quoted(entry.old)}. {words}"
    if entry.new:
        return f"saved a scheme for {quoted(entry.old)} that cannot be read"
    return f"removed the scheme of {quoted(entry.old)}"
