from gurka.domain.errors.gurka_error import GurkaError


class NotFound(GurkaError):
    """No match, game, player or bot has this name."""

    code = "not_found"
