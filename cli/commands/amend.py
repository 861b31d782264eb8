"""Changing the record of a match."""

from typing import Annotated

import typer
from msgspec.structs import replace

from gurka.cli.flags import By, Day, Json, Language, MatchId, Yes, at_most_one
from gurka.cli.injection import with_matches
from gurka.cli.keyboard import confirm
from gurka.cli.me import my_name
from gurka.cli.output import hint, print_json, say, warn
from gurka.cli.render.effect import print_effect
from gurka.service.matches import viewing
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import doubt_about_day, find_match
from gurka.service.matches.tagging import tag_match, tags_of
from gurka.service.players.names import clean_text
from gurka.service.scorepads import correcting
from gurka.service.scorepads.correction import Correction
from gurka.service.scorepads.scorekeeping import MAX_REASON, void_match
from gurka.service.scorepads.typed_reports import split_cells
from gurka.service.scorepads.written_round import WrittenRound


@with_matches
def correct(
    matches: Matches,
    match: MatchId,
    reason: Annotated[str, typer.Option(help="Why. It stays on the record.")],
    round_: Annotated[int | None, typer.Option("--round", help="The round that is wrong.")] = None,
    cards: Annotated[str | None, typer.Option(metavar='"6 6 J"', help="Its last cards.")] = None,
    points: Annotated[str | None, typer.Option(metavar='"0 0 5"', help="Or its points.")] = None,
    bids: Annotated[str | None, typer.Option(metavar='"3 0 2"', help="Its bids.")] = None,
    tricks: Annotated[str | None, typer.Option(metavar='"4 0 2"', help="Its tricks.")] = None,
    places: Annotated[
        str | None, typer.Option(metavar='"2 1 3"', help="The places, where no rounds are known.")
    ] = None,
    led: Annotated[str | None, typer.Option(metavar="NAME", help="Who led the last trick.")] = None,
    insert: Annotated[bool, typer.Option("--insert", help="It goes before that round.")] = False,
    drop: Annotated[bool, typer.Option("--drop", help="That round never happened.")] = False,
    player: Annotated[
        tuple[str, str] | None, typer.Option(metavar="WRONG RIGHT", help="Who really played.")
    ] = None,
    date: Day = None,
    stayed: Annotated[str | None, typer.Option(metavar="NAME", help="Who never left.")] = None,
    reopen: Annotated[bool, typer.Option("--reopen", help="The table had not stopped.")] = False,
    language: Language = "en",
    by: By = None,
    yes: Yes = False,
    json: Json = False,
) -> None:
    """Correct a match played with real cards. It shows the effect, and then asks.

    The original stays in the replay and the audit.

    \b
      gurka correct 3f2a --round 2 --cards "6 9 J" --reason "Bo had the nine"
      gurka correct 3f2a --round 4 --tricks "5 3 3 2" --reason "miscounted"
      gurka correct 3f2a --player Bo Bodil --date 2026-03-14 --reason "wrong evening"
    """
    at_most_one(cards=cards, points=points, drop=drop)
    match_id, written = find_match(matches, match), None
    typed = {"cards": cards, "points": points, "bids": bids, "tricks": tricks, "places": places}
    if cells := {kind: split_cells(text) for kind, text in typed.items() if text is not None}:
        written = replace(WrittenRound(leader=led, language=language), **cells)
    asked = Correction(
        round=round_,
        written=written,
        insert=insert,
        drop=drop,
        player=player,
        day=date,
        stayed=stayed,
        reopen=reopen,
    )
    clean_text(reason, "reason", MAX_REASON)
    effect = correcting.preview(matches, match_id, asked)
    print_json(effect) if json else print_effect(effect)
    for doubt in filter(
        None, (effect.doubt, effect.warning, doubt_about_day(matches.engine, date))
    ):
        warn(doubt)
    confirm("Make this correction?", yes)
    correcting.correct(matches, match_id, asked, by or my_name(), reason, effect.before.version)
    if not json:
        say("Corrected.")


@with_matches
def void(
    matches: Matches,
    match: MatchId,
    reason: Annotated[str | None, typer.Option(help="Why. It stays on the record.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Let it count again.")] = False,
    by: By = None,
    json: Json = False,
) -> None:
    """Take a match that was entered by mistake out of all statistics.

    \b
      gurka void 3f2a --reason "entered twice"
      gurka void 3f2a --undo
    """
    if reason is None and not undo:
        raise typer.BadParameter("say why, with --reason.")
    match_id = void_match(matches, find_match(matches, match), by or my_name(), reason, undo).id
    if json:
        return print_json(viewing.view(matches, match_id))
    back = f"is void. Bring it back with `gurka void {match_id[:8]} --undo`"
    hint(f"Match {match_id[:8]} {'counts again' if undo else back}.")


@with_matches
def tag(
    matches: Matches,
    match: MatchId,
    tags: Annotated[list[str] | None, typer.Argument(metavar="[TAG]...")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take these tags off.")] = False,
    by: By = None,
    json: Json = False,
) -> None:
    """Tag a match, with a season for example, or show its tags.

    \b
      gurka tag 3f2a "spring 2026"
    """
    match_id = find_match(matches, match)
    if tags:
        added, gone = ([], tags) if remove else (tags, [])
        tag_match(matches, match_id, added, gone, by or my_name())
    now = tags_of(matches, match_id)
    print_json(now) if json else say(f"Match {match_id[:8]}: {', '.join(now) or 'no tags'}")
