"""Statistics."""

from collections.abc import Sequence

from gurka.domain.state.origin import Origin
from gurka.service.data.match_filter import MatchFilter
from gurka.service.data.standing import Standing
from gurka.service.names import player_named
from gurka.service.ports.ports import Ports
from gurka.service.viewing import game_key

PEOPLES_ORIGINS = (Origin.PLAYED, Origin.REPORTED, Origin.IMPORTED)


def standings(
    ports: Ports,
    *,
    player: str | None = None,
    game: str | None = None,
    origins: Sequence[Origin] = (),
    bots: bool = False,
) -> list[Standing]:
    """By game, then most wins. Simulated matches count only when their origin is asked for."""
    who = None if player is None else player_named(ports.roster, player)
    chosen = tuple(origins or PEOPLES_ORIGINS)
    wanted = MatchFilter(game_key(ports, game), who.id if who else None, origins=chosen)
    rows = ports.statistics.standings(wanted, bots or Origin.SIMULATED in chosen)
    mine = (row for row in rows if who is None or row.player == who.name)
    return sorted(mine, key=lambda row: (row.game, -row.wins, row.average_place, row.player))
