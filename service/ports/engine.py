from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from gurka.domain.state.deal import Deal
from gurka.events.dealing.dealer import Dealer
from gurka.service.ports.bots import Bots
from gurka.service.ports.games import Games


@dataclass(frozen=True, kw_only=True)
class Engine:
    """All that playing takes, short of a database."""

    games: Games
    bots: Bots
    secret_dealer: Callable[[bytes], Dealer]
    given_dealer: Callable[[Iterable[Deal]], Dealer]
    keyed_dealer: Callable[[str, Mapping[int, str | None]], Dealer]
    today: Callable[[], str]  # the local day, YYYY-MM-DD
    clock: Callable[[], int]  # microseconds since 1970
    entropy: Callable[[int], bytes]
    # Runs a function on each item, on that many processes. None if the rules cannot be sent.
    workers: Callable[[Callable[["Engine", Any], Any], Iterable[Any], int], Iterator[Any]] | None
