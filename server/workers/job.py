from collections.abc import Hashable

from msgspec import Struct


class Job(Struct, frozen=True, kw_only=True):
    """Whose a piece of thinking is, and how it is to be treated."""

    key: Hashable  # jobs with equal keys have the same answer
    player: str  # in whose turn it runs
    urgent: bool = False  # people at a table are waiting for it
    own_code: str = ""  # the bot or game, if somebody's own code will run
    own_bot: bool = False  # that code is a bot
    milliseconds: int | None = None  # after which its process is killed
