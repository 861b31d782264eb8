from msgspec import Struct

from gurka.domain.state.rule_spec import RuleSpec
from gurka.events.views.view import View


class Question(Struct, frozen=True):
    """All that a bot is told. It can be sent to another process."""

    kind: str
    rules: tuple[RuleSpec, ...]
    view: View
    seed: int
