import csv
import io

import pytest

from gurka.service.scorepads.scorekeeping import call_match


@pytest.fixture
def pad(club):
    match = club.keep_score(["=Ann", "Bo", "Cy"], game="oh-hell", options={"hand_sizes": [2, 2, 1]})
    club.report(match.id, bids=[1, 0, 0], tricks=[1, 1, 0])
    club.report(match.id, bids=[1, 2, 0], tricks=[0, 2, 0])
    return match.id


def test_an_insight_as_a_chart_as_json_and_as_csv(services, pad, run):
    assert "No finished match" in run("insights", "bids-made").out
    assert len(run("insights", "bids-made", "--running", "--json").json) == 3
    call_match(services.matches, pad)
    rows = run("insights", "bids-made", "--by", "bid", "--json").json
    assert [(r["group"], r["samples"], round(r["value"], 2)) for r in rows] == [
        (0, 3, 0.67),
        (1, 2, 0.5),
        (2, 1, 1),
    ]
    assert "3 bids    67%    21% to 94%" in run("insights", "bids-made", "--by", "bid").out
    sheet = csv.DictReader(io.StringIO(run("insights", "points", "--csv").out))
    assert [row["label"] for row in sheet] == ["Cy", "Bo", "'=Ann"]
    offered = [row["measure"] for row in run("insights", "--json").json]
    assert "line:exact-bid" in offered
    assert "cards" not in offered
    assert "knows nothing" in run("stats", "cards").out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("bid-made", "bids-made"),
        ("points --by mnth", "month"),
        ("wins --by trump", "goes by the match"),
        ("line:exact-bd", "exact-bid"),
        ("points --player Nobody", "Nobody"),
    ],
)
def test_a_question_that_cannot_be_asked_says_why(services, pad, run, words, cause):
    call_match(services.matches, pad)
    assert cause in run("insights", *words.split(), code=1).err
