"""What every repository promises."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec.structs import replace

from gurka.domain.errors.not_found import NotFound
from gurka.domain.errors.version_conflict import VersionConflict
from gurka.events.checkpoints.checkpoint import Checkpoint
from gurka.events.log.commit import Commit
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.events.projection.facts import Facts
from gurka.persistence.stores.memory_repository import MemoryRepository
from gurka.persistence.stores.sql_repository import SqlRepository
from gurka.wiring import open_database


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def repository(request):
    if request.param == "memory":
        yield MemoryRepository()
        return
    target = request.getfixturevalue("db" if request.param == "sqlite" else "pg")
    with closing(open_database(str(target))[0]) as database:
        yield SqlRepository(database)


def commit(match, after, count=1, data='{"å": "♥"}'):
    versions = range(after + 1, after + count + 1)
    records = (Record(v, "kind", 1, 2**52, -1, b"id" * 8, data, bytes([v]) * 32) for v in versions)
    return Commit(match, after, bytes([after]) * 32, tuple(records), b"secret", (0,), Facts())


def test_records_come_back_exactly_and_in_order(repository):
    first, second = commit("a", 0, 2), commit("a", 2)
    repository.append(first)
    repository.append(second)
    head, records = repository.whole("a")
    assert head == Head(3, bytes([3]) * 32, b"secret")
    assert list(records) == [*first.records, *second.records]


def test_a_read_can_start_after_a_version_and_stop_early(repository):
    repository.append(commit("a", 0, 2, "old"), commit("a", 2, 3, "new"))
    assert [record.version for record in repository.records("a", 3)] == [4, 5]
    assert repository.head("a").version == 5
    assert list(repository.briefs("a", 1, 3)) == [
        ("kind", 1, "old", b"id" * 8),
        ("kind", 1, "new", b"id" * 8),
    ]
    assert list(repository.briefs("a", 5, 9)) == []
    assert [len(repository.records("a", 1, 4, types)) for types in (["kind", "x"], ["x"])] == [3, 0]


def test_matches_are_kept_apart(repository):
    repository.append(commit("a", 0, 2), commit("b", 0, 1))
    assert [len(repository.records(match)) for match in "ab"] == [2, 1]


def test_an_unknown_match_is_not_found(repository):
    with pytest.raises(NotFound):
        repository.head("a")


@pytest.mark.parametrize("expected", [0, 1, 3])
def test_a_commit_for_another_version_stores_nothing(repository, expected):
    repository.append(commit("a", 0, 2))
    with pytest.raises(VersionConflict):
        repository.append(commit("a", expected))
    assert repository.head("a").version == 2


def test_commits_are_stored_all_or_none(repository):
    with pytest.raises(VersionConflict):
        repository.append(commit("a", 0), commit("b", 7))
    with pytest.raises(NotFound):
        repository.head("a")


def test_of_racing_commits_exactly_one_is_stored(repository):
    repository.append(commit("a", 0))

    def attempt(number):
        try:
            repository.append(commit("a", 1, data=str(number)))
        except VersionConflict:
            return None
        return str(number)

    with ThreadPoolExecutor(8) as pool:
        winners = [won for won in pool.map(attempt, range(8)) if won]
    assert [record.data for record in repository.records("a", 1)] == winners
    assert len(winners) == 1


def test_only_a_copy_without_a_secret_can_be_given_one(repository):
    repository.append(replace(commit("a", 0), secret=b""), commit("b", 0))
    for match in "ab":
        repository.unlock(match, b"new")
    assert [repository.head(match).secret for match in "ab"] == [b"new", b"secret"]


def test_a_commit_that_builds_on_another_hash_stores_nothing(repository):
    repository.append(commit("a", 0, 2))
    with pytest.raises(VersionConflict):
        repository.append(replace(commit("a", 2), expected_hash=b"x" * 32))
    assert repository.head("a").version == 2


def test_a_move_is_found_by_its_id_early_and_late_in_its_own_match(repository):
    records = [Record(v, "kind", 1, 0, 0, b"%16d" % v, str(v), bytes(32)) for v in range(1, 601)]
    repository.append(replace(commit("a", 0), records=tuple(records)), commit("b", 0))
    wanted = [(match, b"%16d" % v) for match in "ab" for v in (1, 512, 513, 600, 601)]
    found = repository.moves(wanted)
    assert {key: row[2] for key, row in found.items()} == {
        ("a", b"%16d" % v): str(v) for v in (1, 512, 513, 600)
    }


def test_checkpoints_are_found_by_version_and_by_round(repository):
    saved = tuple(Checkpoint(2 * number, number, "{}", b"digest") for number in (1, 2, 3))
    repository.append(replace(commit("a", 0, 7), checkpoints=saved), commit("b", 0, 7))
    assert repository.checkpoint("a", 5) == (saved[1], bytes([4]) * 32)
    assert repository.checkpoint_before("a", 2) == (saved[0], bytes([2]) * 32)
    assert repository.checkpoint("a", 1) is repository.checkpoint("b", 7) is None
    assert list(repository.checkpoints("a")) == list(saved)
