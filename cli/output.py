"""Printing. Nothing here reads markup, and control characters are spelled out, not sent."""

import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import msgspec
from msgspec import Struct
from msgspec.structs import astuple
from rich.box import SIMPLE_HEAD
from rich.console import Console, JustifyMethod
from rich.table import Table
from rich.text import Text

from gurka.domain.errors.refused import Refused
from gurka.records.exports.csv_out import write_csv

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_RULE = "\N{BOX DRAWINGS LIGHT HORIZONTAL}"
_NEVER_WRAPPED = 100_000


def console(stderr: bool = False) -> Console:
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else _NEVER_WRAPPED
    return Console(stderr=stderr, width=width, markup=False, emoji=False, highlight=False)


def can_show(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def hinted(message: str) -> str:
    """From a clone, the commands that a message suggests start with ./run."""
    return message.replace("`gurka ", f"`{os.environ.get('GURKA_COMMAND', 'gurka')} ")


def harmless(text: str) -> str:
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def text(*parts: object, style: str = "") -> Text:
    if len(parts) == 1 and not isinstance(parts[0], Text):  # most are, and assembling is slow
        return Text(harmless(str(parts[0])), style)
    pieces = (part if isinstance(part, Text) else harmless(str(part)) for part in parts)
    return Text.assemble(*pieces, style=style)


def say(*parts: object, style: str = "") -> None:
    line = text(*parts, style=style)
    if _is_plain():
        print(line.plain)
    else:
        console().print(line)


def _is_plain() -> bool:
    """Output that is neither styled nor wrapped need not go through Rich, which is slow."""
    return not (sys.stdout.isatty() or any(map(os.environ.get, ("FORCE_COLOR", "TTY_COMPATIBLE"))))


def hint(message: str) -> None:
    say(hinted(message))


def warn(message: str) -> None:
    print(harmless(hinted(message)), file=sys.stderr)


def print_table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], right: str = "", spare: bool = False
) -> None:
    """`right` has an `r` for each column to align right; by default, those with numbers.

    A `spare` last column is left out of a table that would otherwise be folded.
    """
    rows = list(rows)
    flush_right = [
        right[n : n + 1] == "r" if right else any(isinstance(row[n], int | float) for row in rows)
        for n in range(len(headings))
    ]
    cells = [[text("" if cell is None else cell) for cell in row] for row in rows]
    titles = [text(heading, style="bold") for heading in headings]
    widths = [
        max(1, *(cell.cell_len for cell in column)) for column in zip(titles, *cells, strict=True)
    ]
    width = sum(widths) + 2 * (len(widths) - 1)
    fits = _is_plain() or width <= console().width
    if spare and not fits:
        print_table(headings[:-1], (row[:-1] for row in rows), right)
    elif fits and can_show(_RULE):
        lines = [_line(row, widths, flush_right) for row in (titles, *cells)]
        say(Text("\n").join([lines[0], text(_RULE * width), *lines[1:]]))
    else:
        _print_folded(titles, cells, flush_right)


def _line(cells: Sequence[Text], widths: Sequence[int], flush_right: Sequence[bool]) -> Text:
    line = Text()
    for cell, width, is_right in zip(cells, widths, flush_right, strict=True):
        gap = " " * (width - cell.cell_len)
        line.append(gap if is_right else "").append_text(cell).append(
            "  " if is_right else f"{gap}  "
        )
    line.rstrip()
    return line


def _print_folded(
    titles: Sequence[Text], cells: Sequence[Sequence[Text]], flush_right: Sequence[bool]
) -> None:
    """Rich fits a table to a narrow screen, but takes milliseconds for each."""
    table = Table(box=SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for column, title in enumerate(titles):
        justify: JustifyMethod = "right" if flush_right[column] else "left"
        # When space is short, a narrow first column stays whole: it is the id or the name.
        whole = column == 0 and all(len(row[0]) <= 12 for row in cells)
        table.add_column(title, justify=justify, overflow="fold", no_wrap=whole)
    for row in cells:
        table.add_row(*row)
    screen = console()
    with screen.capture() as drawn:
        screen.print(table)
    print("\n".join(line.rstrip() for line in drawn.get().splitlines()))


def print_json(value: object) -> None:
    print(_json(value))


def print_json_list(values: Iterable[object]) -> None:
    """One item a line, as they come."""
    opener = "["
    for value in values:
        print(opener, _json(value), sep="\n", end="")
        opener = ","
    print("[]" if opener == "[" else "\n]")


def print_csv(rows: Iterable[Sequence[object]]) -> None:
    if sys.stdout.isatty():
        rows = ([harmless(c) if isinstance(c, str) else c for c in row] for row in rows)
    elif isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a file should not depend on the locale
    write_csv(sys.stdout, rows)


@contextmanager
def output_file(path: str | None, replace: bool = False) -> Iterator[TextIO]:
    """UTF-8, to a new file that appears only when whole, or else to standard output."""
    if path in (None, "-"):
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")
        yield sys.stdout
        return
    target = Path(path or "")
    if target.exists() and not replace:
        raise Refused(f"{target} exists. Name another file, or remove it first.", "file_exists")
    partial_file = target.with_name(f"{target.name}.part")
    try:
        # Excel reads a CSV file as UTF-8 only if it has the mark.
        with partial_file.open(
            "w", encoding="utf-8-sig" if target.suffix == ".csv" else "utf-8"
        ) as out:
            yield out
        partial_file.replace(target)
    except OSError as error:
        raise Refused(f"Cannot write {target}: {error.strerror}.", "cannot_write") from None
    finally:
        partial_file.unlink(missing_ok=True)


def print_records(rows: Sequence[Struct], kind: type[Struct], json: bool, csv: bool) -> bool:
    """As JSON or CSV if either is asked for. False if neither is."""
    if json:
        print_json_list(rows)
    elif csv:
        cells = (
            [", ".join(map(str, v)) if isinstance(v, tuple) else v for v in astuple(r)]
            for r in rows
        )
        print_csv([kind.__struct_fields__, *cells])
    return json or csv


@contextmanager
def progress_bar(label: str, total: int | None) -> Iterator[Callable[[float], None]]:
    """A function to call with each amount done. The bar shows only on a terminal."""
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns,
        console=console(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not sys.stderr.isatty(),
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.advance(task, done)


def _json(value: object) -> str:
    # ASCII, so that it reads the same whatever the terminal's encoding.
    return json.dumps(msgspec.to_builtins(value, enc_hook=str))
