from msgspec import Struct

from gurka.service.scorepads.written_round import WrittenRound


class Correction(Struct, frozen=True, kw_only=True):
    """What somebody says was entered wrongly."""

    round: int | None = None
    written: WrittenRound | None = None  # what that round should say
    insert: bool = False  # it was left out, and goes before that round
    drop: bool = False  # that round never happened
    player: tuple[str, str] | None = None  # who is listed, and who really played
    day: str | None = None
    stayed: str | None = None  # who did not leave after all
    reopen: bool = False  # the table had not stopped after all
