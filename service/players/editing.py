"""Looking after the players. The log names only ids, so none of this can disturb an audit."""

import re
from functools import partial
from hashlib import sha256
from itertools import count

from gurka.domain.errors.refused import Refused
from gurka.domain.wording import quoted
from gurka.service.matches.starting import enrol
from gurka.service.players.names import clean_name, player_named
from gurka.service.players.player import Player
from gurka.service.players.preferences import Preferences
from gurka.service.ports.engine import Engine
from gurka.service.ports.match_filter import MatchFilter
from gurka.service.ports.ports import Ports


def add_player(ports: Ports, name: str) -> tuple[Player, str]:
    """The player, new or not, and a fresh token for them."""
    with ports.transaction():
        player = enrol(ports, clean_name(name))
        return player, issue_token(ports, player)


def issue_token(ports: Ports, player: Player) -> str:
    token = new_secret(ports)
    ports.tokens.add(secret_digest(token), player.id, ports.clock())
    return token


def new_secret(engine: Engine) -> str:
    return engine.entropy(20).hex()


def secret_digest(secret: str) -> bytes:
    return sha256(secret.encode(errors="replace")).digest()


def rename_player(ports: Ports, old: str, new: str) -> Player:
    with ports.transaction():
        player, name = player_named(ports.roster, old), clean_name(new)
        if (owner := ports.roster.find(name)) not in (None, player):
            words = f"{quoted(name)} is taken. If they are one person, use `gurka players merge`."
            raise Refused(words, "name_taken")
        ports.roster.rename(player.id, name)
    return Player((owner or player).id, name)


def merge_players(ports: Ports, gone: str, kept: str) -> Player:
    with ports.transaction():
        one, other = player_named(ports.roster, gone), player_named(ports.roster, kept)
        if one == other:
            raise Refused(f"{quoted(gone)} and {quoted(kept)} are already one player.", "bad_name")
        for match in ports.index.summaries(MatchFilter(players=(one.id, other.id)), 1):
            both = f"{one.name} and {other.name} both sat in match {match.id[:8]}"
            raise Refused(f"{both}, so they cannot be one person.", "shared_match")
        ports.roster.merge(one.id, other.id)
    return other


def forget_player(ports: Ports, name: str) -> Player:
    """Replace the name with a pseudonym, also in reasons and tags, and revoke every token."""
    with ports.transaction():
        player = player_named(ports.roster, name)
        merged = next(m.merged for m in ports.roster.members() if m.name == player.name)
        pseudonyms = (f"Player {ports.entropy(3).hex()}" for _ in count())
        pseudonym = next(free for free in pseudonyms if not ports.roster.find(free))
        names = sorted((player.name, *merged), key=len, reverse=True)
        spaced = (r"\s*".join(map(re.escape, one.split())) for one in names)
        mention = re.compile(rf"(?<![^\W_])(?:{'|'.join(spaced)})(?=s?(?![^\W_]))", re.IGNORECASE)
        ports.notes.forget(player.id, partial(mention.sub, pseudonym))
        ports.roster.rename(player.id, pseudonym, only=True)
        ports.tokens.revoke(player.id)
        ports.schedule.set_preferences(player.id, Preferences())
    ports.erase()
    return Player(player.id, pseudonym)
