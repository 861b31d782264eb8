"""Bids, tricks, latecomers and doubts, as they are typed."""

import re

import pytest

from gurka.cli import keyboard, pad_rounds, score_pad
from gurka.cli.commands import score
from gurka.events.reported.results import result_report
from gurka.service.scorepads.scorekeeping import enter
from tests.support.playing import scored

FOUR = ("Ann", "Bo", "Cy", "Di")
FIX = ("--reason", "a slip", "--yes")


@pytest.fixture
def at_terminal(monkeypatch, run):
    """Run a command as if a person were typing these lines."""

    def at_terminal(*arguments, lines, code=0):
        waiting = list(lines)

        def typed(prompt):
            print(prompt)
            if not waiting:
                raise EOFError
            return line() if callable(line := waiting.pop(0)) else line

        monkeypatch.setattr("builtins.input", typed)
        for module in (keyboard, pad_rounds, score_pad, score):
            monkeypatch.setattr(module, "is_terminal", lambda: True)
        return run(*arguments, code=code)

    return at_terminal


@pytest.mark.parametrize(
    "typed",
    [
        "3/6 nil/0 2/5 2/2",
        "3 / 6, 0/0, 2/5, 2/2",
        "bids 3 nil 2 2 tricks 6 0 5 2",
        "Tricks: 6 0 5 2, bid 3 0 2 2",
        "bids 3 0 2 2\n6 0 5 2",
        "bids 9 9 9 9\nundo\nbids 3 0 2 2\nscore\ntook 6 0 5 2",
    ],
)
def test_bids_and_tricks_can_be_typed_in_several_ways(run, club, typed):
    match = scored(club, seats=FOUR, game="spades")
    shown = run("score", match, typed=typed + "\n")
    assert (club.view(match).scores[:2], shown.err) == ((56, 120), "")
    assert re.search(r"Bags +6 +0", shown.out)


def test_a_scripts_numbers_are_points_unless_it_says_tricks(run, club):
    match = scored(club, seats=FOUR, game="spades")
    run("score", match, "--cells", "tricks", typed="3 0 2 2\n6 0 5 2\n")
    shown = run("score", match, typed="50 44\n")
    assert club.view(match).scores[:2] == (106, 164)
    assert "Bags" not in shown.out.rpartition("Total")[2] + run("show", match).out


def test_a_person_is_asked_for_bids_and_then_tricks(at_terminal, club):
    match = scored(club, game="oh-hell", options={"hand_sizes": [3, 2]})
    lines = ["1 0", "1 0 1", "1 1 0", "n", "1 1 1", "0 2 1"]
    shown = at_terminal("score", match, lines=lines)
    assert club.view(match).scores == (11, 1, 11)
    assert "Round 1 (3 tricks), taken: Ann, Bo, Cy>" in shown.out
    assert "Round 1 of Oh Hell has 3 tricks, not 2." in shown.out
    assert "The bids for round 2 are not saved" in shown.err


def test_a_pad_that_is_kept_in_points_goes_on_in_points(at_terminal, club):
    match = scored(club, [50, 44], seats=FOUR, game="spades")
    at_terminal("score", match, lines=["50 44"])
    assert club.view(match).scores[:2] == (100, 88)


def test_bids_are_not_carried_past_somebody_elses_round(at_terminal, club):
    match = scored(club, game="oh-hell")

    def meanwhile():
        club.report(match, bids=[1, 1, 1], tricks=[8, 1, 1])
        return ""

    shown = at_terminal("score", match, lines=["1 1 1", meanwhile, "8 1 1"])
    assert (club.view(match).round, "Somebody has changed the match" in shown.out) == (1, True)


def test_one_entry_needs_its_tricks_with_its_bids(run, club):
    match = scored(club, game="oh-hell")
    assert "Give the tricks with the bids" in run("score", match, "bids 1 1 1", code=1).err


@pytest.mark.parametrize(("answer", "rounds"), [("", 0), ("n", 0), ("y", 1)])
def test_a_person_is_asked_before_a_doubtful_round_is_kept(at_terminal, club, answer, rounds):
    match = scored(club, seats=FOUR, game="hearts")
    shown = at_terminal("score", match, lines=["1 2 3 4", answer])
    assert "A round of Hearts totals 26 or 78, not 10.\nKeep it anyway?" in shown.out
    assert club.view(match).round == rounds


def test_a_script_is_warned_and_goes_through(run, club):
    match = scored(club, seats=FOUR, game="hearts")
    shown = run("score", match, typed="1 2 3 4\n5 8 13 0\n")
    assert (
        shown.err == "Round 1 is saved, but doubtful. A round of Hearts totals 26 or 78, not 10.\n"
    )
    assert club.view(match).round == 2
    assert (
        "26 or 78, not 27" in run("correct", match, "--round", 2, "--points", "6 8 13 0", *FIX).err
    )


def test_a_day_in_the_future_is_asked_about(run, at_terminal, club):
    table = ("score", "--seat", "Ann", "--seat", "Bo", "--date", "2162-01-01")
    assert "2162-01-01 is in the future" in run(*table).err
    at_terminal(*table, lines=["n"], code=1)
    (match,) = club.matches()
    assert "in the future" in run("correct", match.id, "--date", "2163-01-01", *FIX).err


def test_a_dash_sits_out_and_a_player_joins(run, club):
    match = scored(club, game="points:Yatzy")
    shown = run("score", match, typed="10 - -3\njoin Di\n\N{EN DASH} 1 2 3\n").out
    assert re.search(r"1 +10 +- +-3 +-\n2 +- +1 +2 +3\nTotal +10 +1 +-1 +3", shown)


def test_tricks_can_be_corrected_without_their_bids(run, club):
    match = scored(club, seats=FOUR, game="spades")
    club.report(match, bids=[3, 0, 2, 2], tricks=[6, 0, 5, 2])
    run("correct", match, "--round", 1, "--tricks", "5 0 5 3", *FIX)
    assert club.view(match).scores[:2] == (55, 121)


def test_places_alone_are_shown_and_corrected_without_totals(run, club, services):
    match = enter(services.matches, scored(club), lambda _: [result_report(places=(2, 1, 3))]).id
    run("correct", match, "--places", "1 2 3", *FIX)
    assert "Ann place 1, Bo place 2, Cy place 3" in run("list").out
    assert "Total" not in run("show", match).out + run("replay", match).out


def test_the_listing_says_which_games_can_be_dealt(run):
    assert [page["key"] for page in run("games", "--json").json if not page["dealt"]] == ["points"]
    assert "trick" not in run("games", "--game", "points").out


def test_a_terminal_asks_before_points_lose_the_bags(at_terminal, club):
    match = scored(club, seats=FOUR, game="spades")
    assert "a round's bags" in at_terminal("score", match, lines=["points 56 120", "n"]).out
    assert club.view(match).round == 0
