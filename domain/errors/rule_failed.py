from gurka.domain.errors.gurka_error import GurkaError


class RuleFailed(GurkaError):
    """Somebody's own rule raised, or gave an answer that makes no sense."""

    code = "rule_failed"
