from msgspec import Struct

from gurka.service.players.preferences import Preferences


class Survey(Struct, frozen=True):
    """What a server looks at again when somebody else may have written."""

    valid_tokens: set[bytes]
    hashes: dict[str, bytes]  # where the matches that it has listeners for end
    preferences: dict[str, Preferences]
    waiting: dict[str, int]  # the versions of matches that wait for somebody with preferences
