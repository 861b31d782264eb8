from msgspec import Struct


class SeatHandedOver(Struct, frozen=True):
    """A bot plays for the seat's person from now on or, with none, they are back."""

    seat: int
    bot: str | None
