"""Reading score sheets with `--cells` and without.

./run bench sheets [ROWS]
"""

import sys
from io import BytesIO
from statistics import median
from time import process_time

from gurka.records.match_files import read_items
from gurka.service.transfer.file_checking import check_items
from gurka.service.transfer.file_settings import FileSettings
from gurka.wiring import make_engine

ENGINE = make_engine()
# What the cells hold, a header, and the rows of match number n.
SHEETS = {
    "Results": ("results", "Match,Ann,Bo,Cy", "{n},7,9,24"),
    "Points": ("points", "Round,Ann,Bo,Cy", "1,0,5,3|2,7,0,12|3,0,4,9"),
    "Last cards": ("cards", "Round,Ann,Bo,Cy", "1,5,10,8|2,9,2,A|3,5,9,A"),
    "A row a player": ("results", "Match,Player,Score", "{n},Ann,7|{n},Bo,9|{n},Cy,24"),
}


def seconds(content: bytes, cells: str | None) -> float:
    settings, start = FileSettings(cells=cells), process_time()
    found = list(check_items(ENGINE, read_items(BytesIO(content), "sheet", settings), settings, []))
    assert all(match.state.totals == (7, 9, 24) and not match.problems for match in found)
    return process_time() - start


def main(rows: int) -> None:
    for name, (cells, header, match) in SHEETS.items():
        body = (match.format(n=n) for n in range(rows // (match.count("|") + 1)))
        content = "|".join([header, *body]).replace("|", "\n").encode()
        laps = [(seconds(content, cells), seconds(content, None)) for _ in range(5)]
        told, guessed = (1000 * median(times) / rows for times in zip(*laps, strict=True))
        print(f"{name}: {told:.2f} ms a row told, {guessed:.2f} guessed, {guessed / told:.2f}x")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3000)
