import quopri
import textwrap
from io import BytesIO

import pytest

from gurka.domain.errors.bad_input import BadInput
from gurka.records.exports.receipts import read_receipt, receipt_text
from gurka.service.audit.receipts.book_mark import BookMark
from gurka.service.audit.receipts.match_mark import MatchMark
from gurka.service.audit.receipts.player_mark import PlayerMark

LINES = [
    BookMark("2026-03-14T20:00:00Z", 3, "a" * 32, "b" * 32),
    PlayerMark("1", "Åsa, 100% 🥒; END GURKA RECEIPT"),
    PlayerMark("2", "", "1"),
    PlayerMark("3", "007"),
    MatchMark("c" * 32, "2026-03-14", 90, 85, "d" * 32),
    MatchMark("e" * 32, "2026-03-14", 9, 9, "1" * 32, ("2026", "ENDGURKARECEIPT", "vår > höst")),
]
TEXT = "".join(receipt_text(LINES))


def read(content):
    data = content.encode() if isinstance(content, str) else content
    return list(read_receipt(BytesIO(data), "it"))


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("ascii"),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace(" ", "\N{NO-BREAK SPACE}").encode("cp1252"),
        f"Hej Bo; här är kvittot:\n\n{textwrap.indent(TEXT, '> > ')}\n-- \nAnn; sekreterare",
        textwrap.fill(TEXT, 30),
        quopri.encodestring(TEXT.encode()),
    ],
)
def test_a_receipt_survives_windows_and_email(saved):
    assert read(saved) == LINES


def test_a_receipt_that_is_cut_anywhere_is_refused():
    for end in range(len(TEXT) - 1):
        with pytest.raises(BadInput, match=r"cut short|no receipt"):
            read(TEXT[:end])


def test_a_receipt_with_any_character_or_line_changed_is_refused_before_any_is_used():
    start, lines = TEXT.index("BEGIN"), TEXT.splitlines(keepends=True)
    changed = [
        TEXT[:n] + "z" + TEXT[n + 1 :] for n in range(start, len(TEXT) - 1) if TEXT[n] not in " \nz"
    ]
    changed += ["".join(lines[:n] + lines[n + 1 :]) for n in range(3, len(lines))]
    for text in changed:
        with pytest.raises(BadInput):
            next(read_receipt(BytesIO(text.encode()), "it"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TEXT + TEXT, "more than one receipt"),
        (TEXT.replace("RECEIPT 1;", "RECEIPT 2;"), "from a newer Gurka"),
        (TEXT.replace(", 85,", ", 86,"), "has been altered"),
        ("".join(receipt_text(LINES[1:])), "has been altered"),
        ("".join(receipt_text(LINES[::-1][:2] + LINES[:1])), "has been altered"),
        ("12:" + "a" * 64, "no receipt"),
    ],
)
def test_a_refusal_names_its_cause(text, words):
    with pytest.raises(BadInput, match=words):
        read(text)
