from msgspec import Struct


class CardsExchanged(Struct, frozen=True):
    """Everyone has passed, and picks up the cards passed to them."""
