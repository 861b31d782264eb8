"""Listing and changing players. The log names only ids, so none of this can disturb an audit."""

import re
from collections.abc import Mapping
from functools import partial
from itertools import count

from msgspec.structs import replace

from gurka.domain.errors.refused import Refused
from gurka.domain.errors.store_error import StoreError
from gurka.domain.wording import quoted
from gurka.service.matches.matches import Matches
from gurka.service.players.accounts import Accounts
from gurka.service.players.member import Member
from gurka.service.players.names import clean_name, player_named
from gurka.service.players.player import Player
from gurka.service.players.preference_store import PreferenceStore
from gurka.service.players.preferences import Preferences
from gurka.service.players.signing_in import revoke
from gurka.service.ports.match_filter import MatchFilter
from gurka.service.ports.roster import Roster


def list_players(roster: Roster) -> list[Member]:
    return roster.members()


def find_player(roster: Roster, name: str) -> Player | None:
    return roster.find(name)


def preferences_of(preferences: PreferenceStore, player: Player) -> Preferences:
    return preferences.all().get(player.id, Preferences())


def change_preferences(
    preferences: PreferenceStore, player: Player, changes: Mapping[str, object]
) -> None:
    preferences.set(player.id, replace(preferences_of(preferences, player), **changes))


def rename_player(accounts: Accounts, old: str, new: str) -> Player:
    with accounts.transaction():
        player, name = player_named(accounts.roster, old), clean_name(new)
        if (owner := accounts.roster.find(name)) not in (None, player):
            words = f"{quoted(name)} is taken. If they are one person, use `gurka players merge`."
            raise Refused(words, "name_taken")
        accounts.roster.rename(player.id, name)
    return Player((owner or player).id, name)


def merge_players(matches: Matches, gone: str, kept: str) -> Player:
    with matches.store.transaction():
        one, other = player_named(matches.roster, gone), player_named(matches.roster, kept)
        if one == other:
            raise Refused(f"{quoted(gone)} and {quoted(kept)} are already one player.", "bad_name")
        if match := next(matches.index.summaries(MatchFilter(players=(one.id, other.id)), 1), None):
            both = f"{one.name} and {other.name} both sat in match {match.id[:8]}"
            raise Refused(f"{both}, so they cannot be one person.", "shared_match")
        matches.roster.merge(one.id, other.id)
    return other


def forget_player(accounts: Accounts, matches: Matches, name: str) -> tuple[Player, bool]:
    """Replace the name with a pseudonym, also in reasons and tags, and revoke every token.

    Also says whether the name is gone from the files. If not, `erase_forgotten` finishes that.
    """
    with accounts.transaction():
        player = player_named(accounts.roster, name)
        merged = next(m.merged for m in accounts.roster.members() if m.name == player.name)
        pseudonyms = (f"Player {accounts.engine.entropy(3).hex()}" for _ in count())
        pseudonym = next(free for free in pseudonyms if not accounts.roster.find(free))
        names = sorted((player.name, *merged), key=len, reverse=True)
        spaced = (r"\s*".join(map(re.escape, one.split())) for one in names)
        mention = re.compile(rf"(?<![^\W_])(?:{'|'.join(spaced)})(?=s?(?![^\W_]))", re.IGNORECASE)
        matches.notes.forget(player.id, partial(mention.sub, pseudonym))
        accounts.roster.rename(player.id, pseudonym, only=True)
        revoke(accounts.tokens, player)
        accounts.preferences.set(player.id, Preferences())
    try:
        erased = erase_forgotten(accounts.roster)
    except StoreError:  # the pseudonym is stored, so the caller must still learn it
        erased = False
    return Player(player.id, pseudonym), erased


def erase_forgotten(roster: Roster) -> bool:
    """False while a reader still sees the database as it was, and so keeps old names in it."""
    try:
        return roster.erase()
    except StoreError as error:
        if error.code != "locked":
            raise
        return False
