import html
import re

import pytest

from tests.support.serving import ok, refused, table
from tests.support.sweeps import sweep


def pad(host, *others, **asked):
    seats = [person.name for person in (host, *others)]
    return ok(host.post("/api/scorepads", json={"game": "points", "seats": seats, **asked}), 201)[
        "id"
    ]


def finished(host, *others, **asked):
    match = pad(host, *others, **asked)
    ok(host.post(f"/api/matches/{match}/reports", json={"points": [1, *[0] * len(others)]}))
    ok(host.post(f"/api/matches/{match}/end", json={}))
    return match


def follow(person, path, rel="next"):
    pages = []
    while path:
        answer = person.get(path)
        pages.append([match["id"] for match in ok(answer)])
        path = answer.links.get(rel, {}).get("url")
    return pages


def test_links_lead_through_every_kind_of_list(site):
    ann, bo = site.players(2)
    e, d, c, b, a = (pad(ann, bo) for _ in range(5))
    search = f"/api/matches?limit=2&mine=false&player={bo.name}&opponent={ann.name}"
    for path in ("/api/matches?limit=2", "/api/matches?limit=2&status=playing", search):
        assert follow(ann, path) == [[a, b], [c, d], [e]]
    assert follow(ann, ann.get(search).links["last"]["url"], "prev") == [[d, e], [b, c], [a]]
    assert follow(ann, f"{search}&before={c}") == [[d, e]]
    assert ann.get(search).headers["x-total-count"] == "5"
    assert refused(ann.get(f"{search}&offset=2")) == (422, "bad_cursor")
    assert refused(ann.get(f"{search}&seat=x")) == (422, "bad_input")


def test_a_private_match_is_never_found_paged_from_or_last(site):
    ann, bo, cy = site.players(3)
    assert refused(cy.get("/api/matches/last")) == (404, "unknown_match")
    own, secret = pad(cy, ann), finished(ann, bo, private=True)
    search = f"mine=false&player={ann.name}"
    assert follow(cy, f"/api/matches?{search}") == [[own]]
    assert follow(bo, f"/api/matches?{search}") == [[secret, own]]
    for cursor in (secret, "0" * 32):
        assert refused(cy.get(f"/api/matches?before={cursor}")) == (422, "bad_cursor")
    assert [ok(one.get("/api/matches/last"))["id"] for one in (bo, cy)] == [secret, own]
    assert cy.get("/m/last/replay?move=2").headers["location"] == f"/m/{own}/replay?move=2"
    assert "private" not in cy.get(f"/archive?{search}").text
    counted = cy.get(f"/archive?{search}&counted=1").text
    assert "1 private match " in counted
    for telling in ("measure=points", "seats=2"):
        assert "private match" not in cy.get(f"/archive?{search}&counted=1&{telling}").text
    assert secret[:8] not in counted
    everything = {"search": {"player": ann.name}, "add": ["x"], "preview": True}
    account = ok(cy.post("/api/archive/tags", json=everything))
    assert account == {"changed": [own], "unchanged": [], "left_out": []}


def test_many_are_changed_only_where_one_could_be(site):
    ann, bo, cy = site.players(3)
    mine, others, dealt = pad(bo, ann), pad(bo, cy), table([ann], None)
    chosen = [mine, others, dealt, "nonsense"]

    def change(route, **body):
        account = ok(ann.post(f"/api/archive/{route}", json={"matches": chosen, **body}))
        left_out = {one["match"]: one["code"] for one in account["left_out"]}
        return account["changed"], account["unchanged"], left_out

    barred = {others: "not_yours", "nonsense": "unknown_match"}
    assert change("tags", add=["cup"], preview=True) == ([mine, dealt], [], barred)
    assert change("tags", add=["cup"]) == ([mine, dealt], [], barred)
    assert change("tags", add=["CUP"]) == ([], [mine, dealt], barred)
    assert [c.author for c in site.club.changes() if c.match in chosen] == [ann.name] * 2
    barred[dealt] = "not_reported"
    assert change("void", reason="twice") == ([mine], [], barred)
    assert follow(ann, "/api/matches?void=yes&tag=cup") == [[mine]]
    assert change("void", undo=True) == ([mine], [], barred)
    assert follow(ann, "/api/matches?void=yes") == [[]]


@pytest.mark.parametrize(
    ("route", "body", "refusal"),
    [
        ("tags", {"add": ["x"]}, (422, "malformed")),
        ("tags", {"matches": []}, (422, "bad_tag")),
        ("tags", {"matches": [], "add": ["x"], "remove": ["X"]}, (422, "bad_tag")),
        ("tags", {"search": {"plaeyr": "Ann"}, "add": ["x"]}, (422, "bad_input")),
        ("tags", {"search": {"tag": ""}, "add": ["x"]}, (422, "malformed")),
        ("tags", {"matches": ["a"] * 1001, "add": ["x"]}, (413, "too_many_matches")),
        ("void", {"search": {}}, (422, "bad_reason")),
    ],
)
def test_an_unclear_change_is_refused_whole(site, route, body, refusal):
    assert refused(site.player().post(f"/api/archive/{route}", json=body)) == refusal


@sweep
@pytest.mark.parametrize(
    "path", ["/stats?", "/stats/player?", "/stats/versus?other={}&", "/archive?"]
)
@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("since=2026-05-01&until=2026-01-01", "before it begins"),
        ("since=soon", "not a date"),
        ("tag=<b>", "No match has the tag"),
        ("game=snap", "snap"),
        ("origin=mars", "simulated"),
    ],
)
def test_a_bad_filter_leaves_the_page_and_its_form(site, path, query, cause):
    ann, bo = site.players(2)
    page = ann.get(path.format(bo.name) + query)
    assert page.status_code in (404, 422)
    assert cause in re.search('id="problem".*?>(.*?)</p>', page.text)[1]
    assert 'name="until"' in page.text
    assert "<b>'" not in page.text


def test_an_unknown_player_is_marked_in_the_form(site):
    ann = site.player()
    page = ann.get(f"/archive?player={ann.name}&opponent=Nobody").text
    assert re.findall(r'name="(\w+)" aria-invalid', page) == ["opponent"]
    assert "Nobody called" in ann.get("/stats/player?name=Nobody").text


def test_removing_a_chip_leaves_a_search_that_works(site):
    ann, bo = site.players(2)
    page = ann.get(f"/archive?player={ann.name}&opponent={bo.name}&result=ahead&void=no&oldest=1")
    links = [html.unescape(link) for link in re.findall('class="chip" href="(.*?)"', page.text)]
    assert links == [
        "/archive?void=no",
        f"/archive?player={ann.name}&opponent={bo.name}&result=ahead",
        f"/archive?player={ann.name}&void=no",
        f"/archive?player={ann.name}&void=no&opponent={bo.name}",
    ]
