from contextlib import closing
from inspect import signature

import pytest
from msgspec.structs import replace

from gurka.club import Club
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.errors.store_error import StoreError
from gurka.service.archive import bulk
from gurka.service.archive.filter_specs import FILTERS, read_filters
from gurka.service.archive.searching import cursor_at, search_archive
from gurka.service.matches.selection import Selection
from gurka.service.scorepads.correcting import correct
from gurka.service.scorepads.correction import Correction
from gurka.service.scorepads.scorekeeping import call_match
from gurka.wiring import open_services
from tests import ROOT
from tests.support.sweeps import sweep


@pytest.fixture(params=["sqlite", pytest.param("pg", marks=sweep)])
def book(request, services):
    if request.param == "sqlite":
        yield services
    else:
        with closing(open_services(request.getfixturevalue("pg"))) as opened:
            yield opened


def played(book, seats, points, game="points", day=None):
    club = Club(book)
    match = club.keep_score(seats.split(), game=game, date=day).id
    if points:
        club.report(match, points=points)
        call_match(book.matches, match)
    return match


def test_each_filter_finds_its_matches(book):
    ids = {
        "a": played(book, "Ann Bo Cy Di", [2, 1], "whist"),
        "b": played(book, "Bo Cy Ann Di", [1, 2], "whist"),
        "c": played(book, "Ann Bo", [1, 1]),
        "d": played(book, "Cy Ann Bo", [3, 2, 1]),
        "e": played(book, "Ann Bo", None),
        "f": played(book, "Ann Cy", [1, 0]),
        "g": played(book, "Bo Ann Cy", [1, None, 2]),
    }
    (club := Club(book)).void(ids["f"], "twice", by="Ann")
    for filters, wanted in [
        ({}, "abcdefg"),
        ({"opponent": "Bo"}, "acdeg"),
        ({"opponent": ["Bo", "Cy"]}, "dg"),
        ({"partner": "Bo"}, "b"),
        ({"partner": "Ann"}, ""),
        ({"seat": 0}, "acef"),
        ({"seats": 3}, "dg"),
        ({"place": 1}, "acf"),
        ({"place": 1, "counted": True}, "ac"),
        ({"lost": True}, "bdg"),
        ({"lost": False}, "acf"),
        ({"void": True}, "f"),
        ({"void": False, "status": "playing"}, "e"),
        ({"opponent": "Bo", "result": "ahead"}, "ad"),
        ({"opponent": "Bo", "result": "level"}, "c"),
        ({"opponent": "Bo", "result": "behind"}, "g"),
        ({"with_rounds": True}, "abcdf"),
        ({"rated": "people"}, "abcd"),
        ({"game": "points", "streak": "current"}, "dg"),
        ({"game": "points", "streak": "best"}, "c"),
    ]:
        asked = read_filters({"player": "Ann", **filters}.items())
        for found in (
            club.matches(player="Ann", **filters),
            search_archive(book.matches, asked).matches,
        ):
            assert {match.id for match in found} == {ids[key] for key in wanted}, filters


@pytest.mark.parametrize("asked", [Selection(), Selection(players=("Cy",))], ids=["all", "few"])
def test_pages_have_each_match_once_in_either_direction(book, asked):
    for n in range(11):
        played(book, "Ann Cy" if n % 2 else "Ann Bo", None, day=f"2025-0{n * 5 % 3 + 1}-01")
    everything = list(Club(book).matches(player=asked.players))
    for place, edge, way in (({}, -1, "before"), ({"oldest": True}, 0, "after")):
        seen = []
        while (page := search_archive(book.matches, asked, size=3, **place)).matches:
            assert page.matches == everything[page.newer : len(everything) - page.older]
            seen, place = seen + page.matches, {way: cursor_at(page.matches[edge])}
        assert sorted(match.id for match in seen) == sorted(match.id for match in everything)


def test_a_page_stays_put_when_matches_are_added_or_redated(services):
    ids = [played(services, "Ann Bo", None, day=f"2025-0{n}-01") for n in (4, 3, 2, 1)]
    cursor = cursor_at(search_archive(services.matches, Selection(), size=2).matches[-1])
    played(services, "Ann Bo", None)
    correct(services.matches, ids[1], Correction(day="2020-01-01"), "Ann", "the year")
    page = search_archive(services.matches, Selection(), before=cursor, size=2)
    assert [match.id for match in page.matches] == ids[2:]


@pytest.mark.parametrize(
    ("filters", "words"),
    [
        ({"place": 1}, "choose the player too"),
        ({"player": "Ann", "result": "ahead"}, "choose the opponent too"),
        ({"player": "Ann", "place": 0}, "from 1 to"),
        ({"counted": True, "void": True}, "only finished matches"),
        ({"player": "bot:wizard"}, "No bot called"),
        ({"tag": ""}, "No match has the tag"),
    ],
)
def test_a_search_that_means_nothing_is_refused(services, club, filters, words):
    played(services, "Ann Bo", None)
    with pytest.raises(GurkaError, match=words):
        club.matches(**filters)


def test_last_is_the_match_most_recently_played_in(book):
    club = Club(book)
    with pytest.raises(GurkaError, match="no match yet"):
        club.view("last")
    dealt = club.new(["Ann", "Bo", "Cy", "Di"], game="hearts").id
    old = played(book, "Ann Bo", None, day="2020-01-01")
    assert club.view("last").id == old
    club.move(dealt, "Ann", "pass " + " ".join(club.view(dealt, "Ann").hand[:3]))
    assert club.view("LAST").id == dealt
    club.report(old, points=[1, 2])
    club.void(dealt, "a slip", by="Ann")
    assert club.void("last", "a slip", by="Ann").changed == [old]
    assert club.void("last", undo=True, by="Ann").changed == [old]


def test_a_failing_database_leaves_an_account_and_a_repeat_finishes(services, club, monkeypatch):
    ids = [played(services, "Ann Bo", None) for _ in range(3)]

    def fails_second(matches, match_id, *rest, tag_match=bulk.tag_match):
        tag_match(matches, match_id, *rest)
        if match_id == ids[1]:
            raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(bulk, "tag_match", fails_second)
        account = club.tag(ids, "cup", by="Ann")
    assert (account.changed, [one.match for one in account.left_out]) == (ids[:1], ids[1:])
    assert club.tag(ids, "cup", by="Ann") == replace(
        account, changed=ids[1:], unchanged=ids[:1], left_out=[]
    )
    assert club.audit_book().ok


def test_every_filter_is_documented_and_an_argument_of_the_clubs():
    assert set(signature(Club.matches).parameters) == {"self", *FILTERS}
    page = (ROOT / "docs/archive.md").read_text("utf-8")
    assert [name for name in FILTERS if f"`{name}" not in page] == []
