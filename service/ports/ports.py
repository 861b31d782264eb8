import threading
from collections.abc import Callable, MutableMapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from gurka.events.log.repository import Repository
from gurka.service.maintenance.projector import Projector
from gurka.service.maintenance.sql_reader import SqlReader
from gurka.service.matches.loaded import Loaded
from gurka.service.players.tokens import Tokens
from gurka.service.ports.engine import Engine
from gurka.service.ports.match_index import MatchIndex
from gurka.service.ports.match_notes import MatchNotes
from gurka.service.ports.roster import Roster
from gurka.service.stats.statistics import Statistics
from gurka.service.stats.tally_cache import TallyCache
from gurka.service.tables.schedule import Schedule


class Ports(Engine, Protocol):
    """An engine and a database."""

    repository: Repository
    roster: Roster
    index: MatchIndex
    statistics: Statistics
    tallies: TallyCache
    projector: Projector
    notes: MatchNotes
    tokens: Tokens
    schedule: Schedule
    sql: SqlReader
    changed: Callable[[], bool]  # whether anyone else may have written since the last call
    # Until the event is set, passes on word of matches that others have moved, and their versions.
    listen: Callable[[Callable[[Sequence[tuple[str, int]]], None], threading.Event], None]
    copy_to: Callable[[str, Callable[[int], None]], dict[str, int]]  # returns rows, by table
    back_up: Callable[[Path, Callable[[int], None]], None]
    cache_size: int
    transaction: Callable[[], AbstractContextManager[object]]  # all within it is stored, or none
    erase: Callable[[], None]  # wipes deleted text from the files
    cache: MutableMapping[str, Loaded]
    another: Callable[[], "Ports"]  # opens the same database again, for another thread
    is_default: bool  # whether this is the database in the user's data folder
    close: Callable[[], None]
