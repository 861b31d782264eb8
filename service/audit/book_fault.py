from msgspec import Struct


class BookFault(Struct, frozen=True):
    match: str | None  # its id, if the fault lies in one
    message: str  # says what is wrong and where, and the remedy
