"""What each column of a section is for: as it is told, or by its heading and its cells."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.records.sheets.dates import readings
from gurka.records.sheets.grids import at, column_letters
from gurka.records.sheets.section import Section
from gurka.records.sheets.words import (
    FIGURES,
    counted_heading,
    figure_role,
    heading_role,
    heads_names,
    is_name,
    is_number,
    is_score,
    owned_figure,
    place_headed,
    round_number,
    row_kind,
)
from gurka.service.transfer.file_settings import FileSettings, Role

_ONLY_ONCE: tuple[Role, ...] = ("round", "date", "game", "options", "leader", "winner")


class Column(Struct, frozen=True):
    index: int
    heading: str
    role: Role
    owner: str = ""  # whose figure it holds: a player's, or a round's across the top
    told: bool = False


def columns_of(section: Section, settings: FileSettings) -> list[Column]:
    width = max(len(row) for row in (section.header, *(row for _, row in section.rows)))
    told: dict[str, Role] = dict.fromkeys(map(folded, settings.ignore), "ignored")
    told |= {folded(name): role for name, role in settings.columns.items()}
    headings = {folded(text) for text in section.header}
    columns: list[Column] = []
    for index in range(width):
        heading, letters = at(section.header, index), folded(column_letters(index))
        given = told.get(folded(heading)) or (None if letters in headings else told.get(letters))
        role = given or _guess(section, index, columns)
        columns.append(
            Column(index, heading, role, heading if role == "player" else "", bool(given))
        )
    return _without_repeats(_with_names_found(section, _with_owners(columns)))


def with_role(columns: Iterable[Column], *roles: Role) -> list[Column]:
    return [column for column in columns if column.role in roles]


def _guess(section: Section, index: int, earlier: Sequence[Column]) -> Role:
    heading = at(section.header, index)
    texts = [text for text in section.texts(index) if not row_kind(text)]
    role, roles = heading_role(heading), set(map(heading_role, section.header))
    if heads_names(heading) and _are_names(section.texts(index)):
        return "team" if role == "team" and "name" in roles else "name"
    if role is None and index in section.hidden:
        return "ignored"
    if role == "date" and folded(heading) == "played" and all(len(text) < 4 for text in texts):
        return "ignored"  # how many matches
    if role == "game" and all(map(_is_label, texts)):
        return "match"
    if folded(heading) in ("day", "dag", "tag", "päivä") and texts:
        if {"year", "month"} <= roles:
            return "day"
        if all(readings(text) and not is_number(text) for text in texts):
            return "date"
        if role == "date" and all(map(_is_label, texts)):
            return "match"
    if not heading and texts and not with_role(earlier, "player"):
        if all(map(readings, texts)):
            return "date"
        if all(round_number(text) is not None for text in texts):
            return "round"
    if role == "name":
        return "ignored"
    if any(map(heads_names, section.header)) or section.header.count(heading) > 1:
        role = role or figure_role(heading)
    return role or ("player" if heading else "ignored")


def _with_owners(columns: list[Column]) -> list[Column]:
    """`Ann Place` is a name, unless Ann has another column or every player's is like it."""
    owned = {
        column.index: found
        for column in with_role(columns, "player", *FIGURES)
        if (found := owned_figure(column.heading))
        and not heading_role(column.heading)
        and (not column.told or column.role == found[1])
    }
    players = with_role(columns, "player")
    whose = Counter(folded(owned.get(c.index, (c.heading,))[0]) for c in columns)
    if not with_role(columns, "name") and not 1 < len(players) <= len(owned):
        owned = {index: found for index, found in owned.items() if whose[folded(found[0])] > 1}
    return [
        replace(c, owner=owned[c.index][0], role=owned[c.index][1]) if c.index in owned else c
        for c in columns
    ]


def _with_names_found(section: Section, columns: list[Column]) -> list[Column]:
    """Names under headings that do not say so: `Winner, Score`, `1st, 2nd`, or a bare corner."""
    if any(column.told for column in with_role(columns, "name")):
        return columns
    texty = [
        column
        for column in with_role(columns, "player", "ignored", "winner", "round", "place", "name")
        if not column.told and _are_names(section.texts(column.index))
    ]
    scores = {column.index for column in with_role(columns, "score", "total")}
    steps = [c.index for c in with_role(columns, "player", *FIGURES) if is_step(c.owner)]
    players = [
        column
        for column in with_role(columns, "player")
        if column not in texty and not place_headed(column.heading)
    ]
    owners = {folded(column.owner) for column in with_role(columns, *FIGURES)} - {""}
    paired = [c for c in texty if folded(c.heading) in owners] or [
        c for c in texty if c.index + 1 in scores
    ]
    placed = [column for column in texty if place_headed(column.heading)]
    if len(paired) > 1 and not with_role(columns, "name"):
        names = paired
    elif len(placed) > 1 and len(players) < 2:
        last = [c for c in texty if folded(c.heading) in ("loser", "last")]
        names = placed + last
    elif len(steps) > 1 and not with_role(columns, "name"):
        names = [column for column in texty if column.index < steps[0]][-1:]
    else:
        names = []
    return [replace(c, role="name", owner="") if c in names else c for c in columns]


def _without_repeats(columns: list[Column]) -> list[Column]:
    """Of two columns for one thing, the one that is told counts, or else the first."""
    kept = {
        role: min(found, key=lambda column: not column.told)
        for role in _ONLY_ONCE
        if (found := with_role(columns, role))
    }
    return [c if kept.get(c.role, c) is c else replace(c, role="ignored") for c in columns]


def is_step(heading: str) -> bool:
    """Whether a heading stands for a round, a match or a day."""
    return bool(counted_heading(heading) or readings(heading))


def _are_names(texts: Sequence[str]) -> bool:
    """Players may be called A and B, but a column of nothing but cards is scores."""
    names = [text for text in texts if is_name(text)]
    return 2 * len(names) > len(texts) and not all(is_score(text, True) for text in names)


def _is_label(text: str) -> bool:
    if len(text) == 1 or counted_heading(text):
        return True
    return round_number(text) is not None and (is_number(text) or " " in text)
