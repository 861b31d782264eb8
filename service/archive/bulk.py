"""Tagging and voiding many matches at once.

Each match has a transaction of its own, so that no table waits for all of them. One that is
refused is left out and named. A repeat changes only what is still to do.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext

from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.errors.refused import Refused
from gurka.domain.errors.store_error import StoreError
from gurka.domain.wording import quoted
from gurka.service.archive.bulk_account import BulkAccount
from gurka.service.archive.left_out import LeftOut
from gurka.service.archive.searching import visible_filter
from gurka.service.matches.matches import Matches
from gurka.service.matches.selection import Selection
from gurka.service.matches.store.commits import require_own_match
from gurka.service.matches.tagging import clean_tags, tag_match
from gurka.service.players.names import clean_name, clean_text
from gurka.service.players.player import Player
from gurka.service.scorepads.scorekeeping import MAX_REASON, void_match
from gurka.service.tables.access import require_member, require_scorekeeper

Progress = Callable[[int], None]
_STOPPED = "The database failed before this one. Repeat the change to finish it."


def found_ids(matches: Matches, asked: Selection, most: int | None = None) -> list[str]:
    """Of all that a search finds, newest first."""
    wanted = visible_filter(matches, asked)
    if most is not None:
        check_size(matches.index.count(wanted), most)
    return [match.id for match in matches.index.summaries(wanted, most)]


def check_size(count: int, most: int) -> None:
    if count > most:
        words = f"At most {most:,} matches can be changed at once, not {count:,}."
        raise Refused(f"{words} Narrow the search, by dates for example.", "too_many_matches")


def tag_matches(
    matches: Matches,
    ids: Iterable[str],
    add: Sequence[str],
    remove: Sequence[str],
    by: str | Player,
    preview: bool = False,
    progress: Progress | None = None,
) -> BulkAccount:
    """`by` is the operator's name or a server's player, who must be at the table or its host."""
    added, gone, author = clean_tags(add), set(map(folded, clean_tags(remove))), _name(by)
    if not added and not gone:
        raise BadInput("Name a tag to add or to remove.", "bad_tag")
    for both in (tag for tag in added if folded(tag) in gone):
        raise BadInput(f"The tag {quoted(both)} cannot be both added and removed.", "bad_tag")

    def change(match_id: str) -> bool:
        if isinstance(by, Player):
            require_member(matches, match_id, by)
        with nullcontext() if preview else matches.store.transaction():
            had = matches.notes.tags(match_id)
            dropped = [tag for tag in had if folded(tag) in gone]
            if set(clean_tags([*(tag for tag in had if tag not in dropped), *added])) == set(had):
                return False
            if not preview:
                tag_match(matches, match_id, added, dropped, author)
        return True

    return _each(ids, change, progress)


def void_matches(
    matches: Matches,
    ids: Iterable[str],
    reason: str | None,
    undo: bool,
    by: str | Player,
    preview: bool = False,
    progress: Progress | None = None,
) -> BulkAccount:
    """Or with `undo`, restore them. A server's player may only where they keep the score."""
    author = _name(by)
    if reason is not None:
        clean_text(reason, "reason", MAX_REASON)
    elif not undo and not preview:
        raise BadInput("Say why the matches are void.", "bad_reason")

    def change(match_id: str) -> bool:
        if isinstance(by, Player):
            require_scorekeeper(matches, match_id, by)
        loaded = matches.store.load(match_id)
        if loaded.state.void != undo:
            return False
        require_own_match(loaded)
        if not preview:
            void_match(matches, match_id, author, reason, undo)
        return True

    return _each(ids, change, progress)


def _name(by: str | Player) -> str:
    return by.name if isinstance(by, Player) else clean_name(by)


def _each(
    ids: Iterable[str], change: Callable[[str], bool], progress: Progress | None
) -> BulkAccount:
    account, rest = BulkAccount([], [], []), iter(dict.fromkeys(ids))
    for match_id in rest:
        try:
            (account.changed if change(match_id) else account.unchanged).append(match_id)
        except StoreError:
            if not account.changed:
                raise
            account.left_out += [LeftOut(one, "unavailable", _STOPPED) for one in (match_id, *rest)]
        except GurkaError as error:
            account.left_out.append(LeftOut(match_id, error.code, str(error)))
        if progress:
            progress(1)
    return account
