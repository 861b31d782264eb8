from pathlib import Path

from msgspec import Struct

from gurka.persistence.sqlite.file_mark import FileMark


class HeldFile(Struct):
    """A database's file as one connection knows it."""

    path: Path
    mark: FileMark
    in_use: int | None  # the handle of the lock that its users share, if there can be one
    seen: tuple[int, ...] = ()  # what `stat` said when all was last found well
    fate: str | None = None  # "replaced" and so on. It is final.
    kept_log: str = ""  # where its write-ahead log was put, if that could not be written out
