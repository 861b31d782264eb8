import signal
from typing import Annotated

import typer

from gurka.cli.flags import GameName, Jobs, Json, Options, Seats, Seed, option_pairs
from gurka.cli.injection import with_services
from gurka.cli.output import print_json, print_table, progress_bar, say, warn
from gurka.domain.wording import counted
from gurka.service.lab import simulating
from gurka.service.matches.selecting import PEOPLES_ORIGINS
from gurka.service.matches.selection import Selection
from gurka.service.matches.starting import default_game, usual_seats
from gurka.service.matches.viewing import count_matches, list_matches
from gurka.service.services import Services
from gurka.workers import cores

_BIG_RUN = 1000


@with_services
def simulate(
    services: Services,
    game: GameName = None,
    option: Options = None,
    seat: Seats = None,
    matches: Annotated[int, typer.Option(min=1, help="How many to play.")] = 100,
    seed: Seed = None,
    jobs: Jobs = None,
    json: Json = False,
) -> None:
    """Let bots play many matches, and store them.

    The same seed gives the same matches, on any number of cores.

    \b
      gurka simulate --seat bot:highest --seat bot:random --matches 1000 --seed 1 --db lab.db
    """
    game, options = game or default_game(services.engine), option_pairs(option)
    seats = seat or ["bot:random"] * usual_seats(services.engine, game, options)
    has_people = any(list_matches(services.matches, Selection(origins=PEOPLES_ORIGINS), 1))
    if matches >= _BIG_RUN and (has_people or services.is_default):
        warn("A run this big is best kept apart from your own matches: consider --db lab.db.")
    before = count_matches(services.matches)
    usual = signal.signal(signal.SIGINT, _interrupt_once)
    try:
        with progress_bar("Simulating", matches) as advance:
            jobs = jobs or cores()
            run = simulating.simulate(
                services.matches, game, options, seats, matches, seed, jobs, advance
            )
    except KeyboardInterrupt:
        stored = count_matches(services.matches) - before
        warn(f"Stopped, with {counted(stored, 'match', 'matches')} stored.")
        raise typer.Exit(130) from None
    signal.signal(signal.SIGINT, usual)
    if json:
        return print_json(run)
    played = f"{counted(run.matches, 'match', 'matches')} of {run.game}"
    say(f"Stored {played} ({counted(run.rounds, 'round')}), from seed {run.seed}.")
    rows = [
        [number, bot, wins, f"{wins / run.matches:.1%}", f"{points / run.rounds:.2f}"]
        for number, (bot, wins, points) in enumerate(
            zip(run.seats, run.wins, run.points, strict=True)
        )
    ]
    print_table(["Seat", "Bot", "Wins", "Share", "Points a round"], rows, "rlrrr")


def _interrupt_once(*_: object) -> None:
    """A second Ctrl-C would break into the workers' shutdown, and leave it hanging."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt
