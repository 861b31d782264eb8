"""Making every projection again from the log."""

from collections.abc import Callable

from gurka.domain.state.match_state import NO_MATCH
from gurka.domain.state.setup import Setup
from gurka.events.log.codec import decode_all
from gurka.events.projection.project import project
from gurka.service.loading import UNREADABLE, handlers_for, rules_if_any
from gurka.service.ports.ports import Ports
from gurka.service.tallying import EVERYTHING, is_cached

_EVENTS_A_TRANSACTION = 10_000  # so that play can go on meanwhile


def rebuild(ports: Ports, progress: Callable[[int], None] = lambda done: None) -> list[str]:
    """Returns the ids of damaged matches, whose rows are left as they were."""
    ports.projector.reset()
    ids, damaged, room = ports.index.ids(), [], 0
    while room <= 0:
        room = _EVENTS_A_TRANSACTION
        with ports.transaction():
            for match_id in ids:
                try:
                    room -= _project_again(ports, match_id)
                except (*UNREADABLE, AttributeError):
                    damaged.append(match_id)
                progress(1)
                if room <= 0:
                    break
    is_cached(ports, EVERYTHING, bots=False)
    return damaged


def _project_again(ports: Ports, match_id: str) -> int:
    head, rows = ports.repository.load(match_id)
    events = decode_all(rows)
    if len(events) != head.version or not isinstance(setup := events[0], Setup):
        raise ValueError("events are missing")
    state, facts = project(NO_MATCH, events, handlers_for(rules_if_any(ports, setup)))
    ports.projector.replace(match_id, facts, state.to_act)
    return len(events)
