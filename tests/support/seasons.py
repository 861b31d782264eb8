"""Results for a league."""

from gurka.domain.state.terms import Terms
from gurka.service.players.names import player_named
from gurka.service.scorepads.scorekeeping import call_match, start_scoring


def result(club, points, day="2026-01-02", tags=(), partners=(), private_to=None):
    """A finished match in which the most points win. With `partners` it is between two teams."""
    matches, game = club._matches, "whist" if partners else "points"
    terms = private_to and Terms(player_named(matches.roster, private_to).id, private=True)
    match = start_scoring(matches, game, {}, [*points, *partners], day, tags, terms)
    club.report(match, points=list(points.values()))
    call_match(matches, match)
    return match


def points_of(rows):
    return {row.player: row.points for row in rows}
