"""Bids, doubts, names and latecomers, over HTTP."""

import pytest

from tests.support.serving import ok, refused


def pad(host, game, seats=4, **terms):
    names = [f"{host.name} {number}" for number in range(seats)]
    view = ok(host.post("/api/scorepads", json={"game": game, "seats": names, **terms}), 201)
    return f"/api/matches/{view['id']}"


def test_a_doubt_can_be_asked_for_first_and_never_stops_a_program(site):
    host, outsider = site.players(2)
    match, odd = pad(host, "hearts"), {"points": [1, 2, 3, 4]}
    seen = ok(host.post(f"{match}/reports", json=odd | {"preview": True}))
    assert (seen["scores"], ok(host.get(match))["round"]) == ([1, 2, 3, 4], 0)
    saved = ok(host.post(f"{match}/reports", json=odd | {"version": seen["version"]}))
    (row,) = ok(host.get(f"{match}/sheet"))
    assert (
        seen["doubt"]
        == saved["doubt"]
        == row["doubt"]
        == "A round of Hearts totals 26 or 78, not 10."
    )
    assert refused(outsider.post(f"{match}/reports", json=odd | {"preview": True}))[0] == 403


def test_bids_and_tricks_are_reported_and_corrected(site):
    match = pad(host := site.players(1)[0], "spades")
    view = ok(host.post(f"{match}/reports", json={"bids": [3, 0, 2, 2], "tricks": [6, 0, 5, 2]}))
    assert (view["report"], view["takes"]) == ("points", ["bids", "tricks", "points"])
    fix = {"round": 1, "tricks": [6, 0, 5, 3], "reason": "a slip"}
    effect = ok(host.post(f"{match}/corrections", json=fix))
    assert (effect["after"]["scores"][:2], "not 14" in effect["doubt"]) == ([56, 121], True)
    assert ok(host.get(f"{match}/sheet"))[0]["entered"]["bids"] == [3, 0, 2, 2]


def test_players_sit_out_join_and_leave(site):
    host, outsider = site.players(2)
    match = pad(host, "points", 2)
    ok(host.post(f"{match}/reports", json={"points": [4, None]}))
    assert refused(outsider.post(f"{match}/joiners", json={"name": outsider.name}))[0] == 403
    assert (
        ok(host.post(f"{match}/joiners", json={"name": outsider.name}))["players"][2]
        == outsider.name
    )
    ok(outsider.post(f"{match}/reports", json={"points": [1, 2, 9]}))
    view = ok(host.post(f"{match}/leavers", json={"seat": 0}))
    assert (view["left"], view["standing"]) == ([0], [3, 2, 1])
    assert [row["sat_out"] for row in ok(host.get(f"{match}/sheet"))] == [[1, 2], []]
    assert ok(host.get(f"{match}/events"))[-1]["type"] == "seat_left"


def test_names_are_listed_for_those_who_may_see_a_match_of_them(site):
    host, outsider = site.players(2)
    pad(host, f"points:Uno {host.name}", options={"wins": "lowest"}, private=True)
    (named,) = (game for game in ok(host.get("/api/games/names")) if host.name in game["title"])
    assert (named["title"], named["options"]) == (f"Uno {host.name}", {"wins": "lowest"})
    assert named not in ok(outsider.get("/api/games/names"))
    assert ok(host.get(pad(host, named["key"])))["title"] == named["title"]


def test_a_game_without_cards_sets_no_table(site):
    (host,) = site.players(1)
    asked = {"game": "points", "seats": [host.name, "bot:random"]}
    assert refused(host.post("/api/matches", json=asked)) == (422, "not_dealt")
    assert 'value="points"' not in host.get("/").text


@pytest.mark.parametrize("route", ["/api/scorepads", "/api/matches"])
def test_a_repeated_request_sets_no_second_table(site, route):
    host, other = site.players(2)
    table = {"seats": [host.name, other.name], "id": "one"}
    asked = [(host, table), (host, table), (other, table), (host, table | {"id": "two"})]
    asked += [(host, table | {"game": "agurk"}), *[(host, table | {"id": None})] * 2]
    first, again, *rest = (ok(who.post(route, json=body), 201)["id"] for who, body in asked)
    assert (again, len({first, *rest})) == (first, 6)
