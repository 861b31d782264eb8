"""What the terminal says of a pad's entries and corrections."""

from tests.support.playing import scored

FOUR = ("Ann", "Bo", "Cy", "Di")
FIX = ("--reason", "a slip", "--yes")


def rows(out):
    return [line.split() for line in out.splitlines()]


def test_a_teams_tricks_are_told_as_the_teams(run, club):
    match = scored(club, seats=FOUR, game="whist")
    run("score", match, typed="tricks 9 4\ntricks 4 3 3 3\nend\n")
    replay = run("replay", match).out
    assert "Reported: Ann & Cy took 9, Bo & Di took 4" in replay
    assert "Reported: Ann took 4, Bo took 3, Cy took 3, Di took 3" in replay
    told = run("correct", match, "--round", 1, "--tricks", "8 5", *FIX).out
    assert "Round 1 is Ann & Cy took 8, Bo & Di took 5; it was Ann & Cy took 9" in told
    assert "2 rounds. Longest" in " ".join(run("stats", "player", "Ann").out.split())
