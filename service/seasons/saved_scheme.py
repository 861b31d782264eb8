from msgspec import Struct

from gurka.service.seasons.scheme import Scheme


class SavedScheme(Struct, frozen=True):
    """The scheme that a season has, and who last saved it."""

    tag: str
    words: str
    author: str
    at: str
    scheme: Scheme
