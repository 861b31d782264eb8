"""Files of rules and bots that hang, and say when they do."""

HANGS = {"busy": "while True: pass", "asleep": "time.sleep(3600)"}
_COMMON = """
import os, time, gurka
from pathlib import Path

HERE = Path(__file__).parent

def hang(name):
    if (HERE / name).exists():
        (HERE / f"hung-{{os.getpid()}}-{{time.monotonic_ns()}}").touch()
        {how}
    return True
"""
_BOT = """
def choose(view, rng):
    hang("bot")
    return view.ask.options[0]
"""
_GAME = """
def stubborn(table, seat, card):
    return hang("playing")

class Starts(gurka.LeadRule):
    def describe(self):
        return "The first seat starts."

    def starter(self, match, chance):
        hang("dealing")
        return 0

game = gurka.GameBuilder("stuck", seats=2, hand_size=3).playing_rule(stubborn).rule(Starts)
"""


def hanging_bot(folder, how):
    """It hangs from the start."""
    (folder / "bot").touch()
    (path := folder / "hangs.py").write_text(_COMMON.format(how=HANGS[how]) + _BOT)
    return str(path)


def hanging_game(folder, how):
    """The game `stuck`. A file called `playing` or `dealing` beside it makes that rule hang."""
    (path := folder / "stuck.py").write_text(_COMMON.format(how=HANGS[how]) + _GAME)
    return str(path)


def hung(folder):
    """The process of each call that has hung."""
    return [int(path.name.split("-")[1]) for path in folder.glob("hung-*")]
