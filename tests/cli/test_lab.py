import json

import pytest

from tests import ROOT
from tests.support.playing import dump, scored
from tests.support.sweeps import sweep

RAISES = "def choose(view, rng):\n    print('noise')\n    return 1 / 0\n"
EXAMPLE = ROOT / "examples/own_bot.py"


def test_the_arena_rotates_the_seats_and_repeats(run):
    words = ["arena", "--seat", "bot:greedy", "--seat", "bot:random", "--matches", 12, "--json"]
    one = run(*words, "--jobs", 1).json
    assert run(*words, "--jobs", 2).json == one
    greedy, other = one["bots"]
    assert greedy["lead"]["value"] + greedy["lead"]["margin"] < 0
    assert greedy["wins"]["value"] + other["wins"]["value"] == pytest.approx(1)
    assert greedy["ratio"]["value"] == pytest.approx(
        greedy["points"]["value"] / other["points"]["value"]
    )
    assert run("list", "--json").json == []


def test_equal_bots_come_out_exactly_level(run, sheet):
    same = "def choose(view, rng):\n    return view.ask.options[0]\n"
    seats = [word for name in ("a.py", "b.py") for word in ("--seat", f"bot:{sheet(same, name)}")]
    assert (
        run("arena", *seats, "--matches", 5, "--jobs", 2, "--json").json["bots"][0]["lead"]["value"]
        == 0
    )


def test_the_example_bot_beats_random(run):
    found = run(
        "arena", "--seat", f"bot:{EXAMPLE}", "--seat", "bot:random", "--jobs", 1, "--json"
    ).json["bots"][0]
    assert (found["bot"], found["failures"]) == ("bot:own_bot.py", 0)
    assert found["ratio"]["value"] < 1


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (RAISES, "line 3, in choose"),
        ("def choose(view, rng):\n    return {}\n", "not a legal move"),
    ],
)
def test_a_bot_that_fails_gets_a_legal_move_and_it_is_recorded(run, sheet, source, words):
    file = sheet(source, "mine.py")
    result = run(
        "arena",
        "--seat",
        f"bot:{file}",
        "--seat",
        "bot:random",
        "--matches",
        1,
        "--rounds",
        1,
        "--json",
    )
    assert result.json["bots"][0]["failures"] == 10
    assert words in result.err
    match = run("new", "--seat", f"bot:{file}", "--seat", "Ann", "--json").json["id"]
    assert run("replay", match, "--json").json[1]["events"][0]["by"] == "fallback"
    assert str(file.parent) not in run("export", match, "--everything").out
    card = run("show", match, "--as", "Ann", "--json").json["ask"]["options"][0]
    run("move", match, "--as", "Ann", card, "--rules", file)
    run("audit", match)


def test_a_stored_match_never_loads_its_bots_file(run, sheet, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sheet("def choose(view, rng):\n    return view.ask.options[0]\n", "mine.py")
    view = run("new", "--seat", "Ann", "--seat", "bot:./mine.py", "--json").json
    card = run("show", view["id"], "--as", "Ann", "--json").json["hand"][0]
    assert "--rules" in run("move", view["id"], "--as", "Ann", card, code=1).err


def test_a_bot_comes_from_an_entry_point(run, tmp_path, monkeypatch):
    (about := tmp_path / "pal-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: pal\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[gurka.bots]\npal = pal_bot:Pal\n")
    source = (
        "import gurka\nclass Pal(gurka.Bot):\n  def choose(s, view, rng): return view.hand[0]\n"
    )
    (tmp_path / "pal_bot.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    view = run("new", "--seat", "bot:pal", "--seat", "Ann", "--json").json
    assert view["trick"] == [
        run("replay", view["id"], "--open", "--json").json[0]["view"]["hands"][0][0]
    ]


def test_a_hint_is_recorded_and_is_off_between_people_unless_chosen(run):
    match = run("new", "--seat", "Ann", "--seat", "Bo", "--json").json["id"]
    assert "Hints are off" in run("hint", match, "--as", "Ann", code=1).err
    match = run("new", "--seat", "Ann", "--seat", "Bo", "--hints", "--json").json["id"]
    run("hint", match, "--as", "Bo", code=1)
    given = run("hint", match, "--as", "Ann", "--json").json
    run("move", match, "--as", "Ann", *given["choice"])
    assert "Ann takes a hint" in run("replay", match).out
    run("audit", match)
    assert "Hint: play" in run("play", "--new", typed="hint\nquit\n").out


def test_analysis_finds_a_blunder_and_only_in_finished_rounds(run, sheet, club):
    moves = [{"seat": seat, "play": card} for seat, card in ((0, "2C"), (1, "9D"))]
    record = {
        "game": "cucumber",
        "options": {"hand_size": 2},
        "hands": [["2C", "AC"], ["3D", "9D"]],
        "moves": moves,
    }
    match = run("import", sheet(json.dumps(record), "deal.jsonl"), "--json").json[0]["id"]
    blunder, sound = run("analyse", match, "--json").json
    assert (blunder["mistake"], blunder["options"][0]["choice"], blunder["move"]) == (
        True,
        ["AC"],
        1,
    )
    assert (sound["mistake"], sound["cost"]) == (False, 0)
    assert "chose 2♣, and A♣ was worth" in run("analyse", match).out
    assert "finished" in run("analyse", club.new(["Ann", "Bo"]).id, code=1).err


@sweep
def test_compare_tells_games_apart(run):
    words = [
        "games",
        "compare",
        "cucumber",
        "cucumber",
        "--option-b",
        "limit=5",
        "--matches",
        20,
        "--jobs",
        1,
    ]
    long, short = run(*words, "--json").json
    assert (
        short["rounds"]["value"] + short["rounds"]["margin"]
        < long["rounds"]["value"] - long["rounds"]["margin"]
    )
    assert long["moves"]["value"] == pytest.approx(20 * long["rounds"]["value"])
    assert sum(seat["value"] for seat in long["seat_wins"]) == pytest.approx(1)
    assert long["skilled_wins"]["value"] > long["fair_share"]
    assert 0.1 < long["forced"]["value"] < 0.6
    assert "Wins from seat 3" in run(*words).out


def test_the_same_cards_under_other_rules(run, club, db):
    match = club.new(["bot:highest"] * 4, seed=3).id
    before = dump(db)

    def under(game, *more):
        return run("audit", match, "--as-game", game, *more, "--json").json

    same = under("cucumber")
    assert (same["rounds"], same["diverges"], same["places"]) == (
        same["original"],
        None,
        list(club.view(match).places),
    )
    earliest = under("cucumber-earliest")
    assert "goes to another seat" in earliest["diverges"]["message"]
    tricks = [
        s.view.tricks[-1]
        for s in club.replay(match)
        if s.events[-1].version == earliest["diverges"]["version"]
    ]
    assert (
        sum(
            card.rank == tricks[0].cards[tricks[0].seats.index(tricks[0].taker)].rank
            for card in tricks[0].cards
        )
        > 1
    )
    short = under("cucumber", "--option", "limit=3")
    assert len(short["rounds"]) < len(same["rounds"])
    assert short["places"]
    assert under("swedish-gurka")["rounds"][0]["points"] != same["rounds"][0]["points"]
    assert "deck lacks" in run("audit", match, "--as-game", "briscola").out
    assert dump(db) == before
    pad = scored(club, "6 6 J")
    assert run("audit", pad, "--as-game", "agurk", "--json").json["rounds"][0]["points"] == [
        0,
        0,
        11,
    ]
