"""How long people's own code may take. docs/limits.md explains."""

import os
import re

from gurka.domain.errors.bad_input import BadInput

BOT_MS = 10_000
RULE_MS = 2000


def milliseconds(variable: str, default: int) -> int:
    given = os.environ.get(variable) or str(default)
    if not re.fullmatch(r"0|[1-9][0-9]{0,8}", given):
        raise BadInput(f"{variable} must be a whole number of milliseconds, such as {default}.")
    return int(given)
