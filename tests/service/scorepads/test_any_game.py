"""The game without cards: sitting out, joining late, names, and a key that is somebody's own."""

import pytest

import gurka
from gurka import GurkaError
from gurka.service.matches.book_games import named_games
from gurka.service.matches.viewing import score_sheet
from gurka.service.scorepads.correcting import correct, undo_entry
from gurka.service.scorepads.correction import Correction
from gurka.service.scorepads.scorekeeping import call_match, leave_table, void_match
from gurka.service.scorepads.written_round import WrittenRound
from tests.support.playing import scored

OWN = 'extends = "cucumber"\n'


def rounds_played(club):
    return {row["player"]: row["rounds"] for row in club.sql("SELECT * FROM match_results")}


@pytest.mark.parametrize(("wins", "places"), [("highest", (2, 3, 1)), ("lowest", (2, 1, 3))])
def test_any_numbers_count_until_the_table_stops(club, services, wins, places):
    match = scored(
        club, [5, -8, 900], [None, 3, 1], ["1", "-", "0"], game="points", options={"wins": wins}
    )
    assert (club.view(match).status, club.view(match).standing) == ("playing", places)
    call_match(services.matches, match)
    assert (club.view(match).scores, club.view(match).places) == ((6, -5, 901), places)
    assert rounds_played(club) == {"Ann": 2, "Bo": 2, "Cy": 3}
    assert len(club.sql("SELECT * FROM round_results")) == 7
    assert [row.sat_out for row in club.score_sheet(match)] == [(), (0,), (1,)]
    assert club.audit(match).ok


def test_somebody_who_never_played_does_not_win_with_nothing(club, services):
    match = scored(club, [5, 8, None], game="points", options={"wins": "lowest"})
    assert call_match(services.matches, match).state.outcome.places == (1, 2, 3)


@pytest.mark.parametrize(
    ("game", "points", "words"),
    [
        ("points", [None] * 3, "not all can sit out"),
        ("cucumber", [0, None, 3], "Give points for each"),
    ],
)
def test_not_everyone_may_sit_out(club, game, points, words):
    with pytest.raises(GurkaError, match=words):
        scored(club, points, game=game)


def test_a_latecomer_has_sat_out_the_earlier_rounds(club, services, run):
    match = scored(club, [1, 2, 3], [1, 2, 3], game="points")
    leave_table(services.matches, match, "Bo")
    assert club.join(match, "Di").scores == (2, 4, 6, 0)
    club.report(match, points=[1, 1, 9])
    fix = Correction(round=1, written=WrittenRound(points=[0, 2, 3, "-"]))
    correct(services.matches, match, fix, "Ann", "a slip")
    call_match(services.matches, match)
    assert (club.view(match).scores, club.view(match).places) == ((2, 4, 7, 9), (3, 4, 2, 1))
    assert rounds_played(club) == {"Ann": 3, "Bo": 2, "Cy": 3, "Di": 1}
    assert [row.seats_in for row in club.score_sheet(match)] == [(0, 1, 2, 3)] * 2 + [(0, 2, 3)]
    assert club.audit(match).ok
    assert [len(step.view.players) for step in club.replay(match)][:3] == [3, 3, 4]
    assert "Di 9" in run("replay", match).out


def test_a_long_pad_is_read_in_part_after_a_join_and_a_correction(club, services, db):
    match = scored(club, *([n, None, 1] for n in range(270)), game="points")
    club.join(match, "Di")
    for _ in range(3):
        club.report(match, points=[0, 1, None, 5])
    fix = Correction(round=269, written=WrittenRound(points=[7, 7, 7, None]))
    correct(services.matches, match, fix, "Ann", "a slip")
    club.report(match, points=[0, 1, None, 5])
    with gurka.open(db) as again:
        assert again.view(match) == club.view(match)
        assert again.score_sheet(match) == list(again.audit(match).rounds)
    told = [row.entered.points for row in score_sheet(services.matches, match, 268, 271)]
    assert told == [(267, None, 1, None), (7, 7, 7, None), (269, None, 1, None), (0, 1, None, 5)]
    assert score_sheet(services.matches, match, 2, 2)[0].sat_out == (1, 3)
    call_match(services.matches, match)
    assert rounds_played(club) == {"Ann": 274, "Bo": 5, "Cy": 270, "Di": 4}


@pytest.mark.parametrize(
    ("game", "seats", "name", "words"),
    [
        ("cucumber", 3, "Di", "Nobody can join a match of Cucumber late"),
        ("points", 3, "p1", "P1 already has a seat"),
        ("points", 3, "bot:random", "cannot hold real cards"),
        ("points", 16, "Di", "The table is full"),
    ],
)
def test_who_cannot_join_is_told_why(club, services, game, seats, name, words):
    match = scored(club, seats=[f"P{n}" for n in range(seats)], game=game)
    with pytest.raises(GurkaError, match=words):
        club.join(match, name)
    assert services.matches.roster.find("Di") is None


def test_undo_after_a_join_does_not_take_the_round_before_it(club, services):
    view = club.join(scored(club, [1, 2, 3], game="points"), "Di")
    with pytest.raises(GurkaError, match="Di has just joined"):
        undo_entry(services.matches, view.id, "Ann", view.version)


@pytest.mark.parametrize("since", ["left Di", "left Bo", "end", "1 1 1 1", "1 1 1 -"])
def test_undo_goes_back_as_far_as_a_join_and_no_further(run, club, since):
    match = scored(club, [1, 2, 3], game="points")
    for entry in ("join Di", since, "undo"):
        run("score", match, entry)
    assert "Di has just joined" in run("score", match, "undo", code=1).err
    assert (club.view(match).scores, club.view(match).left) == ((1, 2, 3, 0), ())


@pytest.mark.parametrize("command", ["new", "play", "simulate", "arena", "games check"])
def test_it_cannot_be_dealt(run, command):
    game = ["points:Yatzy"] if " " in command else ["--game", "points:Yatzy"]
    assert "has no cards, so it cannot be dealt" in run(*command.split(), *game, code=1).err


def test_a_name_gives_a_leaderboard_and_remembers_who_wins(club, services):
    low = {"wins": "lowest"}
    for game, options in (
        ("points:Six  Nimmt", low),
        ("POINTS: six nimmt", {}),
        ("points:Yatzy", {}),
    ):
        call_match(services.matches, scored(club, [1, 2, 3], game=game, options=options))
    void_match(services.matches, scored(club, game="points:Ytazy"), "Ann", "a slip")
    named = [(game.key, game.title, game.options) for game in named_games(services.matches)]
    assert named == [
        ("points:six-nimmt", "Six Nimmt", low),
        ("points:yatzy", "Yatzy", {"wins": "highest"}),
    ]
    wins = {standing.player: standing.wins for standing in club.stats(game="points:SIX NIMMT")}
    assert wins == {"Ann": 2, "Bo": 0, "Cy": 0}
    given = club.keep_score(["Ann", "Bo"], game="points:six-nimmt", options={"wins": "highest"})
    assert (given.title, given.options) == ("Six Nimmt", {"wins": "highest"})


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("points:", "needs 1 to 40 characters"),
        ("points:" + "x" * 41, "needs 1 to 40 characters"),
        ("points:a\x1b[2J", "control character"),
        ("hearts:Friday", "Only a game without cards takes a name"),
        ("hearts:x/../own.toml", "There is no game"),
        ("pionts:Yatzy", "There is no game"),
    ],
)
def test_a_name_is_checked(services, game, words):
    with pytest.raises(GurkaError, match=words):
        services.engine.games.by_key(game)


def test_a_name_is_never_a_path(services):
    assert services.engine.games.by_key("points:a/b.toml").title == "a/b.toml"


@pytest.mark.parametrize("where", ["folder", "python"])
def test_somebodys_own_game_keeps_the_key(db, tmp_path, where):
    if where == "folder":
        (folder := tmp_path / "home/gurka/games").mkdir(parents=True)
        (folder / "points.toml").write_text(OWN)
    rules = [gurka.GameBuilder("points", extends="cucumber")] * (where == "python")
    with gurka.open(db, rules=rules) as club:
        assert club.new(["Ann", "Bo"], game="points").game == "points"
        keys = [club.keep_score(["Ann", "Bo"], game=g).game for g in ("gurka.points", "points:Uno")]
        assert keys == ["gurka.points", "points:uno"]


@pytest.mark.parametrize("own_first", [True, False])
def test_two_games_of_one_key_never_share_statistics(club, sheet, own_first):
    own = str(sheet(OWN, "points.toml"))
    games = [own, "points"] if own_first else ["points", own]
    keys = [club.keep_score(["Ann", "Bo"], game=game).game for game in games * 2]
    assert keys == ["points", "gurka.points" if own_first else "own.points"] * 2
    own_key = keys[not own_first]
    assert club.simulate(["bot:random"] * 2, 1, game=own).game == own_key
    assert [match.game for match in club.matches(game=own)] == [own_key] * 3


def test_dropping_the_first_round_never_brings_a_leaver_back(club, services):
    match = scored(club, [1, 2, 3], game="points")
    leave_table(services.matches, match, 2)
    club.report(match, points=[4, 5])
    with pytest.raises(GurkaError, match="left after round 1"):
        correct(services.matches, match, Correction(round=1, drop=True), "Me", "twice")


@pytest.mark.parametrize(("points", "rated"), [([5, 8, 9], 1), ([5, None, None], 0)])
def test_somebody_who_never_played_is_not_rated(club, services, points, rated):
    match = club.join(scored(club, points, game="points"), "Di").id
    call_match(services.matches, match)
    found = {row.player: row.rated_matches for row in club.stats()}
    assert found == {"Ann": rated, "Bo": rated, "Cy": rated, "Di": 0}
    assert club.audit_book().ok
