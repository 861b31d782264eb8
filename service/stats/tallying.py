"""Running figures and ratings. They depend on the order of matches, so they are a fold too."""

from collections import defaultdict
from itertools import chain, islice

from msgspec.structs import replace

from gurka.domain.errors.store_error import StoreError
from gurka.service.matches.selecting import counting
from gurka.service.players.names import bot_kind
from gurka.service.ports.match_filter import MatchFilter
from gurka.service.stats.finished import Finished
from gurka.service.stats.placing import Placing
from gurka.service.stats.rating import Skill, rate
from gurka.service.stats.stats import Stats
from gurka.service.stats.tally import Tally
from gurka.service.stats.tally_cache import Owner

EVERYTHING = counting(MatchFilter())
CANNOT_WRITE = ("read_only", "locked", "disk_full")
_MATCHES_A_TRANSACTION = 500  # so that a long catching up does not keep players waiting
_NEW = Tally()


def tally(running: dict[Owner, Tally], match: Finished, bots: bool) -> list[tuple[Owner, Tally]]:
    """Count a match in `running`, and return the tallies that it changed."""
    named = [seat for seat in match.seats if seat.person]
    people = [seat for seat in named if not bot_kind(seat.person or "")]
    counted = named if bots else people
    rated = match.rated and len(counted) == len(match.seats)
    skills = _rate(running, match) if rated else {}
    for seat in counted:
        owner = (match.game, seat.person or "")
        running[owner] = _after(running.get(owner, _NEW), seat, skills.get(seat.person))
    return [(o, running[o]) for o in dict.fromkeys((match.game, s.person or "") for s in counted)]


def refresh_tallies(stats: Stats, wanted: MatchFilter, bots: bool) -> bool:
    """Bring the cache up to date. False if it cannot answer this question, or be written."""
    if bots or replace(wanted, game=None) != EVERYTHING or stats.tallies.is_obsolete():
        return False
    try:
        while stats.tallies.is_stale():
            _catch_up(stats)
    except StoreError as error:
        if error.code not in CANNOT_WRITE:
            raise
        return False
    return True


def _catch_up(stats: Stats) -> None:
    with stats.matches.store.transaction():
        if (start := stats.tallies.rewind()) is None:
            return
        running = stats.tallies.current()
        finished = stats.statistics.finished(replace(EVERYTHING, since=start))
        rows = [
            (owner, match.sort_key, figures)
            for match in islice(finished, _MATCHES_A_TRANSACTION)
            for owner, figures in tally(running, match, bots=False)
        ]
        stats.tallies.extend(rows, next((match.sort_key for match in finished), None))


def _after(was: Tally, seat: Placing, skill: Skill | None) -> Tally:
    won = seat.place == 1
    streak = max(was.streak, 0) + 1 if won else min(was.streak, 0) - 1 if seat.lost else 0
    return Tally(
        was.matches + 1,
        was.wins + won,
        was.losses + seat.lost,
        was.places + seat.place,
        was.rounds + seat.rounds,
        was.points + (seat.total if seat.rounds else 0),
        was.tricks + (seat.tricks or 0),
        streak,
        max(was.best_streak, streak),
        max(was.worst_streak, -streak),
        was.rated + (skill is not None),
        *(skill or (was.mu, was.sigma)),
    )


def _rate(running: dict[Owner, Tally], match: Finished) -> dict[str | None, Skill]:
    """Each person's new skill and uncertainty. A bot in several seats gets their mean."""
    sides = defaultdict[int, list[Placing]](list)
    # Whoever sat out every round showed no skill. If only the result is known, nobody has rounds.
    for seat in [seat for seat in match.seats if seat.rounds] or match.seats:
        sides[seat.side].append(seat)
    if len(sides) < 2:
        return {}
    before = ((running.get((match.game, s.person or ""), _NEW) for s in v) for v in sides.values())
    teams = [[(was.mu, was.sigma) for was in side] for side in before]
    after = rate(teams, [seats[0].place for seats in sides.values()])
    found = defaultdict(list)
    for seat, skill in zip(chain(*sides.values()), chain(*after), strict=True):
        found[seat.person].append(skill)
    return {
        person: (sum(mu for mu, _ in own) / len(own), sum(sigma for _, sigma in own) / len(own))
        for person, own in found.items()
    }
