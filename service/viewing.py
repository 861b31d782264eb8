"""Looking at a match, and at the list of them."""

from collections.abc import Iterator

from gurka.domain.rules.assembly import rule_book
from gurka.events.views.redact import view_of
from gurka.events.views.sheet import sheet_row
from gurka.events.views.sheet_row import SheetRow
from gurka.events.views.view import View
from gurka.service.data.match_summary import MatchSummary
from gurka.service.data.selection import Selection
from gurka.service.loading import load, rules_if_any
from gurka.service.names import players_of, seat_of
from gurka.service.ports.ports import Ports
from gurka.service.selecting import match_filter


def view(ports: Ports, match_id: str, seat: int | None = None, open_hands: bool = False) -> View:
    state = load(ports, match_id).state
    rules, players = rules_if_any(ports, state.setup), players_of(ports.roster, state)
    return view_of(match_id, state, rules, players, seat, open_hands)


def find_seat(ports: Ports, match_id: str, who: str | int) -> int:
    return seat_of(players_of(ports.roster, load(ports, match_id).state), who)


def score_sheet(ports: Ports, match_id: str) -> list[SheetRow]:
    state = load(ports, match_id).state
    return [sheet_row(state.setup, result) for result in state.results]


def table_rules(ports: Ports, match_id: str) -> list[str]:
    """The pinned rules in words."""
    return rule_book(ports.games.rules(load(ports, match_id).state.setup.rules))


def list_matches(
    ports: Ports, asked: Selection, limit: int | None = None
) -> Iterator[MatchSummary]:
    return ports.index.summaries(match_filter(ports, asked), limit)
