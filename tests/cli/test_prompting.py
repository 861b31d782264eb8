import re
from functools import partial

import pytest

from gurka.cli import prompting
from gurka.service.matches.viewing import score_sheet


@pytest.mark.parametrize(
    ("rounds", "typed", "first"), [(51, "score", 1), (60, "score", 11), (60, "score all", 1)]
)
def test_the_prompt_shows_the_last_rounds_unless_asked_for_all(
    services, club, monkeypatch, capsys, rounds, typed, first
):
    options = {"limit": 10**6, "rounds": rounds, "hand_size": 2}
    view = club.view(club.new(["bot:random"] * 2, options=options).id)
    lines = [None, typed]
    monkeypatch.setattr(prompting, "read_line", lambda _: lines.pop())
    prompting.read_move_line(view, list, partial(score_sheet, services.matches, view.id), None)
    said = capsys.readouterr().out
    assert re.findall(r"(?m)^ *(\d+) ", said) == [str(n) for n in range(first, rounds + 1)]
    assert ("score all" in said) == (first > 1)
