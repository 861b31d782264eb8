import pytest


@pytest.fixture
def ids(club):
    tables = (["Ann", "Bo"], ["Bo", "Ann"], ["Bo", "Cy"])
    return [club.keep_score(seats, game="points").id for seats in tables]


def listed(run, *filters):
    return [match["id"] for match in run("list", "--json", *filters).json][::-1]


def test_list_takes_the_archives_filters(run, ids):
    run("void", "last", "--reason", "twice")
    assert listed(run, "--player", "Bo", "--seat", 0, "--no-void") == [ids[1]]
    assert listed(run, "--player", "Bo", "--opponent", "Cy", "--void") == [ids[2]]
    assert "whole number" in run("list", "--seats", "two", code=2).err


def test_all_that_a_search_finds_is_changed_only_after_a_yes(run, ids):
    tagging = ("tag", "all", "{cup}", "--player", "Ann")
    assert "This would tag 2 matches '{cup}'." in run(*tagging, code=1).err
    assert run(*tagging, "--preview", "--json").json["changed"] == ids[1::-1]
    assert run("tag", ids[0], "--json").json == []
    assert run(*tagging, "--yes").out == "Tagged 2 matches '{cup}'.\n"
    run("void", "all", "--tag", "{cup}", "--reason", "practice", "--yes")
    assert listed(run, "--void") == ids[:2]
    assert "1 match needed no change" in run("void", *ids, "--undo").out
    assert listed(run, "--void") == []


def test_a_match_that_is_left_out_is_named_and_the_rest_change(run, ids):
    run("tag", ids[0], *range(20))
    said = run("tag", f"{ids[0][:8]},last", "cup", code=1).out
    assert f"Left out {ids[0][:8]}: A match can have at most 20 tags." in said
    assert listed(run, "--tag", "cup") == [ids[2]]


def test_a_slip_changes_nothing(run, ids):
    run("void", ids[0], "zzzz", "--reason", "x", code=1)
    run("void", ids[0], "--player", "Ann", "--reason", "x", code=2)
    run("void", "all", "--player", "", "--reason", "x", "--yes", code=1)
    assert listed(run, "--void") == []
