from msgspec import Struct

from gurka.service.archive.left_out import LeftOut


class BulkAccount(Struct):
    """What became of each match in a change to many or, in a preview, what would."""

    changed: list[str]
    unchanged: list[str]  # they were as wanted already
    left_out: list[LeftOut]
