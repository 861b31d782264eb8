"""Writes a database for this folder. Run it once for each released format, and never again.

python -m tests.persistence.released.write tests/persistence/released/format-N.sqlite
"""

import sys
from pathlib import Path

import gurka
from tests.support.playing import ENGINE, play_on

with gurka.open(sys.argv[1]) as club:
    seats = ["Åsa", "Bo", "bot:highest", "bot:random"]
    play_on(club, club.new(seats, seed=1).id)
    club.abandon(play_on(club, club.new(seats, seed=2).id, moves=12).id)
    for game in ENGINE.games.dealt():
        play_on(club, club.new(seats, game=game.key, seed=3).id, moves=7)
    play_on(club, club.new(seats, seed=4).id, moves=13)
    # Long enough for checkpoints.
    play_on(club, club.new(seats, options={"limit": 1000, "rounds": 23}, seed=5).id, moves=213)
Path(f"{sys.argv[1]}.lock").unlink(missing_ok=True)
