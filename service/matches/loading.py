"""Finding a match, and folding its log."""

from itertools import islice

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.bad_rules import BadRules
from gurka.domain.errors.damaged_match import DamagedMatch
from gurka.domain.errors.missing_rules import MissingRules
from gurka.domain.errors.not_found import NotFound
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.match_state import NO_MATCH
from gurka.domain.state.setup import Setup
from gurka.domain.wording import quoted
from gurka.events.fold import Handlers, fold
from gurka.events.log.codec import decode_all
from gurka.events.recorded_handlers import RECORDED
from gurka.events.rule_handlers import rule_handlers
from gurka.service.matches.loaded import Loaded
from gurka.service.ports.engine import Engine
from gurka.service.ports.ports import Ports

# What decoding and folding raise when stored events make no sense.
UNREADABLE = (ValueError, TypeError, LookupError, ArithmeticError, RecursionError)

_PAGE = 500  # holding a long log's rows all at once would keep the garbage collector busy


def find_match(ports: Ports, prefix: str) -> str:
    """The id of the one match that starts with `prefix`."""
    if prefix in ports.cache:
        return prefix
    typed = prefix.strip().lower()
    found = list(islice(ports.index.ids(typed), 4)) if typed.isascii() and typed.isalnum() else []
    if not found:
        hint = "`gurka list` shows them."
        raise NotFound(f"There is no match {quoted(prefix)}. {hint}", "unknown_match")
    if len(found) > 1:
        some = ", ".join(match_id[: max(8, len(typed) + 4)] for match_id in found)
        raise BadInput(f"Several matches start with '{typed}': {some}.", "ambiguous_match")
    return found[0]


def load(ports: Ports, match_id: str) -> Loaded:
    """The match as it is stored now. Only events newer than the cached state are read."""
    known = ports.cache.get(match_id)
    state, moves = (known.state, known.moves) if known else (NO_MATCH, {})
    while True:
        head, rows = ports.repository.load(match_id, state.version, _PAGE)
        if known and head == known.head:
            return known
        try:
            if not isinstance(head.hash, bytes) or not isinstance(head.secret, bytes):
                raise ValueError("the head is not whole")
            events = decode_all(rows)
            setup = state.setup if state.version else events[0]
            if not isinstance(setup, Setup) or len(rows) != min(
                head.version - state.version, _PAGE
            ):
                raise ValueError("events are missing")
            state = fold(events, handlers_for(rules_if_any(ports, setup)), state)
        except UNREADABLE as error:
            raise damaged(match_id) from error
        moves.update({row[3]: event for row, event in zip(rows, events, strict=True) if row[3]})
        if state.version == head.version:
            return remember(ports, Loaded(match_id, head, state, moves))


def remember(ports: Ports, loaded: Loaded) -> Loaded:
    ports.cache.pop(loaded.id, None)
    ports.cache[loaded.id] = loaded
    if len(ports.cache) > ports.cache_size:
        del ports.cache[next(iter(ports.cache))]
    return loaded


def rules_if_any(engine: Engine, setup: Setup) -> RuleSet | None:
    """A match can be read without its rules."""
    try:
        return engine.games.rules(setup.rules)
    except (MissingRules, BadRules):
        return None


def handlers_for(rules: RuleSet | None) -> Handlers:
    return rule_handlers(rules) if rules else RECORDED


def damaged(match_id: str) -> DamagedMatch:
    short = match_id[:8]
    return DamagedMatch(
        f"Match {short} is damaged, or from a newer release. `gurka audit {short}` shows where."
    )
