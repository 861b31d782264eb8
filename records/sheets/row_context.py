"""What a row says besides its scores: its match, day and round. A blank repeats what is above."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.records.sheets.columns import Column, with_role
from gurka.records.sheets.dates import DateOrders, read_date, readings, starts_as_a_date
from gurka.records.sheets.grids import at
from gurka.records.sheets.section import Section
from gurka.records.sheets.words import heading_role, is_name, round_number, row_kind
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.file_settings import Role
from gurka.service.transfer.sheets.sheet_entry import SheetEntry

Row = tuple[int, list[str], SheetEntry]  # a line, its texts, and an entry that lacks its cells
_HELD: tuple[Role, ...] = ("match", "period", "year", "month", "day", "date", "game", "options")
_UNLABELLED: tuple[Role, ...] = ("ignored", "leader", "winner", "name", "team")
_WEEKDAY = re.compile(
    r"(\w+(day|dag|tag|tai|dagur)|mittwoch|keskiviikko|mon|tue|wed|thu|fri|sat|sun|den)\W?"
)


def rows_in_context(
    section: Section,
    columns: Sequence[Column],
    scored: Collection[int],
    dates: DateOrders,
    problems: list[FileProblem],
) -> Iterator[Row]:
    """The rows that say something in a `scored` column, or that the table stopped."""
    held = dict.fromkeys(with_role(columns, *_HELD), "")
    rounds, leaders = with_role(columns, "round"), with_role(columns, "leader")
    tags = with_role(columns, "tags")
    day = _day_in_titles(section, dates)
    for line, row in section.rows:
        kind = _kind(row, columns, scored)
        has_scores = kind == "stopped" or any(at(row, index) for index in scored)
        if kind == "ignored":
            continue
        written = {c: text for c in held if (text := at(row, c.index)) and not row_kind(text)}
        if kind != "total":
            try:
                day = _day(held | written, written, dates) or day
            except BadInput as error:
                if not has_scores:
                    continue  # a remark
                where = section.cell(line, row, with_role(held, "date", "day")[0].index).where
                problems.append(FileProblem(where, str(error), error.code))
            held |= written
        if not has_scores:
            continue
        entry = SheetEntry(
            section.where(line),
            kind,
            [],
            day=day,
            period=_label(held, "period", "year", "month"),
            match=_label(held, "match"),
            game=_joined(held, "game"),
            options=_joined(held, "options"),
            tags=tuple(t for c in tags for t in map(str.strip, at(row, c.index).split(",")) if t),
        )
        if rounds and (label := at(row, rounds[0].index)):
            entry = replace(entry, number=round_number(label), labelled=True)
        if leaders and at(row, leaders[0].index):
            entry = replace(entry, leader=section.cell(line, row, leaders[0].index))
        for column in with_role(columns, "winner"):
            entry = replace(entry, winner=at(row, column.index))
        yield line, row, entry


def _kind(row: list[str], columns: Sequence[Column], scored: Collection[int]) -> str:
    """By a label such as `Total`, anywhere but among the notes and names."""
    labelled = [column.index for column in columns if column.role not in _UNLABELLED]
    kind = next(filter(None, (row_kind(at(row, index)) for index in labelled)), "round")
    if kind == "ignored" and sum(is_name(at(row, n)) for n in labelled if n in scored) > 1:
        return "round"  # Max is among names here, and no label
    return "total" if columns[0].role == "ignored" and row_kind(row[0]) == "total" else kind


def _day_in_titles(section: Section, dates: DateOrders) -> str | None:
    """The nearest title that is only a date, or else the worksheet's. `Printed 1.2.26` is none."""
    texts = []
    for _, row in section.titles:
        words = [word for word in " ".join(row).split() if not _is_about_a_day(word)]
        if not "".join(words).isdecimal() and starts_as_a_date(text := " ".join(words)):
            texts.append(text)
    for text in (*texts, section.worksheet):
        with suppress(BadInput):
            return read_date(text, dates)
    return None


def _is_about_a_day(word: str) -> bool:
    return heading_role(word) == "date" or bool(_WEEKDAY.fullmatch(word.lower()))


def _day(held: dict[Column, str], written: dict[Column, str], dates: DateOrders) -> str | None:
    if columns := with_role(written, "date"):
        text, year = written[columns[0]], _joined(held, "year")
        return read_date(text if readings(text) or not year else f"{text} {year}", dates)
    if with_role(held, "day") and with_role(written, "year", "month", "day"):
        return read_date(
            f"{_joined(held, 'year')}-{_joined(held, 'month')}-{_joined(held, 'day')}", dates
        )
    return None


def _label(held: dict[Column, str], *roles: Role) -> str:
    """`1` and `1.0` are one match, as are `a` and `A`."""
    texts = (folded(text) for column, text in held.items() if column.role in roles)
    return "\t".join(re.sub(r"[.,]0*$", "", text) for text in texts).strip()


def _joined(held: dict[Column, str], *roles: Role) -> str:
    return "\t".join(text for column, text in held.items() if column.role in roles).strip()
