"""Judging bots and games."""

from itertools import zip_longest
from typing import Annotated

import typer

from gurka.cli.flags import GameName, Jobs, Json, Options, Seats, option_pairs
from gurka.cli.injection import with_engine
from gurka.cli.output import can_show, print_json, print_table, progress_bar, warn
from gurka.domain.state.origin import Origin
from gurka.domain.wording import counted
from gurka.service.lab import arena as contests
from gurka.service.lab.arena import MAX_DEALS, deal_seeds, game_profile
from gurka.service.lab.estimate import Estimate
from gurka.service.matches.starting import DEFAULT_BOT, default_game, table_setup, usual_seats
from gurka.service.ports.engine import Engine
from gurka.workers import cores

Deals = Annotated[
    int, typer.Option("--matches", min=1, max=MAX_DEALS, help="How many, each on new deals.")
]
OwnOptions = Annotated[
    list[str] | None, typer.Option(metavar="KEY=VALUE", help="For that game only.")
]


@with_engine
def arena(
    engine: Engine,
    game: GameName = None,
    option: Options = None,
    seat: Seats = None,
    matches: Deals = 50,
    rounds: Annotated[
        int | None, typer.Option(min=1, help="Stop each match after this many.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the bots.")] = 1,
    jobs: Jobs = None,
    json: Json = False,
) -> None:
    """Set bots against each other. Each match is played once for every rotation of the seats.

    It stores nothing. ± is a 95% interval.

    \b
      gurka arena --seat bot:./mine.py --seat bot:greedy --matches 200
      gurka arena --game hearts --rounds 1
    """
    game, options = game or default_game(engine), option_pairs(option)
    seats = seat or [DEFAULT_BOT, *["bot:greedy"] * (usual_seats(engine, game, options) - 1)]
    setup = table_setup(engine, game, options, len(seats), Origin.SIMULATED)
    with progress_bar("Playing", matches) as advance:
        found = contests.arena(
            engine, setup, seats, deal_seeds(seed, matches), rounds, jobs or cores(), advance
        )
    if json:
        print_json({"game": setup.game, "matches": matches, "seed": seed, "bots": found})
    else:
        rows = [
            [
                c.bot,
                c.seats,
                _shown(c.wins, ".1%"),
                _shown(c.points),
                _shown(c.lead, "+.2f"),
                _shown(c.ratio),
                c.failures,
            ]
            for c in found
        ]
        headings = [
            "Bot",
            "Seats",
            "Wins",
            "Points a round",
            "Less others'",
            "Over others'",
            "Failures",
        ]
        print_table(headings, rows, "lrrrrrr")
    for contender in (c for c in found if c.failure):
        warn(f"{contender.bot} failed {counted(contender.failures, 'time')}. The first:")
        for line in (contender.failure or "").splitlines():
            warn(line)


@with_engine
def compare(
    engine: Engine,
    a: Annotated[str, typer.Argument(metavar="A", help="A key, or a .toml file.")],
    b: Annotated[str, typer.Argument(metavar="B")],
    option_a: OwnOptions = None,
    option_b: OwnOptions = None,
    players: Annotated[int | None, typer.Option(help="[default: four, or the nearest]")] = None,
    bot: Annotated[str, typer.Option(metavar="bot:KIND", help="Who plays.")] = "bot:greedy",
    matches: Deals = 200,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the bots.")] = 1,
    jobs: Jobs = None,
    json: Json = False,
) -> None:
    """How two games play: length, seat advantage, forced moves, and what skill is worth.

    It stores nothing. ± is a 95% interval.

    \b
      gurka games compare cucumber ./ours.toml
      gurka games compare cucumber cucumber --option-b must_beat=true
    """
    setups = [
        table_setup(
            engine, game, options, players or usual_seats(engine, game, options), Origin.SIMULATED
        )
        for game, options in ((a, option_pairs(option_a)), (b, option_pairs(option_b)))
    ]
    with progress_bar("Playing", 4 * matches) as advance:
        seeds = deal_seeds(seed, matches)
        both = [
            game_profile(engine, setup, bot, seeds, jobs or cores(), advance) for setup in setups
        ]
    if json:
        return print_json(both)
    rows: list[list[object]] = [
        ["Players", *(game.players for game in both)],
        ["Rounds a match", *(_shown(game.rounds, ".1f") for game in both)],
        ["Moves a match", *(_shown(game.moves, ".0f") for game in both)],
        ["Forced moves", *(_shown(game.forced, ".1%") for game in both)],
        ["A fair share of wins", *(f"{game.fair_share:.1%}" for game in both)],
    ]
    for seat, shares in enumerate(zip_longest(*(game.seat_wins for game in both))):
        rows.append([f"Wins from seat {seat}", *(_shown(share, ".1%") for share in shares)])
    rows.append(
        [f"Wins for {bot} among random bots", *(_shown(g.skilled_wins, ".1%") for g in both)]
    )
    names = [
        " ".join([g.game, *(own or ())]) for g, own in zip(both, (option_a, option_b), strict=True)
    ]
    print_table(["", *names], rows, "lrr")


def _shown(figure: Estimate | None, form: str = ".2f") -> str:
    if figure is None:
        return ""
    margin = "?" if figure.margin is None else format(figure.margin, form.lstrip("+"))
    return f"{figure.value:{form}} {'±' if can_show('±') else '+-'}{margin}"
