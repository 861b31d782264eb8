from pathlib import Path
from typing import Annotated

import typer

from gurka.cli.flags import Json, wired
from gurka.cli.output import print_json_list, say
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import counted
from gurka.records.deal_records import read_deals
from gurka.service.checking import check_round, refusal
from gurka.service.ports.kit import Kit


@wired
def check(
    kit: Kit,
    file: Annotated[str, typer.Argument(help="Deal records in JSON, or - for standard input.")],
    json: Json = False,
) -> None:
    """Play deal records through the rules. It stores nothing, and exits 1 on a bad one.

    \b
      gurka check deals.jsonl
    """
    verdicts = [
        (line, refusal(None, given) if isinstance(given, BadInput) else check_round(kit, given))
        for line, given in read_deals(Path(file))
    ]
    good = sum(verdict.ok for _, verdict in verdicts)
    if json:
        print_json_list(verdict for _, verdict in verdicts)
    else:
        for line, verdict in verdicts:
            if error := verdict.error:
                move = "" if error["move"] is None else f", move {error['move']}"
                say(f"Line {line}{move}: {error['message']}", style="red")
            else:
                say(f"Line {line}: ok, points {', '.join(map(str, verdict.points or ()))}")
        say(f"{good} of {counted(len(verdicts), 'record')} ok.")
    if good < len(verdicts):
        raise typer.Exit(1)
