from msgspec import Struct

from gurka.domain.state.match_state import MatchState
from gurka.events.log.chain import Entry


class BotTurn(Struct, frozen=True):
    """One move that a bot has made. It is not stored yet."""

    bot: str
    failure: str | None  # why a random move was made in its place
    entries: list[Entry]
    after: MatchState
