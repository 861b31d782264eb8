"""Tagging and voiding: one match, several, or all that a search finds."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated

import typer

from gurka.cli.flags import By, Json, Yes
from gurka.cli.injection import with_matches
from gurka.cli.keyboard import confirm
from gurka.cli.me import my_name
from gurka.cli.output import hint, print_json, progress_bar, say, warn
from gurka.cli.search_flags import Search
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.wording import counted, listed, quoted
from gurka.service.archive.bulk import Progress, found_ids, tag_matches, void_matches
from gurka.service.archive.bulk_account import BulkAccount
from gurka.service.archive.filter_specs import filters_in
from gurka.service.matches import viewing
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import find_match
from gurka.service.matches.selection import Selection
from gurka.service.matches.tagging import tag_match, tags_of
from gurka.service.scorepads.scorekeeping import void_match

Preview = Annotated[bool, typer.Option("--preview", help="Say what would change, and stop.")]
_ALL = "all"
_UNASKED = 10  # matches that are named one by one
_NAMED = 5  # ids in a line of the account


@with_matches
def void(
    matches: Matches,
    names: Annotated[
        list[str],
        typer.Argument(metavar="MATCH...", help="Ids, `last`, or `all` that the filters find."),
    ],
    asked: Search,
    reason: Annotated[str | None, typer.Option(help="Why. It stays on the record.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Let them count again.")] = False,
    by: By = None,
    preview: Preview = False,
    yes: Yes = False,
    json: Json = False,
) -> None:
    """Take matches that were entered by mistake out of all statistics.

    \b
      gurka void last --reason "entered twice"
      gurka void 3f2a 9c1b --undo
      gurka void all --tag practice --reason "only practice"
    """
    if reason is None and not undo and not preview:
        raise typer.BadParameter("say why, with --reason.")
    words, author = _words(names), by or my_name()
    ids = _chosen(matches, words, asked)
    if _is_many(words) or preview:
        change = partial(void_matches, matches, ids, reason, undo, author)
        doing = ("Restore {}", "Restored {}") if undo else ("Void {}", "Voided {}")
        return _change_many(change, len(ids), doing, preview, yes or _is_few(words), json)
    match_id = void_match(matches, ids[0], author, reason, undo).id
    if json:
        return print_json(viewing.view(matches, match_id))
    back = f"is void. Bring it back with `gurka void {match_id[:8]} --undo`"
    hint(f"Match {match_id[:8]} {'counts again' if undo else back}.")


@with_matches
def tag(
    matches: Matches,
    match: Annotated[
        str,
        typer.Argument(
            metavar="MATCH", help="Ids with commas between, `last`, or `all` that the filters find."
        ),
    ],
    asked: Search,
    tags: Annotated[list[str] | None, typer.Argument(metavar="[TAG]...")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take these tags off.")] = False,
    by: By = None,
    preview: Preview = False,
    yes: Yes = False,
    json: Json = False,
) -> None:
    """Tag matches, with a season for example, or show the tags of one.

    \b
      gurka tag last "spring 2026"
      gurka tag 3f2a,9c1b final
      gurka tag all "spring 2026" --since 2026-03 --until 2026-05
    """
    words, author = _words([match]), by or my_name()
    ids = _chosen(matches, words, asked)
    added, gone = ([], tags or []) if remove else (tags or [], [])
    _warn_of_ids(matches, added)
    if _is_many(words) or preview:
        change = partial(tag_matches, matches, ids, added, gone, author)
        what = listed(map(quoted, tags or ())).replace("{", "{{").replace("}", "}}")
        doing = (f"Tag {{}} {what}", f"Tagged {{}} {what}")
        if remove:
            doing = (f"Take {what} off {{}}", f"Took {what} off {{}}")
        return _change_many(change, len(ids), doing, preview, yes or _is_few(words), json)
    if tags:
        tag_match(matches, ids[0], added, gone, author)
    now = tags_of(matches, ids[0])
    print_json(now) if json else say(f"Match {ids[0][:8]}: {', '.join(now) or 'no tags'}")


def _words(names: Sequence[str]) -> list[str]:
    return " ".join(names).replace(",", " ").lower().split() or [""]


def _is_many(words: list[str]) -> bool:
    return len(words) > 1 or words == [_ALL]


def _is_few(words: list[str]) -> bool:
    return len(words) <= _UNASKED and words != [_ALL]


def _chosen(matches: Matches, words: list[str], asked: Selection) -> list[str]:
    if words == [_ALL]:
        return found_ids(matches, asked)
    if _ALL in words or filters_in(asked):
        raise typer.BadParameter("name the matches, or write `all` with filters, but not both.")
    return list(dict.fromkeys(find_match(matches, word) for word in words))


def _warn_of_ids(matches: Matches, tags: list[str]) -> None:
    for word in filter(re.compile("[0-9a-f]{8,}").fullmatch, tags):
        with suppress(GurkaError):
            find_match(matches, word)
            warn(f"{word} is taken as a tag. To tag several matches, put commas between their ids.")


def _change_many(
    change: Callable[[bool, Progress], BulkAccount],
    total: int,
    doing: tuple[str, str],
    preview: bool,
    yes: bool,
    json: bool,
) -> None:
    """`doing` words the change as an order and as done, with `{}` for the matches."""
    order, done = doing

    def run(only_look: bool) -> BulkAccount:
        with progress_bar("Looking" if only_look else "Changing", total) as advance:
            return change(only_look, advance)

    would = f"This would {order[0].lower()}{order[1:]}"
    if preview or not yes:
        account = run(True)
        if not preview and account.changed:
            for line in _account_lines(account, would):
                warn(line)
            confirm("Go ahead?", yes)
            account = run(False)
    else:
        account = run(False)
    if json:
        print_json(account)
    else:
        for line in _account_lines(account, would if preview else done):
            hint(line)
    if account.left_out:
        raise typer.Exit(1)


def _account_lines(account: BulkAccount, words: str) -> list[str]:
    lines = [words.format(counted(len(account.changed), "match", "matches")) + "."]
    if account.unchanged:
        lines.append(f"{counted(len(account.unchanged), 'match', 'matches')} needed no change.")
    causes = defaultdict(list)
    for one in account.left_out:
        causes[one.message].append(one.match[:8])
    for cause, ids in causes.items():
        more = [f"{len(ids) - _NAMED:,} more"] if len(ids) > _NAMED else []
        lines.append(f"Left out {listed([*ids[:_NAMED], *more])}: {cause}")
    return lines
