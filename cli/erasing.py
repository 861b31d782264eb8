"""Saying where a forgotten name may still be."""

from collections.abc import Sequence

import typer

from gurka.cli.output import print_json, say, warn


def report_erasing(erased: bool, copies: Sequence[str], json: dict[str, str] | None) -> None:
    """`json` has the command's own fields, if it was asked for JSON. Unfinished work fails."""
    if json is not None:
        print_json({**json, "erased": erased, "copies": copies})
    elif copies:
        say(f"Names also stay in these kept copies, until you remove them: {', '.join(copies)}.")
    if not erased:
        warn(
            "Erasing is unfinished: old names may still be in the database's files. Close any"
            " program that is reading it, then run `gurka db erase` as the database's owner."
        )
        raise typer.Exit(1)
