"""Owning up to what was done to the database without Gurka, so that audit can pass again."""

from gurka.service.audit.broken_seal import BrokenSeal
from gurka.service.changes.book_change import BookChange
from gurka.service.changes.change_kind import ChangeKind
from gurka.service.changes.listed_change import ListedChange
from gurka.service.changes.recording import in_words, record_change
from gurka.service.maintenance.projector import Projector
from gurka.service.matches.matches import Matches


def accept_edits(matches: Matches, projector: Projector, by: str) -> list[ListedChange]:
    """Each broken seal gets an entry in the record of changes. An earlier receipt still objects."""
    with matches.store.transaction():
        broken = list(matches.inspector.broken_seals())
        for seal in broken:
            record_change(matches, by, _entry(seal))
        projector.seal_everything()
        entries = list(matches.change_log.entries())
        return in_words(matches.roster, entries[len(entries) - len(broken) :])


def _entry(seal: BrokenSeal) -> BookChange:
    return BookChange(
        kind=ChangeKind.ACCEPTED,
        player_id=seal.id if seal.kind == "player" else None,
        match_id=seal.id if seal.kind == "match" else None,
        new=seal.how,
    )
