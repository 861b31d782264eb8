"""Getting in: by a link that works once, or by an invitation to a table."""

import hmac
import re
from contextlib import suppress

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.not_found import NotFound
from gurka.domain.errors.refused import Refused
from gurka.domain.state.status import Status
from gurka.domain.wording import quoted
from gurka.events.dealing.shuffle import derive
from gurka.service.matches.loaded import Loaded
from gurka.service.matches.loading import load
from gurka.service.matches.starting import new_player_id
from gurka.service.players.editing import issue_token, new_secret, secret_digest
from gurka.service.players.names import clean_name
from gurka.service.players.player import Player
from gurka.service.ports.ports import Ports
from gurka.service.scorepads.amendments import ids_in

LINK_DAYS = 7


def sign_in_code(ports: Ports, player: Player | None) -> str:
    """For that player or, with none, for a newcomer who chooses a name."""
    code, now = new_secret(ports), ports.clock()
    ports.tokens.add_link(
        secret_digest(code), player.id if player else None, now + LINK_DAYS * 86_400 * 10**6, now
    )
    return code


def sign_in(ports: Ports, code: str, name: str | None) -> tuple[Player, str]:
    """A player and a token, for a link's code or for a token itself."""
    if owner := ports.tokens.owner(secret_digest(code)):
        return owner, code
    with ports.transaction():  # so that a name that is refused does not spend the link
        link = ports.tokens.use_link(secret_digest(code), ports.clock())
        if link is None:
            raise Refused("This link has been used, or is too old. Ask for a new one.", "dead_link")
        player = ports.roster.people([link[0]])[link[0]] if link[0] else newcomer(ports, name)
        return player, issue_token(ports, player)


def newcomer(ports: Ports, name: str | None) -> Player:
    if name is None:
        raise BadInput("Say what you are called.", "needs_name")
    new = Player(new_player_id(ports), clean_name(name))
    if ports.roster.enrol(new) != new:
        again = "If it is yours, sign in with a link from your other device, or from the host."
        raise Refused(f"Somebody here is called {quoted(new.name)} already. {again}", "name_taken")
    return new


def invitation_code(loaded: Loaded) -> str:
    """Derived, so that every server knows it. It admits nobody once the seats are taken."""
    return loaded.id + derive(loaded.head.secret, "invitation")[:16].hex()


def invited_to(ports: Ports, code: str, player: Player | None) -> Loaded:
    """Somebody who has a seat may follow the link again."""
    with suppress(NotFound):
        if re.fullmatch(r"[0-9a-f]{64}", code):
            loaded = load(ports, code[:32])
            known = loaded.head.secret and loaded.state.setup.terms  # a copy's could be worked out
            if known and hmac.compare_digest(code, invitation_code(loaded)):
                people = ports.roster.people(ids_in(loaded.state, ())).values()
                if loaded.state.status is Status.WAITING or player in people:
                    return loaded
                raise Refused("This table has no open seat any more.", "seat_taken")
    raise Refused("This is not an invitation to any table here. Is the link whole?", "dead_link")
