"""What members can hold the keeper of the book to."""

from collections.abc import Sequence
from typing import Annotated

import typer

from gurka.cli.flags import Csv, Json, at_most_one
from gurka.cli.injection import with_matches
from gurka.cli.output import output_file, print_records, say
from gurka.records.exports.receipts import receipt_text
from gurka.service.audit.receipts.making import make_receipt
from gurka.service.changes.listed_change import ListedChange
from gurka.service.changes.recording import list_changes
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import find_match


@with_matches
def receipt(
    matches: Matches,
    output: Annotated[str | None, typer.Option(metavar="FILE", help="A new file.")] = None,
) -> None:
    """Print a receipt for the whole record book, for members to keep.

    Audit can later tell from it what has been deleted, rewritten or renamed. It holds names, tags
    and hashes, and nothing of a live round.

    \b
      gurka receipt > march.txt
      gurka audit --against march.txt
    """
    with output_file(output) as out:
        out.writelines(receipt_text(make_receipt(matches)))


@with_matches
def changes(
    matches: Matches,
    match: Annotated[str | None, typer.Argument(help="Only the changes to its tags.")] = None,
    json: Json = False,
    csv: Csv = False,
) -> None:
    """Show who renamed, merged, removed or forgot a player, or changed tags or a scheme, and when.

    \b
      gurka changes
    """
    at_most_one(json=json, csv=csv)
    found = list_changes(matches, None if match is None else find_match(matches, match))
    if not print_records(found, ListedChange, json, csv):
        print_changes(found, "No changes to players or tags are on record.")


def print_changes(found: Sequence[ListedChange], if_none: str) -> None:
    for change in found:
        say(f"{change.at}  {change.author} {change.what}.")
    if not found:
        say(if_none)
