"""Whether the recorded changes lead from a receipt's names and tags to those in the book.

Forgetting rewords the record too, so a pseudonym given since the receipt stands for any name.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from gurka.domain.wording import listed, quoted
from gurka.service.audit.receipts.player_mark import PlayerMark
from gurka.service.changes.book_change import BookChange
from gurka.service.changes.change_kind import ChangeKind
from gurka.service.changes.recording import tags_in

_NAMING = (ChangeKind.RENAMED, ChangeKind.REMOVED, ChangeKind.FORGOTTEN)
_UNRECORDED = "since the receipt, with no record of it"


def player_faults(
    before: Sequence[PlayerMark],
    now: Mapping[str, PlayerMark],
    later: Sequence[BookChange],
    pseudonyms: Sequence[str],
) -> Iterator[str]:
    forgotten = {entry.player_id for entry in later if entry.kind == ChangeKind.FORGOTTEN}
    for was in before:
        person, name, explained, droppable = was.merged_into or was.id, was.name, True, False
        for entry in later:
            if entry.player_id != person:
                continue
            if entry.kind == ChangeKind.MERGED:
                person = entry.into_id or ""
            elif entry.kind in _NAMING and person != was.id:
                droppable = True  # a merged name goes when its player takes it, or loses theirs
            elif entry.kind in _NAMING:
                explained = explained and _reads_as(name, entry.old, pseudonyms)
                name = entry.new
        shown = was.name if was.name and person not in forgotten else was.id
        if (mark := now.get(was.id)) is None:
            yield f"The player {shown} has been deleted {_UNRECORDED}."
        elif (mark.merged_into or mark.id) != person:
            other = now.get(mark.merged_into or mark.id)
            whom = other.name if other else mark.merged_into
            yield f"The matches of {shown} have been given to {whom} {_UNRECORDED}."
        elif not explained or (mark.name != name and (mark.name or not droppable)):
            yield f"The player {shown} has been renamed {_UNRECORDED}, and is now {mark.name}."


def tag_fault(
    before: Sequence[str],
    now: Sequence[str],
    later: Sequence[BookChange],
    pseudonyms: Sequence[str],
) -> str | None:
    left = [before, *(tags_in(str(entry.new)) for entry in later)]
    found = [*(tags_in(str(entry.old)) for entry in later), now]
    if all(_same_tags(one, other, pseudonyms) for one, other in zip(left, found, strict=True)):
        return None
    has = f"it has {listed(map(quoted, now)) or 'none'}"
    had = "" if pseudonyms else f", and had {listed(map(quoted, before)) or 'none'}"
    return f"has had its tags changed {_UNRECORDED}: {has}{had}"


def _same_tags(old: Sequence[str], new: Sequence[str], pseudonyms: Sequence[str]) -> bool:
    if not pseudonyms:
        return set(old) == set(new)
    pairs = [(a, b) for a in old for b in new if _reads_as(a, b, pseudonyms)]
    return {a for a, _ in pairs} == set(old) and {b for _, b in pairs} == set(new)


def _reads_as(old: str, new: str, pseudonyms: Sequence[str]) -> bool:
    if old == new or not pseudonyms:
        return old == new
    kept = re.split("|".join(re.escape(str(one)) for one in pseudonyms), str(new))
    return re.fullmatch(".+".join(map(re.escape, kept)), str(old), re.IGNORECASE) is not None
