"""What reading a stored match takes, and what it may meet."""

from gurka.domain.errors.bad_rules import BadRules
from gurka.domain.errors.damaged_match import DamagedMatch
from gurka.domain.errors.missing_rules import MissingRules
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.setup import Setup
from gurka.events.fold import Handlers
from gurka.events.recorded_handlers import RECORDED
from gurka.events.rule_handlers import rule_handlers
from gurka.service.matches.matches import Matches
from gurka.service.matches.store.loaded import Loaded
from gurka.service.ports.engine import Engine

# What decoding and folding raise when stored events make no sense.
UNREADABLE = (ValueError, TypeError, LookupError, ArithmeticError, RecursionError)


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


def load_match(matches: Matches, match_id: str) -> Loaded:
    """With every hidden card and its secret, so never for showing."""
    return matches.store.load(match_id)
