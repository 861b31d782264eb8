"""Many faults in a few lines: each cause once, with where else it applies."""

import re
from collections import defaultdict
from collections.abc import Iterable

from gurka.domain.wording import counted
from gurka.service.transfer.file_problem import FileProblem

_MOST_LINES = 7
_LISTED_SINGLY = 2
_PARTICULARS = re.compile(r"'[^']*'|\"[^\"]*\"|\b[0-9a-f]{8}\b|-?\d+")


def by_cause(problems: Iterable[FileProblem]) -> list[str]:
    causes: dict[tuple[str, str], list[FileProblem]] = defaultdict(list)
    for problem in problems:
        causes[problem.code, _PARTICULARS.sub("", problem.message)].append(problem)
    lines: list[tuple[str, int]] = []
    for first, *others in causes.values():
        if len(others) < _LISTED_SINGLY and all(o.message != first.message for o in others):
            lines += [(str(problem), 1) for problem in (first, *others)]
        else:
            lines.append((f"{first} Likewise {_places(first, others)}.", 1 + len(others)))
    shown = [line for line, _ in lines[:_MOST_LINES]]
    if rest := sum(count for _, count in lines[_MOST_LINES:]):
        shown.append(f"And {counted(rest, 'other')}. `gurka check --json` lists them all.")
    return shown


def _places(first: FileProblem, others: list[FileProblem]) -> str:
    named = [
        ("" if problem.file == first.file else f"{problem.file}, ") + problem.where
        for problem in others[:2]
    ]
    more = f"; and {len(others) - 2:,} more" if len(others) > 2 else ""
    return f"at {'; '.join(named)}{more}"
