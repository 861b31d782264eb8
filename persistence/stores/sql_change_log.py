from collections.abc import Callable, Iterator

from msgspec.structs import asdict
from sqlalchemy import bindparam, insert, select, update

from gurka.persistence.database import Database
from gurka.persistence.stores.filters import conditions
from gurka.persistence.stores.paging import pages
from gurka.persistence.stores.seals import resealing, seal
from gurka.persistence.tables import book_changes, heads, match_facts
from gurka.service.changes.book_change import BookChange
from gurka.service.changes.change_log import ChangeLog
from gurka.service.ports.match_filter import MatchFilter

_ENTRY = book_changes.c
_OF_KIND = select(book_changes).where(_ENTRY.kind == bindparam("kind")).order_by(_ENTRY.key)


class SqlChangeLog(ChangeLog):
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, change: BookChange) -> None:
        row = {name: value for name, value in asdict(change).items() if name != "key"}
        with self._database.writing() as connection:
            key = connection.scalar(insert(book_changes).values(row).returning(_ENTRY.key))
            seal(self._database, "change", [key])

    def entries(self, viewer: str | None = None) -> Iterator[BookChange]:
        if book_changes.name not in self._database.tables():
            return
        query = select(book_changes)
        if viewer is not None:
            seen = select(heads.c.id).join(match_facts).where(heads.c.id == _ENTRY.match_id)
            seen = seen.where(*conditions(MatchFilter(visible_to=viewer)))
            lost = ~select(heads.c.id).where(heads.c.id == _ENTRY.match_id).exists()
            # A match that is gone may have been private, so its tags are not shown.
            query = query.where(
                _ENTRY.match_id.is_(None) | seen.exists() | (lost & (_ENTRY.kind != "tagged"))
            )
        for page in pages(self._database, query, [_ENTRY.key]):
            yield from (BookChange(**row._asdict()) for row in page)

    def of_kind(self, kind: str) -> list[BookChange]:
        if book_changes.name not in self._database.tables():
            return []
        rows = self._database.fetch(_OF_KIND, {"kind": kind})
        return [BookChange(**dict(zip(_ENTRY.keys(), row, strict=True))) for row in rows]

    def reword(self, reworded: Callable[[BookChange], BookChange]) -> None:
        with self._database.writing() as connection:
            for entry in self.entries():
                if (new := reworded(entry)) != entry:
                    own = update(book_changes).where(_ENTRY.key == entry.key)
                    with resealing(self._database, "change", [entry.key]):
                        connection.execute(own.values(author=new.author, old=new.old, new=new.new))
