from msgspec import Struct

from gurka.domain.state.move import Move


class Answer(Struct, frozen=True):
    move: Move
    failure: str | None = None  # why the bot's own move was not used: a traceback, or a sentence
