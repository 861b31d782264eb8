import os
import re
import select
import subprocess

import pytest

from tests.support.playing import GURKA

EVERY_RANK = "A\nK\nQ\nJ\n10\n9\n8\n7\n6\n5\n4\n3\n2\n" * 100
PREDICTABLE = ["--seat", "Me", *["--seat", "bot:highest"] * 3, "--seed", 1]


def test_a_piped_match_is_played_to_its_end(run, club):
    out = run("play", "--seed", 1, typed=EVERY_RANK).out
    [match] = club.matches()
    assert (match.status, match.players) == ("finished", ("Me", *["bot:normal"] * 3))
    assert out.count("\nTotal ") == match.rounds
    assert "The match is over" in out
    assert "\x1b" not in out


def test_it_shows_what_a_player_needs_and_explains_a_refusal(run):
    out = run("play", *PREDICTABLE, typed="2\n4\nrules\nquit\n").out
    assert "Trick 1: Me 2♣, Bot 1 J♣, Bot 2 A♥, Bot 3 5♥. Bot 2 takes it." in out
    assert "Trick 2: Bot 2 10♦, Bot 3 K♣   To beat: K♣" in out
    assert "Your hand: [2♦]  4♣  6♦  9♦  [K♦]" in out
    assert "Play a K or higher, or your lowest card, the 2." in out
    assert "The match ends when a total is over 21" in out


@pytest.mark.parametrize(("answer", "matches"), [("y\n", 1), ("\n", 1), ("", 1), ("n\n", 2)])
def test_it_offers_to_resume(run, club, answer, matches):
    run("play", *PREDICTABLE, typed="2\n")
    out = run("play", typed=answer).out
    assert "Resume it?" in out
    assert ("[2♦]  4♣  6♦  9♦  [K♦]" in out) == (answer in ("y\n", "\n"))
    assert len(list(club.matches())) == matches


def test_one_seat_of_a_shared_match_stops_at_the_others_turn(run, club):
    match = club.new(["Ann", "Bo"], seed=1).id
    out = run("play", match, "--as", "Ann", typed="K\n2\n").out
    assert "Waiting for Bo." in out
    assert club.view(match).trick == ("KD",)


def test_a_terminal_that_is_not_utf8_gets_letters():
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    command = [*GURKA, "play", "--seed", "1", "--as", "Åsa"]
    done = subprocess.run(
        command, input=b"\xff\n" + EVERY_RANK.encode(), env=ascii_only, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert "[2C]  [2D]" in done.stdout.decode("ascii")


def on_a_terminal(arguments, answers, **environment):
    """All that a real terminal receives, typing each answer at a prompt."""
    ours, theirs = pytest.importorskip("pty").openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    env = os.environ | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | environment
    seen = b""
    with subprocess.Popen([*GURKA, *arguments], env=env, **streams) as process:
        try:
            for answer in answers:
                start = len(seen)
                while not re.search(rb"(> |Enter\. )$", seen[start:]):
                    assert select.select([ours], [], [], 60)[0], seen
                    seen += os.read(ours, 65536)
                os.write(ours, answer.encode() + b"\n")
            assert process.wait(60) == 0
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    return seen.decode()


def test_at_one_keyboard_a_hand_is_wiped_before_the_next_player_looks():
    seats = ["play", "--seat", "Ann", "--seat", "Bo", "--seed", "1"]
    screens = on_a_terminal(seats, ["", "2c", "", "quit"]).split("\x1b[2J\x1b[3J")
    shows = [("K♦" in screen, "10♥" in screen, "Pass the" in screen) for screen in screens]
    handover, anns, bos = (False, False, True), (True, False, False), (False, True, False)
    assert shows == [handover, anns, handover, bos]


def test_at_one_keyboard_a_spare_enter_does_not_uncover_the_next_hand():
    seats = ["play", "--seat", "Ann", "--seat", "Bo", "--seed", "1"]
    assert "10♥" not in on_a_terminal(seats, ["", "2c\n", "quit"])


def test_at_one_keyboard_the_up_arrow_does_not_bring_back_anothers_tries():
    seats = ["play", "--seat", "Ann", "--seat", "Bo", "--seed", "1"]
    out = on_a_terminal(seats, ["", "9d", "", "7d", "2s", "", "\x1b[A\x1b[A", "quit"])
    assert "7d" not in out.split("\x1b[3J")[-1]


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_can_be_turned_off(environment, coloured):
    out = on_a_terminal(["play", "--seed", "1"], ["quit"], **environment)
    assert bool(re.search(r"\x1b\[(\d;)?31m", out)) == coloured
