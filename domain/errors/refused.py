from gurka.domain.errors.gurka_error import GurkaError


class Refused(GurkaError):
    """A command that was understood, but that the match does not allow now."""

    code = "refused"
