import pytest

from tests.support.playing import dump, scored


def told(run, *words):
    return [(c["author"], c["kind"], c["what"]) for c in run("changes", *words, "--json").json]


def test_each_change_says_who_and_when(run, club, monkeypatch):
    match = scored(club, tags=["cup"])
    run("players", "add", "Eve")
    run("players", "rename", "Ann", "Anna", "--by", "ann")
    run("players", "merge", "Eve", "Bo")
    run("tag", match, "final", "2026", "--by", "Cy")
    run("tag", match, "cup", "--remove")
    assert told(run) == [
        ("Anna", "renamed", "renamed Ann to Anna"),
        ("Me", "merged", "merged Eve into Bo"),
        ("Cy", "tagged", f"tagged match {match[:8]} '2026' and 'final'"),
        ("Me", "tagged", f"took 'cup' off match {match[:8]}"),
    ]
    assert told(run, match) == told(run)[2:]
    times = [change.at for change in club.changes()]
    assert sorted([next(club.matches()).entered_at, *times])[1:] == times
    assert [player["name"] for player in run("players", "--json").json] == ["Anna", "Bo", "Cy"]


def test_what_is_refused_or_changes_nothing_leaves_no_record(run, club):
    match = scored(club, tags=["cup"])
    run("players", "rename", "Ann", "Bo", code=1)
    run("players", "merge", "Ann", "Bo", code=1)
    run("players", "rename", "ann", "Ann")
    run("tag", match, "CUP")
    assert told(run) == []


def test_forgetting_erases_every_name_that_they_have_had(run, club, db):
    match = scored(club, seats=("Zuleika", "Bo"), tags=["Zuleika cup"])
    run("players", "rename", "Bo", "Bob", "--by", "Zuzanna")
    run("players", "add", "Zuzu")
    run("players", "rename", "Zuzu", "Zuza")
    run("players", "merge", "Zuza", "Zuleika")
    run("players", "rename", "Zuleika", "Zuzanna")
    run("tag", match, "Zuzu cup", "Zuzanna's night")
    pseudonym = run("players", "forget", "Zuzanna", "--by", "Zuzanna", "--json").json["name"]
    assert "zu" not in "".join(dump(db)).lower()
    assert run("tag", match, "--json").json == [f"{pseudonym}'s night", f"{pseudonym} cup"]
    assert told(run)[0] == (pseudonym, "renamed", "renamed Bo to Bob")
    run("audit")


@pytest.mark.parametrize("other", ["Ann", "Ann Marie"])
def test_forgetting_leaves_another_players_name_alone(run, club, other):
    scored(club)
    run("players", "rename", "Ann", "Anna")
    run("players", "rename", "Bo", other)
    receipt = club.receipt()
    pseudonym = run("players", "forget", "Anna", "--json").json["name"]
    assert [what for _, _, what in told(run)][:2] == [
        f"renamed {pseudonym}",
        f"renamed Bo to {other}",
    ]
    assert club.audit_book(against=receipt).ok
