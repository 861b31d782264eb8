"""Every figure on a page of statistics, against the search that it links to."""

import html
import re
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest

from gurka.domain.state.terms import Terms
from gurka.service.players.names import player_named
from gurka.service.scorepads.scorekeeping import call_match, start_scoring, void_match
from tests.support.playing import play_on
from tests.support.sweeps import sweep

NAMES = ["Ann", "Bo & Co", "Cy", "Di", "Ed"]


def fill(site):
    """Partners and opponents, ties, sitting out, bots, and private, void and running matches."""
    rng, matches = Random(3), site.services.matches
    viewer = site.player("Ann")
    for number in range(40):
        seats, game = rng.sample(NAMES, 4), rng.choice(["points", "whist"])
        terms = None
        if number % 4 == 1 and number > 5:
            seats = rng.sample(NAMES[1:], 4) if number % 8 == 1 else seats
            terms = Terms(player_named(matches.roster, seats[0]).id, private=True)
        day, tags = f"2025-{number % 12 + 1:02}-01", ["spring"] * (number % 3 == 0)
        match = start_scoring(matches, game, {}, seats, day, tags, terms)
        points = [rng.randrange(3) for _ in range(4 if game == "points" else 2)]
        if game == "points" and number % 5 == 0:
            points[0] = None
        site.club.report(match, points=points)
        if number % 13:
            call_match(matches, match)
        if number % 11 == 0:
            void_match(matches, match, "Ann", "twice")
    play_on(site.club, site.club.new(["Ann", "Cy", "bot:random"], options={"rounds": 1}).id)
    return viewer


def figures(page):
    found = re.findall(r'<a class="figure" href="(/archive[^"]*)">([^<]*)</a>', page.text)
    return [(html.unescape(link), text) for link, text in found]


def totals(page):
    assert page.status_code == 200, page.text
    listed = int(re.search(r'id="total"><b>(\d+)', page.text)[1])
    private = re.search(r"also count (\d+) private", page.text)
    assert page.text.count('href="/m/') == min(listed, 30)
    return listed, int(private[1]) if private else 0


@sweep
@pytest.mark.parametrize("database", ["db", "pg"])
def test_each_figure_counts_what_its_search_finds(serve, request, database):
    site = serve("--limit", "rate=10000", on=request.getfixturevalue(database))
    ann, kinds, hidden = fill(site), set(), 0
    for filters in ("", "tag=spring", "since=2025-04&until=2025-09&bots=on"):
        rows = {(r["game"], r["player"]): r for r in ann.get(f"/api/stats?{filters}").json()}
        pages = ("/stats?", "/stats/player?name=Cy&", "/stats/versus?name=Cy&other=Bo+%26+Co&")
        for link, text in {f for path in pages for f in figures(ann.get(path + filters))}:
            asked = {name: value for name, (value,) in parse_qs(urlsplit(link).query).items()}
            row, (listed, private) = rows[asked["game"], asked["player"]], totals(ann.get(link))
            if "rated" in asked:
                assert listed + private == row["rated_matches"], link
            elif "with_rounds" in asked:
                assert listed + private == row["rounds"], link  # each match has one
            else:
                assert listed + private == int(text.lstrip("WL")), link
            kinds, hidden = kinds | set(asked), hidden + private
    assert hidden
    assert kinds >= {"rated", "with_rounds", "streak", "place", "lost", "result", "partner"}
