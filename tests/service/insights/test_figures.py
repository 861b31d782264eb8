from math import comb, log

import pytest

import gurka
from gurka.domain.cards.legend import Legend
from gurka.events.projection.luck import HIGHEST, RANK
from gurka.service.insights.fair_cards import compared
from gurka.service.insights.intervals import estimate
from gurka.service.insights.measures import MEASURES
from gurka.service.insights.total import Total
from gurka.service.scorepads.scorekeeping import call_match
from tests.support.playing import play_on, scored, tamper
from tests.support.sweeps import sweep

DECK = Legend("french", ("S",), {"2": 2, "A": 14}, True)


def total(values):
    return Total(len(values), len(values), sum(values), 0, sum(v * v for v in values))


@pytest.mark.parametrize(
    ("measure", "values", "right"),
    [
        ("bids-made", [1] * 8 + [0] * 2, (0.8, 0.490, 0.943)),  # Wilson's
        ("points", [2, 4, 4, 4, 5, 5, 7, 9], (5, 3.212, 6.788)),  # Student's
        ("tricks", [0, 0, 4], (1.333, 0, 7.070)),
        ("thinking", [log(1), log(4), log(16)], (4, 0.128, 125.2)),
    ],
)
def test_intervals_are_the_textbook_ones(measure, values, right):
    assert estimate(total(values), MEASURES[measure]) == pytest.approx(right, rel=2e-3)


@pytest.mark.parametrize("values", [[3], [3, 3]])
def test_samples_with_no_spread_claim_no_interval(values):
    assert estimate(total(values), MEASURES["points"]) == (3, None, None)


def test_partners_who_share_a_result_are_one_piece_of_evidence(club):
    for seed in range(4):
        seats = ["bot:random"] * 4
        club.new(seats, game="briscola", options={"wins": 1}, seed=seed)
    (row,) = club.insights("wins", by="nothing", bots=True)
    assert (row.samples, row.value) == (16, 0.5)
    assert (row.low, row.high) == pytest.approx((0.215, 0.785), abs=1e-3)  # as of 8, not of 16


def test_cards_that_are_truly_bad_are_called_so():
    (row,) = compared("whist", "Ann", {RANK: Total(100, 100, 750, 800, 100)}, DECK)
    assert row.verdict == "unusually low: under 1 in a million"
    assert (row.got, row.low, row.high) == pytest.approx((7.5, 7.804, 8.196))


@pytest.mark.parametrize("got", [4, 5, 6, 8, 12, 16, 18, 19, 21])
def test_a_counts_chance_is_near_the_exact_one_and_agrees_with_its_range(got):
    """Of 48 aces, each as likely to go to any of four."""
    odds = [comb(48, n) * 0.25**n * 0.75 ** (48 - n) for n in range(49)]
    exact = sum(odd for n, odd in enumerate(odds) if abs(n - 12) >= abs(got - 12))
    (row,) = compared("whist", "Ann", {HIGHEST: Total(12, 12, got, 12, 9)}, DECK)
    assert row.chance == pytest.approx(exact, rel=0.15)
    assert (row.low <= got <= row.high) == (row.chance >= 0.05)


def test_a_few_rare_cards_get_no_verdict():
    (row,) = compared("oh-hell", "Ann", {HIGHEST: Total(12, 12, 0, 1.6, 1.28)}, DECK)
    assert (row.chance, row.verdict) == (None, "too few hands to say")


def test_rounds_entered_as_points_say_nothing_of_scoring_lines(services, club):
    pad = club.keep_score(["Ann", "Bo", "Cy", "Di"], game="spades").id
    club.report(pad, bids=[3, 3, 3, 3], tricks=[4, 3, 3, 3])
    club.report(pad, points=[50, 60])
    call_match(services.matches, pad)
    (row,) = club.insights("line:bid-made", player="Ann")
    assert (row.samples, row.value) == (1, 1)
    assert {line.share for line in club.highlights(player="Ann")[0].lines} == {1}
    assert club.insights("line:moon") == []


def test_a_final_score_counts_where_it_is_known(club, run):
    for cells, row in (("results", "200,0"), ("results", "100,50"), ("places", "1,2")):
        run("import", "-", "--game", "points", "--cells", cells, typed=f"Ann,Bo\n{row}")
    assert [(r.label, r.samples, r.value) for r in club.insights("total")] == [
        ("Ann", 2, 150),
        ("Bo", 2, 25),
    ]
    assert "4 player-matches" in run("insights", "total", "--by", "nothing").out


@sweep
@pytest.mark.parametrize(
    ("game", "options"),
    [("whist", {"target": 25}), ("briscola", {"wins": 8}), ("oh-hell", {})],
)
def test_a_fair_shuffle_is_outside_its_range_about_one_time_in_twenty(club, game, options):
    chances = []
    for seed in range(25):
        seats = ["bot:random", "bot:highest", "bot:random", "bot:random"]
        club.new(seats, game=game, options=options, seed=seed, tags=[f"t{seed}"])
        rows = club.fair_cards(player="bot:highest", tag=f"t{seed}")
        chances += [row.chance for row in rows if row.chance is not None]
    assert len(chances) > 80
    assert sum(chance < 0.05 for chance in chances) <= 0.11 * len(chances)
    assert 0.3 < sum(chance < 0.5 for chance in chances) / len(chances) < 0.7


def test_what_matters_follows_from_the_rules_and_not_from_the_key(club, run, tmp_path):
    (tmp_path / "ours.toml").write_text('key = "gherkin"\nextends = "spades"\n')
    for game, options in ((tmp_path / "ours.toml", {"target": 1}), ("cucumber", {"limit": 3})):
        play_on(club, club.new(["Ann", *["bot:greedy"] * 3], game=game, options=options, seed=1).id)
    shown = {h.game: {one.measure for one in h.figures} for h in club.highlights(player="Ann")}
    assert shown["gherkin"] >= {"bids-made", "tricks"}
    assert shown["gherkin"] & {"last-card"} == shown["cucumber"] & {"bids-made", "tricks"} == set()
    assert "last-card" in shown["cucumber"]
    assert "last card" not in run("stats", "game", "gherkin").out.lower()
    assert "last card" in run("stats", "game", "cucumber").out.lower()
    assert "Bids made" in run("stats", "player", "Ann").out


@pytest.mark.parametrize("database", ["db", "pg"])
def test_filters_that_could_find_nothing_or_everything_are_refused(database, request):
    with gurka.open(request.getfixturevalue(database)) as club:
        for asked, cause in (({"tag": "\0"}, "No match has"), ({"measure": "wins"}, "Every")):
            with pytest.raises(gurka.GurkaError, match=cause):
                list(club.matches(**asked))


def test_ratings_are_fresh_through_a_view_of_ones_own(club, db):
    tamper(db, "CREATE VIEW form AS SELECT * FROM ratings")
    scored(club, [0, 5, 22])
    assert len(club.sql("SELECT * FROM form")) == 3
