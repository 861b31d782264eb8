from gurka.domain.errors.gurka_error import GurkaError


class BadInput(GurkaError):
    """Text that cannot be read, such as a card that does not exist."""

    code = "bad_input"
