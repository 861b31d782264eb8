from typing import Annotated

import typer

from gurka.cli.flags import As, GameName, Hints, Options, Seats, Seed, Tags, option_pairs
from gurka.cli.injection import with_matches
from gurka.cli.keyboard import is_terminal, read_line, unread
from gurka.cli.me import chosen_name, my_name
from gurka.cli.output import say
from gurka.cli.sitting import sit
from gurka.domain.errors.not_found import NotFound
from gurka.domain.state.origin import Origin
from gurka.domain.state.status import Status
from gurka.domain.state.terms import Terms
from gurka.domain.wording import listed
from gurka.service.matches import viewing
from gurka.service.matches.local_play import check_playable
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import find_match
from gurka.service.matches.selection import Selection
from gurka.service.matches.starting import DEFAULT_BOT, default_game, start_match, usual_seats
from gurka.service.players.names import is_bot, labels, seat_of
from gurka.service.ports.match_summary import MatchSummary


@with_matches
def play(
    matches: Matches,
    match: Annotated[str | None, typer.Argument(help="A match to go on with.")] = None,
    as_: As = None,
    game: GameName = None,
    option: Options = None,
    seat: Seats = None,
    seed: Seed = None,
    tag: Tags = None,
    hints: Hints = False,
    new: Annotated[bool, typer.Option("--new", help="Do not offer to resume a match.")] = False,
) -> None:
    """Play against bots, or with friends at one keyboard.

    Every move is saved as it is made. Your name is --as, GURKA_PLAYER or your login name.

    \b
      gurka play
      gurka play --game cucumber-subsets --option limit=10
      gurka play --seat Ann --seat Bo --seat bot:random
    """
    setting_up = new or game or option or seat or tag or hints or seed is not None
    if match is not None:
        if setting_up:
            raise typer.BadParameter("a match that has begun keeps its game, options and seats.")
        match_id = find_match(matches, match)
        check_playable(matches, match_id)
    elif (
        not setting_up
        and (unfinished := _unfinished(matches, as_ or chosen_name()))
        and _wants_to_resume(unfinished)
    ):
        match_id = unfinished.id
    else:
        game, options = game or default_game(matches.engine), option_pairs(option)
        seats = seat or [as_ or my_name()]
        if len(seats) == 1:
            seats += [DEFAULT_BOT] * (usual_seats(matches.engine, game, options) - 1)
        if as_ is not None:
            seat_of(seats, as_)  # before anything is stored
        match_id = start_match(
            matches, game, options, seats, seed, tag or (), Terms(hints=True) if hints else None
        )
    players = viewing.view(matches, match_id).players
    people = [number for number, name in enumerate(players) if name and not is_bot(name)]
    sit(matches, match_id, people if as_ is None else [viewing.find_seat(matches, match_id, as_)])


def _unfinished(matches: Matches, name: str | None) -> MatchSummary | None:
    """The newest one of that player, or of anyone who uses this database."""
    try:
        asked = Selection(
            players=(name,) if name else (), statuses=(Status.PLAYING,), origins=(Origin.PLAYED,)
        )
        found = viewing.list_matches(matches, asked, 20)
    except NotFound:
        return None
    return next((match for match in found if match.to_act), None)


def _wants_to_resume(match: MatchSummary) -> bool:
    scores = zip(labels(match.players), match.scores, strict=True)
    standing = listed(f"{name} {score}" for name, score in scores)
    say(f"Match {match.id[:8]} of {match.game} is in round {match.rounds + 1}: {standing}.")
    while True:
        answer = read_line("Resume it? [Y/n] ")
        if answer is None or answer.lower() in ("q", "quit", "exit"):
            raise typer.Exit
        if answer.lower() in ("", "y", "yes", "n", "no"):
            return not answer.lower().startswith("n")
        if not is_terminal():  # a script of moves is not answering this question
            unread(answer)
            return False
        say("Type y to resume it, n for a new match, or quit.")
