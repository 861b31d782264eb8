from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from gurka.service.changes.change_log import ChangeLog
from gurka.service.players.preference_store import PreferenceStore
from gurka.service.players.tokens import Tokens
from gurka.service.ports.engine import Engine
from gurka.service.ports.roster import Roster


@dataclass(frozen=True, kw_only=True)
class Accounts:
    """What use cases on players and their ways in work with."""

    engine: Engine
    roster: Roster
    tokens: Tokens
    preferences: PreferenceStore
    change_log: ChangeLog
    transaction: Callable[[], AbstractContextManager[object]]
