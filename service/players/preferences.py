from msgspec import Struct


class Preferences(Struct, frozen=True):
    auto_play: bool = False  # a lone legal card is played for them
    webhook: str | None = None  # called when a turn is waiting
