from gurka.domain.errors.gurka_error import GurkaError


class BadRules(GurkaError):
    """A game or its options do not make a playable set of rules."""

    code = "bad_rules"
