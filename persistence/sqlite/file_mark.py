from typing import NamedTuple


class FileMark(NamedTuple):
    """What tells a database's file from another that is put in its place."""

    identity: tuple[int, int]  # device and inode
    # The schema's change counter, then the pages. SQLite never lowers this pair, and a backup's
    # counter starts again from 1.
    growth: tuple[int, int]
