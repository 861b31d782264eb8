import json

import pytest

import gurka
from tests.support.playing import ENGINE, dump, play_on, scored
from tests.support.sweeps import swept

GAMES = [game.key for game in ENGINE.games.dealt()]
FOUR = ["Ann", "Bo", "bot:highest", "Åsa"]


@pytest.fixture
def other(tmp_path):
    return ("--db", tmp_path / "other.db")


@pytest.mark.parametrize("game", swept(GAMES, ["cucumber", "agurk", "hearts"]))
def test_export_then_import_gives_the_same_replay_audit_and_statistics(
    run, club, sheet, other, game
):
    short = {"oh-hell": {"hand_sizes": [2, 1]}, "hearts": {"limit": 20}, "spades": {"target": 20}}
    match = play_on(
        club, club.new(FOUR, game=game, options=short.get(game), seed=1, tags=["a"]).id
    ).id
    exported = run("export", match).out
    assert run("import", sheet(exported), *other, "--json").json[0]["id"] == match
    for command in (
        ("replay", match),
        ("audit", match),
        ("stats", "--bots"),
        ("list", "--tag", "a"),
    ):
        assert run(*command, "--json").json == run(*command, "--json", *other).json
    assert run("export", *other).out == exported


@pytest.mark.parametrize("game", swept(GAMES, ["cucumber", "agurk", "hearts"]))
def test_an_exported_score_sheet_imports_to_the_same_result(run, club, sheet, other, game):
    club.simulate(["bot:random", "bot:highest"] * 2, 2, game=game, seed=1)
    run("import", sheet(run("export", "--csv").out), *other)
    ours, theirs = (
        [(m["scores"], m["places"]) for m in run("list", "--json", *db).json] for db in ((), other)
    )
    assert ours == theirs


def test_corrections_and_their_reasons_travel(run, club, sheet, other):
    match = scored(club, [0, 1, 22])
    run("correct", match, "--player", "Ann", "Di", "--reason", "Ann was ill", "--yes")
    run("import", sheet(run("export").out), *other)
    assert run("audit", match, "--json").json == run("audit", match, "--json", *other).json


def test_an_unfinished_match_has_no_live_card_and_imports_read_only(run, club, sheet, other):
    match = play_on(club, club.new(["Ann", "Bo"], seed=1).id, moves=13).id
    heading, *events = map(json.loads, run("export", match).out.splitlines())
    assert (heading["secret"], events[-1]["type"]) == (None, "round_scored")
    run("import", sheet(run("export", match).out), *other)
    assert run("audit", match, "--json", *other).json["ok"]
    assert "read-only" in run("abandon", match, *other, code=1).err
    play_on(club, match)
    assert run("import", sheet(run("export").out), *other, "--json").json[0]["action"] == "extended"
    assert run("audit", match, "--json").json == run("audit", match, "--json", *other).json


@pytest.mark.parametrize("real_cards", [False, True])
def test_with_everything_a_match_goes_on_elsewhere(run, club, sheet, other, real_cards):
    match = scored(club, "2 3 4") if real_cards else club.new(["Ann", "Bo"]).id
    run("import", sheet(run("export", match).out), *other)
    run("import", sheet(run("export", match, "--everything").out), *other)
    with gurka.open(other[1]) as there:
        there.report(match, points=[0, 0, 22]) if real_cards else play_on(there, match)
        assert (there.view(match).status, there.audit(match).ok) == ("finished", True)


def test_a_repeat_adds_nothing_and_another_chain_is_refused(run, club, sheet, other, db):
    match = scored(club, "2 3 4")
    file = sheet(run("export", "--everything").out)
    run("import", file, *other)
    before = dump(other[1])
    assert run("import", file, *other, "--json").json[0]["action"] == "known"
    assert dump(other[1]) == before
    run("score", match, "2 2 2")
    run("score", match, "3 3 3", *other)
    assert "another chain" in run("import", sheet(run("export").out), *other, code=1).err


def test_a_known_name_under_another_id_is_the_same_player(run, club, sheet, other):
    scored(club, [0, 1, 22])
    run("score", "--seat", "ANN", "--seat", "Bo", *other, typed="points 0 22\n")
    run("import", sheet(run("export").out), *other)
    assert run("stats", "--player", "Ann", "--json", *other).json[0]["wins"] == 2


def test_check_verifies_an_export_against_a_receipt_with_no_database(run, club, sheet, tmp_path):
    match = scored(club, "2 3 4", "5 5 6")
    text, receipt = run("export").out, club.audit(match).receipts[1]
    nowhere = ("--db", tmp_path / "none.db")
    assert "Names: Ann, Bo and Cy" in run("check", sheet(text), "--receipt", receipt, *nowhere).out
    assert (
        "differs from the receipt"
        in run("check", sheet(text), "--receipt", "6:" + "0" * 16, code=1).out
    )
    assert (
        "Line 6" in run("check", sheet(text.replace('["2","3","4"]', '["2","3","5"]')), code=1).out
    )
    assert "cut off" in run("check", sheet("".join(text.splitlines(True)[:-1])), code=1).out
    assert not nowhere[1].exists()


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: b"\xef\xbb\xbf\n" + text.encode(),
        lambda text: "".join(json.dumps(json.loads(x)) + "\n\n" for x in text.splitlines()),
        lambda text: "".join(json.dumps(json.loads(x), indent=1) + "\n" for x in text.splitlines()),
    ],
)
def test_an_export_survives_other_programs(run, club, sheet, saved):
    scored(club, "2 3 4", seats=("Åsa", "Bo", "Cy"))
    (found,) = run("check", sheet(saved(run("export").out)), "--json").json
    assert (found["players"], found["scores"]) == (["Åsa", "Bo", "Cy"], [0, 1, 2])


def test_a_formula_as_a_name_stays_text_and_comes_back(run, club, sheet, other):
    scored(club, [0, 22], seats=("=1+1", "@Bo"))
    text = run("export", "--csv").out
    assert text.splitlines()[0].endswith(",'=1+1,'@Bo")
    assert run("import", sheet(text), *other, "--json").json[0]["players"] == ["=1+1", "@Bo"]


def test_a_deal_record_is_an_unrated_match_of_one_round(run, club, sheet):
    moves = [{"seat": 0, "play": "KH"}, {"seat": 1, "play": "9C"}]
    deal = {"game": "cucumber", "options": {"hand_size": 2}, "hands": [["KH", "5H"], ["9C", "JC"]]}
    file = sheet(
        "\n".join(
            json.dumps(deal | {"moves": moves} | more) for more in ({}, {"players": ["A", "B"]})
        )
    )
    found = run("import", file, "--json").json
    assert [(m["status"], m["scores"]) for m in found] == [("finished", [0, 6])] * 2
    assert [(row.player, row.rating) for row in club.stats()] == [("A", None), ("B", None)]
    assert [m["action"] for m in run("import", file, "--json").json] == ["known"] * 2
    run("audit")
