from collections.abc import Callable
from dataclasses import dataclass

from gurka.service.maintenance.backups import Backups
from gurka.service.maintenance.projector import Projector
from gurka.service.maintenance.sql_reader import SqlReader
from gurka.service.matches.matches import Matches
from gurka.service.players.accounts import Accounts
from gurka.service.ports.engine import Engine
from gurka.service.stats.stats import Stats
from gurka.service.tables.schedule import Schedule


@dataclass(frozen=True, kw_only=True)
class Services:
    """One open database, as the composition root hands it to a command, a route or a `Club`.

    They pass each use case the part that it asks for. No use case sees the whole.
    """

    engine: Engine
    matches: Matches
    accounts: Accounts
    stats: Stats
    schedule: Schedule
    projector: Projector
    backups: Backups
    sql: SqlReader
    is_default: bool  # whether this is the database in the user's data folder
    reopen: Callable[[], "Services"]  # another connection to this very database
    close: Callable[[], None]
