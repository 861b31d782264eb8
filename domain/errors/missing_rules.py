from gurka.domain.errors.gurka_error import GurkaError


class MissingRules(GurkaError):
    """A match names rules that this program does not have."""

    code = "missing_rules"
