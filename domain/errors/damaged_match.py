from gurka.domain.errors.gurka_error import GurkaError


class DamagedMatch(GurkaError):
    """One match's events cannot be read. Other matches are not affected."""

    code = "damaged_match"
