"""Looking at a match, and at the list of them."""

from collections.abc import Iterator, Sequence

from gurka.domain.rules.assembly import rule_book
from gurka.domain.state.origin import Origin
from gurka.domain.state.status import Status
from gurka.events.views.redact import view_of
from gurka.events.views.sheet import sheet_row
from gurka.events.views.sheet_row import SheetRow
from gurka.events.views.view import View
from gurka.service.data.match_filter import MatchFilter
from gurka.service.data.match_summary import MatchSummary
from gurka.service.loading import load, rules_if_any
from gurka.service.names import player_named, players_of, seat_of
from gurka.service.ports.ports import Ports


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
    ports: Ports,
    *,
    player: str | None = None,
    game: str | None = None,
    statuses: Sequence[Status] = (),
    origins: Sequence[Origin] = (),
    waiting: bool = False,
    limit: int | None = None,
) -> Iterator[MatchSummary]:
    player_id = None if player is None else player_named(ports.roster, player).id
    wanted = MatchFilter(game_key(ports, game), player_id, tuple(statuses), tuple(origins), waiting)
    return ports.index.summaries(wanted, limit)


def game_key(ports: Ports, game: str | None) -> str | None:
    """The key to filter by. It may be that of stored matches whose game file is long gone."""
    if game is None or (game.isprintable() and any(ports.index.summaries(MatchFilter(game), 1))):
        return game
    return ports.games.find(game).key
