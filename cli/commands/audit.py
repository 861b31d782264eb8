from collections.abc import Iterator
from typing import Annotated

import typer

from gurka.cli.flags import Json, Options, Receipt, option_pairs
from gurka.cli.injection import with_matches
from gurka.cli.output import print_json, print_json_list, progress_bar, say, warn
from gurka.cli.render.rescoring import print_rescoring
from gurka.cli.render.sheet import print_reasons
from gurka.domain.wording import counted
from gurka.events.views.wording import correction_words
from gurka.service.audit import auditing
from gurka.service.audit.audit import Audit
from gurka.service.audit.rescoring import rescore
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import find_match
from gurka.service.matches.viewing import count_matches
from gurka.service.players.names import labels

_LABELS = {
    "checked": "Checked card by card.",
    "reported": "Only reported.",
    "unchecked": "Not checked: its rules are missing, or took too long.",
}
_SOUND = {
    "chain": "every event matches its hash, and none is missing",
    "deals": "every deal follows from the secret fixed at the start",
    "moves": "every move was legal, and every trick went to the right seat",
    "scores": "every point follows from the rules",
}


@with_matches
def audit(
    matches: Matches,
    match: Annotated[str | None, typer.Argument(help="By default, all of them.")] = None,
    receipt: Receipt = None,
    as_game: Annotated[
        str | None, typer.Option(metavar="GAME", help="Score the same cards under these rules.")
    ] = None,
    option: Options = None,
    json: Json = False,
) -> None:
    """Explain every point, and check that nothing has been changed.

    It checks the chain, the deals, the moves and the scores. On a fault, it names the first bad
    event and exits 1.

    \b
      gurka audit 3f2a
      gurka audit
      gurka audit 3f2a --as-game cucumber-earliest
    """
    if option and as_game is None:
        raise typer.BadParameter("options belong to --as-game.")
    if as_game is not None:
        if match is None or receipt is not None:
            raise typer.BadParameter("--as-game takes one match, and no receipt.")
        other = rescore(matches, find_match(matches, match), as_game, option_pairs(option))
        return print_json(other) if json else print_rescoring(other)
    if match is None:
        if receipt is not None:
            raise typer.BadParameter("a receipt is for one match: name it.")
        faulty = _audit_all(matches, json)
    else:
        result = auditing.audit(matches, find_match(matches, match), receipt)
        print_json(result) if json else print_audit(result)
        faulty = [fault_line(result)] if result.fault else []
        if result.ok and not result.complete and "reported" not in result.labels.values():
            warn(f"Match {result.id[:8]} could be checked only in part.")
    for line in faulty:
        warn(line)
    if faulty:
        raise typer.Exit(1)


def print_audit(result: Audit) -> None:
    say(f"Match {result.id[:8]}, {result.game}: {', '.join(labels(result.players))}", style="bold")
    for row in result.rounds:
        say()
        print_reasons(result.players, row)
        say(_LABELS[result.labels[row.round]], style="dim")
    say()
    for change in result.corrections:
        say(f"{change.at[:10]}: ", correction_words(change.author, change.what, change.reason))
    for check, verdict in result.checks.items():
        words = f"ok: {_SOUND[check]}" if verdict == "ok" else verdict.replace("un", "not ")
        say(f"{check.capitalize():7} {words}", style="red" if verdict == "failed" else "")
    for note in result.notes:
        say(note)
    if result.ok and result.receipts:
        number = max(result.receipts)
        say(f"Receipt for round {number}: {result.receipts[number]}", style="dim")


def fault_line(result: Audit) -> str:
    assert result.fault is not None
    return f"Match {result.id} fails at event {result.fault.version}. {result.fault.message}"


def _audit_all(matches: Matches, json: bool) -> list[str]:
    faulty, partly, total = [], [], count_matches(matches)
    if orphans := auditing.count_orphans(matches):
        faulty.append(f"The log has events of {counted(orphans, 'match', 'matches')} with no head.")
    elif not total:
        warn("This database has no matches. Is it the one you meant?")

    def results() -> Iterator[Audit]:
        with progress_bar("Auditing", total) as advance:
            for result in auditing.audit_all(matches):
                if result.fault:
                    faulty.append(fault_line(result))
                elif result.notes:
                    partly.append(result.id[:8])
                advance(1)
                yield result

    if json:
        print_json_list(results())
        return faulty
    events = counted(sum(result.events for result in results()), "event")
    verdict = f"{len(faulty)} failed" if faulty else "no faults"
    say(f"Audited {counted(total, 'match', 'matches')} with {events}: {verdict}.")
    if partly:
        say(f"{len(partly)} could be checked only in part: audit {partly[0]} to see why.")
    return faulty
