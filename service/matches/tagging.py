"""Tags, such as a season."""

from collections.abc import Iterable

from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.not_found import NotFound
from gurka.domain.wording import quoted
from gurka.service.changes.book_change import BookChange
from gurka.service.changes.change_kind import ChangeKind
from gurka.service.changes.recording import record_change
from gurka.service.matches.matches import Matches
from gurka.service.players.names import clean_text

MAX_TAG = 40
MAX_TAGS = 20


def tag_match(
    matches: Matches,
    match_id: str,
    add: Iterable[str],
    remove: Iterable[str] = (),
    by: str | None = None,
) -> list[str]:
    """Leave out `by` only for a match that is being made: a later change must be on record."""
    with matches.store.transaction():
        had, gone = matches.notes.tags(match_id), {folded(tag) for tag in remove}
        for missing in gone - set(map(folded, had)):
            raise NotFound(f"The match has no tag {quoted(missing)}.", "unknown_tag")
        tags = clean_tags([*(tag for tag in had if folded(tag) not in gone), *add])
        if by is not None and set(tags) != set(had):
            old, new = ("\n".join(sorted(some, key=folded)) for some in (had, tags))
            change = BookChange(kind=ChangeKind.TAGGED, match_id=match_id, old=old, new=new)
            record_change(matches, by, change)
        matches.notes.set_tags(match_id, tags)
        return matches.notes.tags(match_id)


def clean_tags(tags: Iterable[str]) -> list[str]:
    distinct: dict[str, str] = {}
    for tag in tags:
        distinct.setdefault(folded(tag), clean_text(tag, "tag", MAX_TAG))
    if len(distinct) > MAX_TAGS:
        raise BadInput(f"A match can have at most {MAX_TAGS} tags.", "bad_tag")
    return list(distinct.values())


def tags_of(matches: Matches, match_id: str) -> list[str]:
    return matches.notes.tags(match_id)


def all_tags(matches: Matches, viewer: str | None) -> list[str]:
    return matches.notes.all_tags(viewer)
