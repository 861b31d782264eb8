from msgspec import Struct


class Worth(Struct, frozen=True):
    """A choice against the best one, in points of lead over the other sides."""

    choice: tuple[str | int, ...]
    worth: float  # 0 for the best, and else below it
    margin: float  # half the width of its 95% interval
