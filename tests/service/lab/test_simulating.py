import pytest

import gurka
from gurka.persistence.stores.sql_repository import SqlRepository
from tests.support.sweeps import sweep

BOTS = ["bot:highest", "bot:random", "bot:random"]


def log_of(club):
    return club.sql("SELECT type, data FROM events ORDER BY match_key, version")


@sweep
def test_a_seed_gives_the_same_matches_on_any_number_of_cores(club, tmp_path):
    run = club.simulate(BOTS, 200, seed=9)
    with gurka.open(tmp_path / "other.db") as other:
        assert other.simulate(BOTS, 200, seed=9, jobs=2) == run
        assert log_of(other) == log_of(club)
        assert not {m.id for m in other.matches()} & {m.id for m in club.matches()}
    assert run.events == len(log_of(club))
    wins = club.sql("SELECT count(*) AS n FROM match_results WHERE place = 1 GROUP BY seat")
    assert run.wins == tuple(row["n"] for row in wins)
    assert run.points[0] < 0.6 * min(run.points[1:])


def test_batches_already_committed_survive_a_failure(club, monkeypatch):
    append, stored = SqlRepository.append, []

    def flaky(repository, *commits):
        if len(stored) > 1:
            raise KeyboardInterrupt
        append(repository, *commits)
        stored.extend(commit.match_id for commit in commits)

    monkeypatch.setattr(SqlRepository, "append", flaky)
    with pytest.raises(KeyboardInterrupt):
        club.simulate(BOTS, 500)
    assert {match.id for match in club.matches()} == set(stored)
    assert all(club.audit(match).ok for match in stored)


def test_a_long_listing_has_every_match_once(club, services):
    club.simulate(BOTS[:2], 1100, options={"rounds": 1, "hand_size": 2})
    listed = [match.id for match in club.matches()]
    assert sorted(listed) == list(services.matches.index.ids())
    assert len(listed) == 1100


def test_the_highest_bot_plays_its_highest_legal_card(club):
    match = club.new(BOTS, seed=3)
    steps = [s for s in club.replay(match.id) if s.move and s.events[0].data["seat"] == 0]
    values = match.deck.values
    assert steps
    for step in steps:
        assert values[step.events[0].data["card"].rank] == max(values[c.rank] for c in step.options)
