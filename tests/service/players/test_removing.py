import pytest

from tests.support.playing import dump, scored


@pytest.fixture
def match(run, club):
    """A wrong import's, which has been undone."""
    match = scored(club, [0, 9, 40], seats=("Table", "Ann", "Bo"))
    run("void", match, "--reason", "misread", "--by", "Ann")
    return match


def names(run, *flags):
    return [player["name"] for player in run("players", "--json", *flags).json]


def test_the_name_leaves_every_list_and_is_free(run, club, match):
    run("players", "add", "Table")
    receipt = club.receipt()
    shown = run("players", "remove", "table", "--json").json["name"]
    assert names(run) == ["Ann", "Bo"]
    assert club.view(match).players == next(club.matches()).players == (shown, "Ann", "Bo")
    assert club.sql("SELECT * FROM tokens") == []
    assert "Nobody called 'Table'" in run("stats", "player", "Table", code=1).err
    scored(club, [0, 9, 40], seats=("Table", "Ann", "Bo"))
    assert len(list(club.matches(player="Table"))) == 1
    verdict = club.audit_book(against=receipt)
    assert verdict.ok
    assert verdict.since[0].endswith(f"Me removed Table, who is now shown as {shown}.")


def test_a_player_with_a_match_that_counts_stays(run, club, match):
    other = club.new(["Table", "Cy"]).id
    said = run("players", "remove", "Table", code=1).err
    assert f"Table plays in or hosts 1 match, such as {other[:8]}." in said
    assert "Table" in names(run)


def test_a_restored_match_brings_the_placeholder_back_to_be_renamed(run, club, match):
    shown = run("players", "remove", "Table", "--json").json["name"]
    run("void", match, "--undo", "--by", "Ann")
    assert names(run) == ["Ann", "Bo", shown]
    run("players", "rename", shown, "Cy")
    assert {row.player: row.wins for row in club.stats()} == {"Cy": 1, "Ann": 0, "Bo": 0}
    run("audit")


def test_an_export_does_not_bring_the_player_back(run, match, tmp_path):
    run("players", "remove", "Table")
    run("export", match, "--output", export := tmp_path / "void.jsonl")
    assert "Table" not in export.read_text()
    run("import", export, *(other := ("--db", tmp_path / "other.db")))
    assert names(run, *other) == ["Ann", "Bo"]
    run("audit", *other)


def test_a_removed_player_can_still_be_forgotten(run, club, db, match):
    receipt = club.receipt()
    run("players", "remove", "Table")
    run("players", "forget", "Table")
    assert "Table" not in "".join(dump(db))
    assert names(run) == ["Ann", "Bo"]
    assert club.audit_book(against=receipt).ok
