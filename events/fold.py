"""State is a fold of events. Folding never shuffles, validates or reads a clock."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from gurka.domain.state.match_state import NO_MATCH, MatchState
from gurka.events.types.event import Event

Handler = Callable[[MatchState, Any], MatchState]
Handlers = Mapping[type[Event], Handler]


def fold(events: Sequence[Event], handlers: Handlers, state: MatchState = NO_MATCH) -> MatchState:
    version = state.version + len(events)
    for event in events:
        state = handlers[type(event)](state, event)
    return replace(state, version=version)
