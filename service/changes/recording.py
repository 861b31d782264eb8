"""Writing the record of changes, and reading it in words."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from gurka.domain.wording import listed, quoted
from gurka.events.views.redact import iso
from gurka.service.changes.book_change import BookChange
from gurka.service.changes.change_kind import ChangeKind
from gurka.service.changes.listed_change import ListedChange
from gurka.service.matches.matches import Matches
from gurka.service.players.accounts import Accounts
from gurka.service.players.names import clean_name
from gurka.service.ports.roster import Roster
from gurka.service.seasons.entries import entry_words


def record_change(book: Matches | Accounts, by: str | None, change: BookChange) -> None:
    """Before the change is made, while `by` still means whom it did. It enrols nobody."""
    name = None if by is None else clean_name(by)
    player = book.roster.find(name) if name else None
    signed = replace(change, author_id=player.id) if player else replace(change, author=name)
    book.change_log.add(replace(signed, at=book.engine.clock()))


def list_changes(
    matches: Matches, match_id: str | None = None, viewer: str | None = None
) -> list[ListedChange]:
    entries = visible_changes(matches, viewer)
    return in_words(matches.roster, (e for e in entries if match_id in (None, e.match_id)))


def visible_changes(matches: Matches, viewer: str | None) -> Iterator[BookChange]:
    """A scheme names its tag, which only private matches may have."""
    for entry in matches.change_log.entries(viewer):
        secret = viewer is not None and entry.kind == ChangeKind.SCHEME
        if not secret or matches.notes.has_tag(entry.old, viewer):
            yield entry


def in_words(roster: Roster, changes: Iterable[BookChange]) -> list[ListedChange]:
    entries = list(changes)
    people = roster.people({one for e in entries for one in (e.author_id, e.player_id) if one})
    names: dict[str | None, str] = {one: player.name for one, player in people.items()}
    return [
        ListedChange(
            iso(entry.at),
            names.get(entry.author_id) or entry.author or "The operator",
            entry.kind,
            entry.match_id,
            _what(entry, names.get(entry.player_id)),
        )
        for entry in entries
    ]


def tags_in(text: str) -> list[str]:
    return text.split("\n") if text else []


def _what(change: BookChange, player: str | None) -> str:
    match change.kind:
        case ChangeKind.RENAMED if change.old == change.new:
            return f"renamed {change.new}"
        case ChangeKind.RENAMED:
            return f"renamed {change.old} to {change.new}"
        case ChangeKind.MERGED:
            return f"merged {change.old} into {change.new}"
        case ChangeKind.REMOVED if change.old == change.new:
            return f"removed a player, who is now shown as {change.new}"
        case ChangeKind.REMOVED:
            return f"removed {change.old}, who is now shown as {change.new}"
        case ChangeKind.FORGOTTEN:
            return f"had a player forgotten, who is now shown as {change.new}"
        case ChangeKind.TAGGED:
            return _tag_words(change)
        case ChangeKind.SCHEME:
            return entry_words(change)
        case ChangeKind.ACCEPTED:
            subject = f"match {change.match_id}" if change.match_id else "the record of changes"
            subject = f"the player {player or change.player_id}" if change.player_id else subject
            return f"accepted that {subject} was {change.new} without Gurka"
    return "made a change whose entry cannot be read"


def _tag_words(change: BookChange) -> str:
    old, new = tags_in(str(change.old)), tags_in(str(change.new))
    added, gone = (listed(quoted(t) for t in a if t not in b) for a, b in ((new, old), (old, new)))
    match = f"match {str(change.match_id)[:8]}"
    done = [f"tagged {match} {added}"] if added else []
    done += [f"took {gone} off {match}"] if gone else []
    return listed(done) or f"changed the tags of {match}"
