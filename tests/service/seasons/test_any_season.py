"""After any mix of changes, a season equals a rebuild, and a separate working from the log."""

import json
import zlib
from collections import defaultdict
from contextlib import closing, suppress
from fractions import Fraction
from random import Random

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from gurka.club import Club
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.refused import Refused
from gurka.service.maintenance.rebuilding import rebuild
from gurka.service.matches.selection import Selection
from gurka.service.players.editing import merge_players
from gurka.service.players.names import player_named
from gurka.service.scorepads.correcting import correct
from gurka.service.scorepads.correction import Correction
from gurka.service.scorepads.written_round import WrittenRound
from gurka.service.seasons.leagues import league, league_account
from gurka.service.seasons.reporting import season_report
from gurka.service.seasons.values import scheme_from
from gurka.service.stats.season_tally import SeasonTally
from gurka.service.stats.standings import standings
from gurka.wiring import open_services
from tests.service.stats.test_record_book import rated_by_hand
from tests.support.playing import play_on, tamper
from tests.support.seasons import result
from tests.support.sweeps import swept

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
CHANGES = ["result"] * 5 + ["teams", "private", "play", "void", "tag", "tag", "merge"]
CHANGES += ["correct"] * 3


def change(services, kind, rng, ids):
    club, seats = Club(services), rng.sample(NAMES, rng.randint(2, 5))
    day, match = f"2026-01-0{rng.randint(1, 6)}", rng.choice(ids or [None])
    tags, points = ["Cup"] * (rng.random() < 0.8), {name: rng.randrange(3) for name in seats}
    match kind:
        case "result":
            ids.append(result(club, points, day, tags))
        case "teams":
            one, two, *partners = rng.sample(NAMES, 4)
            ids.append(result(club, {one: rng.randrange(3), two: 1}, day, tags, partners))
        case "private":
            ids.append(result(club, points, day, tags, private_to=rng.choice(NAMES)))
        case "play":
            new = club.new([seats[0], "bot:random"], options={"rounds": 1}, seed=1, tags=tags)
            ids.append(play_on(club, new.id).id)
            play_on(club, club.fork(new.id, 1, seed=1, tags=tags).id)
        case "void":
            club.void(match, "why not", undo=club.view(match).void, by="Ann")
        case "tag":
            club.tag(match, **{rng.choice(["add", "remove"]): "cup"}, by="Ann")
        case "merge":
            merge_players(services.matches, *seats[:2])
        case "correct":
            again = WrittenRound(points=[rng.randrange(3) for _ in club.view(match).scores])
            choices = [{"round": 1, "written": again}, {"day": day}, {"player": ("0", seats[0])}]
            correct(services.matches, match, Correction(**rng.choice(choices)), "Ann", "why not")


def season_from_the_log(club, viewer):
    """With none of Gurka's code: only the events' JSON, the tags and the table of players."""
    rows = club.sql("SELECT a.id, p.name FROM players a JOIN players p ON p.id = a.person")
    names, matches = {row["id"]: row["name"] for row in rows}, defaultdict(dict)
    tagged = "SELECT match_key FROM tags WHERE lower(tag) = 'cup'"
    for row in club.sql(f"SELECT * FROM events WHERE match_key IN ({tagged}) ORDER BY version"):
        m, data = matches[row["match_key"]], json.loads(row["data"])
        match row["type"]:
            case "match_started":
                m.update(data, at=row["at"], seats={}, void=False)
            case "seat_taken":
                m["seats"][data["seat"]] = names.get(data.get("player"))
            case "seat_corrected":
                m["seats"][data["seat"]] = names[data["new"]]
                if data.get("swapped") is not None:
                    m["seats"][data["swapped"]] = names[data["old"]]
            case "date_corrected":
                m["played_on"] = data["new"]
            case "match_voided" | "match_restored":
                m["void"] = row["type"] == "match_voided"
            case "match_ended" | "rounds_corrected":
                m["places"] = data.get("places")
    for m in sorted(matches.values(), key=lambda m: (m["played_on"], m["at"])):
        terms = m.get("terms") or {}
        there = (None, names.get(terms.get("host")), *m["seats"].values())
        hidden = terms.get("private") and viewer not in there
        if m.get("places") and not m["void"] and m["origin"] != "forked" and not hidden:
            yield m


def league_by_hand(season, points, best, attendance, per, game):
    results, days = defaultdict(list), defaultdict(set)
    for m in season:
        prizes = [*points.get(len(m["seats"]), points[None]), *[0] * 5]
        for seat, name in m["seats"].items():
            if name and (not game or m["game"] in game):
                own = m["places"][m["sides"][seat]]
                shared = [prizes[n] for n, place in enumerate(sorted(m["places"])) if place == own]
                results[name].append(Fraction(sum(shared), len(shared)))
                days[name].add(m["played_on"])
    totals = {
        name: sum(sorted(own, reverse=True)[:best])
        + attendance * len(days[name] if per == "evening" else own)
        for name, own in results.items()
    }
    return sorted(
        (1 + sum(other > total for other in totals.values()), name, total, len(results[name]))
        for name, total in totals.items()
    )


def leaderboard_by_hand(season):
    """Matches, wins and the rating in the game without teams or bots."""
    places, ratings = defaultdict(list), {}
    for m in (m for m in season if m["game"] == "points"):
        names = list(m["seats"].values())
        before = [ratings.get(name, (25, (25 / 3) ** 2)) for name in names]
        ratings.update(zip(names, rated_by_hand(before, m["places"]), strict=True))
        for name, place in zip(names, m["places"], strict=True):
            places[name].append(place)
    return {n: (len(own), own.count(1), round(ratings[n][0], 3)) for n, own in places.items()}


def any_scheme(rng):
    sizes = [None, *rng.sample([2, 3, 4, 5], rng.randrange(3))]
    return {
        "points": {n: [rng.randint(-2, 9) for _ in range(rng.randint(1, 5))] for n in sizes},
        "best": rng.choice([None, 1, 4]),
        "attendance": rng.choice([0, 1, Fraction(1, 3)]),
        "per": rng.choice(["evening", "match"]),
        "game": rng.sample(["points", "whist", "cucumber"], rng.randrange(3)),
    }


def checked(services, name, scheme):
    """The season as that player sees it, or with None the operator."""
    stats, written = services.stats, scheme_from(**scheme)
    player = name and player_named(services.matches.roster, name)
    asked = Selection(tags=("cup",), viewer=player and player.id)
    season = list(season_from_the_log(Club(services), player and player.name))
    table, board = league(stats, asked, written), standings(stats, asked)
    found = [(r.rank, r.player, Fraction(r.exact_points), r.matches) for r in table.rows]
    assert found == league_by_hand(season, **scheme)
    found = {r.player: (r.matches, r.wins, r.rating) for r in board if r.game == "points"}
    assert found == leaderboard_by_hand(season)
    assert board == standings(stats, replace(asked, since="2000"))  # which no cache answers
    for row in table.rows[:1]:
        results = league_account(stats, row.player, asked, written).results
        assert sum(r.points for r in results if r.counts) == pytest.approx(row.place_points)
    return table, board


@pytest.mark.parametrize("database", swept(["db", "pg"], quick=["db"]))
@pytest.mark.parametrize("seed", swept(range(4), quick=[0]))
def test_a_season_equals_a_rebuild_and_the_log(request, monkeypatch, database, seed):
    for name, small in {
        "WORTH_KEEPING": 2,
        "_MATCHES_A_TRANSACTION": 5,
        "_STRIDES": (2, 8),
    }.items():
        monkeypatch.setattr(f"gurka.service.stats.season_tallying.{name}", small)
    with closing(open_services(request.getfixturevalue(database))) as services:
        club, rng, ids = Club(services), Random(seed), []
        result(club, dict.fromkeys(NAMES[:2], 1), tags=["cup"])
        ids.append(result(club, dict.fromkeys(NAMES[2:5], 1)))
        ids.append(result(club, dict.fromkeys(NAMES[5:], 1)))
        for _ in range(25 + 20 * seed):
            with suppress(Refused, BadInput):
                change(services, rng.choice(CHANGES), rng, ids)
            if rng.random() < 0.6:
                checked(services, rng.choice([None, *NAMES[:3]]), any_scheme(rng))
        scheme, viewers = any_scheme(rng), [None, *NAMES]
        live = [checked(services, name, scheme) for name in viewers]
        assert len(club.sql("SELECT * FROM season_tallies")) > 2
        assert club.audit_book().faults == ()
        report = season_report(services.stats, Selection(tags=("cup",)), scheme_from(**scheme))
        assert report.league == live[0][0]
        assert [*report.progress.values()][-1] == {r.player: r.points for r in report.league.rows}
        assert rebuild(services.stats, services.projector) == []
        assert [checked(services, name, scheme) for name in viewers] == live


def test_a_kept_season_reads_no_result_and_after_a_change_only_a_few(club, services, monkeypatch):
    ids = [result(club, {"Ann": n % 3, "Bo": 1}, tags=["cup"]) for n in range(40)]
    club.stats(tag="cup")
    read, finished = [], services.stats.statistics.finished
    monkeypatch.setattr(
        services.stats.statistics,
        "finished",
        lambda wanted: (read.append(match) or match for match in finished(wanted)),
    )
    assert club.stats(tag="cup")[0].matches == club.league([1], tag="cup")[0].matches == 40
    assert read == []
    club.void(ids[-2], "twice", by="Bo")
    assert club.league([1], tag="cup")[0].matches == 39
    assert len(read) == 7


def test_audit_finds_a_kept_season_that_was_altered(club, run, db):
    for number in range(40):
        result(club, {"Ann": number % 3, "Bo": 1}, tags=["cup"])
    club.stats(tag="cup")
    run("audit")
    (row,) = club.sql("SELECT data FROM season_tallies WHERE tag = 'cup' AND latest = 1")
    shape, season = msgpack.decode(zlib.decompress(row["data"]), type=tuple[int, SeasonTally])
    season.tallies = dict(zip(season.tallies, reversed(season.tallies.values()), strict=True))
    forged = zlib.compress(msgpack.encode((shape, season)))
    tamper(db, ("UPDATE season_tallies SET data = ? WHERE data = ?", (forged, row["data"])))
    assert "tallies of the season 'cup' do not follow" in run("audit", code=1).err
