"""What an import would do. Nothing here writes."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.domain.wording import listed, quoted
from gurka.service.matches.book_games import named_games
from gurka.service.matches.matches import Matches
from gurka.service.players.names import is_bot
from gurka.service.transfer.checked_match import CheckedMatch
from gurka.service.transfer.duplicates import find_duplicates, without_copies
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.file_settings import FileSettings
from gurka.service.transfer.planned import Planned
from gurka.service.transfer.sheets.reading import Reading


def plan_import(
    matches: Matches,
    checked: Sequence[CheckedMatch],
    conflicts: str | None,
    viewer: str | None = None,
) -> list[Planned]:
    """`conflicts` is `replace` or `add`."""
    distinct = without_copies(checked)
    digests, found = [digest for digest, _ in distinct], [match for _, match in distinct]
    known, rivals = find_duplicates(matches, found, digests, conflicts, viewer)
    plan = []
    for number, (digest, match) in enumerate(distinct):
        others = () if conflicts == "add" else tuple(rivals.get(number, ()))
        if number in known:
            plan.append(Planned(match, digest, "known", (known[number],)))
        elif others:
            replaces = conflicts == "replace" and len(others) == 1
            plan.append(Planned(match, digest, "replaced" if replaces else "conflict", others))
        else:
            plan.append(Planned(match, digest, "added"))
    return plan


def conflicts_in(plan: Iterable[Planned], conflicts: str | None) -> Iterator[FileProblem]:
    for step in plan:
        if step.action == "conflict":
            ids = listed(other[:8] for other in step.stored)
            fix = "Void the wrong one, and --add this." if conflicts else "Say --replace or --add."
            words = f"Match {ids} may be this one, with another result or date. {fix}"
            yield FileProblem(step.match.where, words, "conflict", step.match.file)


def new_players(matches: Matches, plan: Iterable[Planned]) -> list[str]:
    names = (n for step in plan if step.action != "known" for n in step.match.players if n)
    spelled = {folded(name): name for name in reversed(list(names)) if not is_bot(name)}
    return sorted((name for name in spelled.values() if not matches.roster.find(name)), key=folded)


def garbled_names(
    matches: Matches, plan: Sequence[Planned], readings: Iterable[Reading]
) -> Iterator[FileProblem]:
    """Where the encoding is a guess, a new name that only an accent parts from a player's."""
    if not any("encoding" in reading.guessed for reading in readings):
        return
    members = {_unaccented(member.name): member.name for member in matches.roster.members()}
    for name in new_players(matches, plan):
        if known := members.get(_unaccented(name)):
            match = next(step.match for step in plan if name in step.match.players)
            words = f"{quoted(name)} may be {quoted(known)}, misread. Name the file's --encoding."
            yield FileProblem(match.where, words, "encoding", match.file)


def _unaccented(name: str) -> str:
    return name.casefold().encode("ascii", "replace").decode()


def with_usual_options(matches: Matches, settings: FileSettings) -> FileSettings:
    """A game that the club has named goes on being won the way it was."""
    usual = {game.key: game.options for game in named_games(matches)}
    return replace(settings, remembered=usual)
