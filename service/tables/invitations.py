"""The link that lets somebody take an open seat, and a name with it."""

import hmac
import re
from contextlib import suppress

from gurka.domain.errors.not_found import NotFound
from gurka.domain.errors.refused import Refused
from gurka.domain.state.status import Status
from gurka.domain.state.terms import Terms
from gurka.events.dealing.shuffle import derive
from gurka.service.matches.matches import Matches
from gurka.service.matches.starting import rehearse_deal
from gurka.service.matches.store.loaded import Loaded
from gurka.service.matches.viewing import table_rules, view_from
from gurka.service.players.accounts import Accounts
from gurka.service.players.enrolling import newcomer
from gurka.service.players.player import Player
from gurka.service.players.signing_in import issue_token
from gurka.service.scorepads.amendments import ids_in
from gurka.service.tables.access import require_admitted, require_member, seat_for
from gurka.service.tables.invitation import Invitation
from gurka.service.tables.seating import take_seat


def invitation_code(loaded: Loaded) -> str:
    """Derived, so that every server knows it. It admits nobody once the seats are taken."""
    return loaded.id + derive(loaded.head.secret, "invitation")[:16].hex()


def invited_to(matches: Matches, code: str, player: Player | None) -> Loaded:
    """Somebody who has a seat may follow the link again."""
    with suppress(NotFound):
        if re.fullmatch(r"[0-9a-f]{64}", code):
            loaded = matches.store.load(code[:32])
            known = loaded.head.secret and loaded.state.setup.terms  # a copy's could be worked out
            if known and hmac.compare_digest(code, invitation_code(loaded)):
                require_admitted(matches, loaded.state.setup, player)
                people = matches.roster.people(ids_in(loaded.state, ())).values()
                if loaded.state.status is Status.WAITING or player in people:
                    return loaded
                raise Refused("This table has no open seat any more.", "seat_taken")
    raise Refused("This is not an invitation to any table here. Is the link whole?", "dead_link")


def invite(matches: Matches, match_id: str, player: Player) -> str:
    """The code, for the table's host and players."""
    loaded = require_member(matches, match_id, player)
    if loaded.state.status is not Status.WAITING:
        raise Refused("This table has no open seat any more.", "seat_taken")
    return invitation_code(loaded)


def preview_invitation(matches: Matches, code: str, player: Player | None) -> Invitation:
    loaded = invited_to(matches, code, player)
    seat = seat_for(matches.roster, loaded.state, player) if player else None
    terms = loaded.state.setup.terms or Terms()
    host = next((who.name for who in matches.roster.people([terms.host or ""]).values()), None)
    return Invitation(view_from(matches, loaded, seat), host, table_rules(matches, loaded.id))


def accept_invitation(
    matches: Matches,
    accounts: Accounts,
    code: str,
    player: Player | None,
    name: str | None,
    seat: int | None,
) -> tuple[Loaded, Player, str | None]:
    """A newcomer gets a name and a token, but only together with a seat."""
    table = invited_to(matches, code, player)
    if table.state.occupants.count(None) == 1:
        rehearse_deal(matches.engine, table.state.setup, table.head.secret)
    with matches.store.transaction():
        match_id = invited_to(matches, code, player).id
        guest = player or newcomer(matches.engine, matches.roster, name)
        loaded = take_seat(matches, match_id, guest, seat)
        return loaded, guest, None if player else issue_token(accounts, guest)
