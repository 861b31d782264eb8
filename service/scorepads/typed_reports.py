"""What people write on a score sheet: `J`, `10H`, `Kn`, `5,0`."""

import re
from contextlib import suppress

from gurka.domain.cards.legend import Legend
from gurka.domain.cards.notation import card_of, folded, rank_and_suit
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.limits import MAX_POINTS
from gurka.domain.wording import listed, quoted

# Face cards in other languages. Each also takes the English letters that do not clash.
_FACES = {
    "da": {"J": "b kn knægt bonde", "Q": "d dame", "K": "konge", "A": "e es"},
    "de": {"J": "b bube", "Q": "d dame", "K": "könig", "A": "ass"},
    "fi": {"J": "s sotilas jätkä", "Q": "r rouva akka", "K": "kuningas", "A": "ä ässä"},
    "is": {"J": "g gosi", "Q": "d drottning", "K": "kóngur", "A": "á ás"},
    "no": {"J": "kn knekt", "Q": "d dame", "K": "konge", "A": "e ess"},
    "sv": {"J": "kn knekt", "Q": "d dam", "K": "kung", "A": "e ess"},
}
LANGUAGES = ("en", *_FACES)
_MINUSES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}", "-"))


def read_points(text: str) -> int:
    typed = re.sub(r"[\s']", "", folded(text).translate(_MINUSES))
    if grouped := re.fullmatch(r"[-+]?[1-9]\d{0,2}([.,])\d{3}", typed):
        words = f"{quoted(text)} may or may not be thousands. Write it without the '{grouped[1]}'."
        raise BadInput(words, "ambiguous_number")
    number = re.fullmatch(r"([-+]?\d{1,12})([.,]0*)?", typed)
    if number is None:
        zero = " Write 0 for no points." if typed == "-" else ""
        raise BadInput(f"{quoted(text)} is not a whole number.{zero}", "bad_number")
    if abs(int(number[1])) > MAX_POINTS:
        raise BadInput(f"{quoted(text)} is beyond the limit of {MAX_POINTS:,}.", "bad_number")
    return int(number[1])


def read_bid(text: str) -> int:
    return 0 if folded(text) in ("nil", "n") else read_points(text)


def is_dash(text: str) -> bool:
    """What is written for a player who takes no part in a round."""
    return folded(text).translate(_MINUSES) == "-"


def read_last_card(text: str, deck: Legend, language: str = "en") -> str:
    """A card's code or, if no suit is written, its rank."""
    try:
        return _last_card(text, deck, language)
    except BadInput:
        if fitting := [other for other in _FACES if _reads(text, deck, other)]:
            words = f"{quoted(text)} is a card with --language {listed(fitting, 'or')}."
            raise BadInput(words, "unknown_card") from None
        raise


def check_language(language: str) -> str:
    code = {"nb": "no", "nn": "no"}.get(typed := language.strip().lower()[:2], typed)
    if code not in LANGUAGES or len(language.strip().replace("_", "-").split("-")[0]) != 2:
        raise BadInput(f"The language is {listed(LANGUAGES, 'or')}, not {quoted(language)}.")
    return code


def _last_card(text: str, deck: Legend, language: str) -> str:
    typed = re.sub(r"^(\d+)[.,]0+$", r"\1", folded(text)) if deck.values else text
    readings = [typed]
    if deck.style == "french":
        faces = (
            (w, rank) for rank, words in _FACES.get(language, {}).items() for w in words.split()
        )
        for word, rank in sorted(faces, key=lambda face: -len(face[0]), reverse=True):
            # The later a reading is put in, the sooner it is tried: `kn` before `k`.
            if typed.endswith(word):
                readings.insert(1, typed.removesuffix(word) + rank)
            if typed.startswith(word):
                readings.insert(1, rank + typed.removeprefix(word))
        readings += [rank for rank, value in deck.values.items() if str(value) == typed]
    for reading in readings:
        with suppress(BadInput):
            return _code(reading, deck)
    return _code(text, deck)


def _code(text: str, deck: Legend) -> str:
    rank, suit = rank_and_suit(text, deck)
    return rank if suit is None else str(card_of(deck.style, rank, suit))


def _reads(text: str, deck: Legend, language: str) -> bool:
    try:
        return bool(_last_card(text, deck, language))
    except BadInput:
        return False


def split_cells(line: str) -> list[str]:
    """One seat's from the next: by semicolons, by commas with a space, or else by any gap."""
    if re.search(r";|,\s", line):
        return [cell.strip() for cell in re.split(r";|,\s", line.strip().rstrip(";,"))]
    return re.findall(r"\{[^}]*\}|[^\s,]+", line)
