"""A large record book, and the scan of its log that queries are compared with."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random

from msgspec.structs import replace

from gurka.domain.state.origin import Origin
from gurka.events.log.actors import OPERATOR
from gurka.events.log.codec import decode
from gurka.events.types.match_started import MatchStarted
from gurka.events.types.seat_taken import SeatTaken
from gurka.service.lab.batch import Batch
from gurka.service.lab.simulating import play_batch
from gurka.service.matches.starting import seated, table_setup
from gurka.service.matches.store.commits import empty_match, prepare
from gurka.service.services import Services

# The least that a leaderboard needs from the log, done inside SQLite: nothing is folded or rated.
SCAN = """
SELECT json_extract(s.data, '$.player'), count(*),
       sum(json_extract(e.data, '$.places[' || json_extract(s.data, '$.seat') || ']') = 1)
FROM events e JOIN events s ON s.match_key = e.match_key AND s.type = 'seat_taken'
WHERE e.type = 'match_ended' GROUP BY 1"""
PEOPLE = [f"Player {number}" for number in range(40)]
FIRST_DAY, SEASONS = date(2016, 1, 1), 10


def fill(services: Services, events: int, games: Sequence[str] = ("cucumber",)) -> int:
    """Seat other people at 200 played matches, over and over, each time with a new id and chain.

    They are spread over ten years, and tagged with theirs.
    """
    engine, rng, stored = services.engine, Random(1), 0
    played = [
        commit
        for game in games
        for commit in play_batch(
            engine,
            Batch(
                table_setup(engine, game, {}, 4, Origin.PLAYED),
                ("greedy",) * 4,
                1,
                range(200 // len(games)),
            ),
        )
    ]
    rng.shuffle(played)
    stories = [
        [(decode(r.type, r.schema_version, r.data), r.actor, None) for r in commit.records]
        for commit in played
    ]
    while stored < events:
        with services.matches.store.transaction():
            for commit, entries in zip(played, stories, strict=True):
                day = FIRST_DAY + timedelta(SEASONS * 365 * stored // events)
                started, actor, _ = entries[0]
                assert isinstance(started, MatchStarted)
                entries[0] = (replace(started, played_on=str(day)), actor, None)
                people = seated(services.matches, rng.sample(PEOPLE, 4))
                entries[1:5] = [(SeatTaken(who.seat, who.player), OPERATOR, None) for who in people]
                empty = empty_match(engine, commit.secret)
                services.matches.store.append(prepare(engine, empty, entries)[1])
                services.matches.notes.set_tags(empty.id, [str(day.year)])
                if (stored := stored + len(entries)) >= events:
                    break
    return stored
