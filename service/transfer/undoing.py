"""Taking back an import. The log keeps everything, so its matches become void."""

from gurka.domain.errors.not_found import NotFound
from gurka.domain.errors.refused import Refused
from gurka.domain.wording import quoted
from gurka.service.matches.matches import Matches
from gurka.service.players.names import players_of
from gurka.service.players.player import Player
from gurka.service.scorepads.scorekeeping import void_match
from gurka.service.transfer.past_import import PastImport
from gurka.service.transfer.undone import Undone


def past_imports(matches: Matches, host: Player | None = None) -> list[PastImport]:
    return matches.imports.past(host.id if host else None)


def find_import(matches: Matches, prefix: str, host: Player | None = None) -> PastImport:
    """By the start of its id, or `last` for the latest that stands. A `host` finds only theirs."""
    past, wanted = past_imports(matches, host), prefix.strip().lower()
    found = [one for one in past if wanted and one.id.startswith(wanted)]
    if wanted == "last":
        found = [one for one in past if not one.undone][:1]
    if len(found) != 1:
        words = f"{quoted(prefix)} names no one import. `gurka imports` lists them."
        raise NotFound(
            f"You have made no import {quoted(prefix)}." if host else words, "unknown_import"
        )
    if found[0].undone:
        raise Refused(f"Import {found[0].id} has been undone already.", "undone")
    if later := matches.imports.built_on(found[0].id):
        raise Refused(
            f"Import {later} has replaced some of its matches. Undo that one first.", "superseded"
        )
    return found[0]


def undo_import(matches: Matches, prefix: str, by: str, host: Player | None = None) -> Undone:
    with matches.store.transaction():
        import_id = find_import(matches, prefix, host).id
        added, replaced = matches.imports.matches(import_id)
        reason, names, voided = f"import {import_id} was undone", set[str | None](), []
        for match_id in added:
            state = matches.store.load(match_id).state
            names.update(players_of(matches.roster, state))
            if not state.void:
                voided.append(void_match(matches, match_id, by, reason).id)
        restored = [
            void_match(matches, match_id, by, reason, undo=True).id
            for match_id in replaced
            if matches.store.load(match_id).state.void
        ]
        matches.imports.mark_undone(import_id)
        idle = [
            one.name for one in matches.roster.members() if one.name in names and not one.matches
        ]
    return Undone(import_id, voided, restored, idle)
