"""After any mix of evenings, views and insights equal a rebuild, and a working from the log."""

import shutil
from contextlib import closing
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gurka
from gurka.club import Club
from gurka.service.audit.book import audit_book
from gurka.service.insights.measures import MEASURES
from gurka.service.insights.split import Split
from gurka.service.maintenance.rebuilding import rebuild
from gurka.wiring import open_services
from tests.persistence.test_upgrade import AS_FORMAT_1
from tests.service.insights import from_the_log
from tests.support.evenings import KINDS, hold_evening, slow_engine
from tests.support.playing import tamper
from tests.support.sweeps import sweep

VIEWS = ["rounds", "moves", "bids", "passes", "score_lines"]
LINES = [
    f"{what}:{kind}" for what in ("line", "points") for kind in ("bags", "exact-bid", "lowest")
]
QUESTIONS = [
    (measure, by)
    for measure in (*MEASURES, *LINES)
    for by in Split
    if not (measure in ("wins", "place", "total") and by in ("trump", "bid"))
]
# Only the rules know which cards were forced.
FORCED = """SELECT h.id, f.round, f.number FROM play_facts f JOIN heads h ON h.key = f.match_key
    WHERE f.forced = 1"""


def rows_of(club, view):
    return sorted((tuple(row.values()) for row in club.sql(f"SELECT * FROM {view}")), key=repr)


def check_club(target, kinds, rng, questions):
    with closing(open_services(target, slow_engine(rng))) as services:
        club = Club(services)
        for kind in ["pad", *kinds]:
            hold_evening(services, club, kind, rng)
        matches = from_the_log.read_matches(club)
        views, forced = from_the_log.views(matches), {tuple(r.values()) for r in club.sql(FORCED)}
        for view in VIEWS:
            assert rows_of(club, view) == sorted(views[view], key=repr), view
        people = sorted({name for match in matches for name in match.who.values()})
        asked = [
            (*question, rng.choice([None, rng.choice(people or [None])])) for question in questions
        ]
        answers = [club.insights(measure, by=by, player=name) for measure, by, name in asked]
        for question, rows in zip(asked, answers, strict=True):
            right = from_the_log.insight(matches, *question, forced)
            assert {(row.game, row.group): row.samples for row in rows} == {
                key: found[0] for key, found in right.items()
            }, question
            for row in rows:
                assert row.value == pytest.approx(right[row.game, row.group][1], abs=1e-9), question
                assert row.low is None or row.low - 1e-9 <= row.value <= row.high + 1e-9
        before = [rows_of(club, view) for view in (*VIEWS, "ratings")]
        assert rebuild(services.stats, services.projector) == []
        assert [rows_of(club, view) for view in (*VIEWS, "ratings")] == before
        for (measure, by, name), rows in zip(asked, answers, strict=True):
            again = club.insights(measure, by=by, player=name)
            assert {(r.game, r.group): r.value for r in again} == pytest.approx(
                {(r.game, r.group): r.value for r in rows}, abs=1e-9
            )
        assert audit_book(services.stats).faults == ()
        return before


@sweep
@given(st.lists(st.sampled_from(KINDS), min_size=3, max_size=8), st.integers(0, 10**6))
@settings(max_examples=15)
def test_any_evenings(tmp_path_factory, empty_database, kinds, seed):
    db, rng = shutil.copy(empty_database, tmp_path_factory.mktemp("club") / "a.db"), Random(seed)
    check_club(db, kinds, rng, rng.sample(QUESTIONS, 40))


def test_every_kind_of_evening_and_the_upgrade_that_fills_its_views(db):
    rng = Random(1)
    views = check_club(
        db, KINDS[::-1], rng, [rng.choice(QUESTIONS[n : n + 5]) for n in range(0, 174, 5)]
    )
    assert all(views)
    tamper(db, *AS_FORMAT_1)
    with gurka.open(db) as club:
        assert [rows_of(club, view) for view in (*VIEWS, "ratings")] == views


@sweep
@pytest.mark.parametrize("database", ["db", "pg"])
def test_every_question(database, request):
    check_club(request.getfixturevalue(database), KINDS * 2, Random(2), QUESTIONS)
