"""Keeping people's own rules off the event loop."""

from collections.abc import Callable
from typing import TypeVar

from gurka.domain.errors.needs_rule_thread import NeedsRuleThread
from gurka.server.workers.reader import Reader

T = TypeVar("T")


async def ask_rules(rule_threads: Reader, work: Callable[..., T], *arguments: object) -> T:
    """At once if the rules are all built in, and otherwise on one of the rule threads."""
    try:
        return work(*arguments)
    except NeedsRuleThread:
        return await rule_threads.run(lambda _: work(*arguments))
