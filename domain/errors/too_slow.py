from gurka.domain.errors.gurka_error import GurkaError


class TooSlow(GurkaError):
    """Somebody's own rule or bot ran past its time limit.

    It is no `RuleFailed`, which can count as a "no": nothing that is stored may turn on a clock.
    """

    code = "rule_failed"
