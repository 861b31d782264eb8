"""The words that people put on score sheets, and what tells a score from a name."""

import re

from gurka.domain.cards.notation import folded

_COLUMNS = {
    "round": "round rounds rnd rd deal hand # no nr num number runde omgång omgang runda giv "
    "kierros umferð mano smazzata",
    "match": "match matchid kamp parti partie ottelu partita",
    "game": "game spil spel spill spiel peli gioco",
    "options": "options",
    "date": "date day played playedon dateplayed dato datum päivä pvm dagsetning data",
    "leader": "led lead leader wholed ledby udspil utspel",
    "tags": "tag tags season sæson säsong sesong saison",
    "ignored": "note notes comment comments remark remarks dealer winner loser venue location time "
    "kommentar bemerkung",
}
_ROWS = {
    "total": "total totals sum sums grandtotal totalpoints totalscore final finalscore Σ ialt "
    "summa totalt summe gesamt yhteensä samtals totale",
    "result": "result",
    "stopped": "stopped",
    "ignored": "re-entry average avg mean place places rank lives min max winner",
}
_COLUMN_OF = {word: kind for kind, words in _COLUMNS.items() for word in words.split()}
_ROW_OF = {folded(word): kind for kind, words in _ROWS.items() for word in words.split()}
_NUMBER = re.compile(r"[-+\N{MINUS SIGN}\N{EN DASH}]?\d[\d.,']*")
_SIGN = "[♠♣♥♦♤♧♡♢❤cdhs]"
_RANK = r"(?:\d\d?|[tjqkabde]|kn)"
_CARD = re.compile(rf"{_RANK}{_SIGN}?|{_SIGN}{_RANK}|\{{[\d,]*\}}")
_CARD_WORDS = re.compile(
    r"(jack|queen|king|ace|knave|knight|es|ess|dame?|kung|konge|knekt|bube|left)"
)


def column_kind(heading: str) -> str | None:
    """None for a player's column."""
    word = re.sub(r"[_.:]", "", folded(heading))
    unnumbered = re.sub(r"(?<=.)(#|no|nr|number)$", "", word)
    found = _COLUMN_OF.get(word) or ("ignored" if _ROW_OF.get(word) == "total" else None)
    return found or (_COLUMN_OF.get(unnumbered) if len(unnumbered) > 3 else None)


def row_kind(label: str) -> str | None:
    return _ROW_OF.get(folded(label).strip(".:="))


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(folded(text)))


def is_score(text: str, cards: bool) -> bool:
    if is_number(text):
        return True
    typed = folded(text)
    return cards and bool(
        _CARD.fullmatch(typed) or _CARD_WORDS.fullmatch(typed) or " of " in text.lower()
    )


def round_number(label: str) -> int | None:
    """From `3`, `3.`, `3.0`, `R3` or `Round 3`."""
    found = re.fullmatch(r"\D{0,12}?(\d{1,6})([.,]0*|\)|:)?", folded(label))
    return int(found[1]) if found else None
