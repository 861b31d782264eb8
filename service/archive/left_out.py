from msgspec import Struct


class LeftOut(Struct, frozen=True):
    """A match that could not be changed with the others, and the refusal."""

    match: str
    code: str
    message: str
