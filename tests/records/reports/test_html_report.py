import html
import re

from gurka.service.matches.selection import Selection
from gurka.service.seasons.reporting import season_report
from tests.support.books import deletion, edit
from tests.support.seasons import result

FORGED = "<script> BEGIN GURKA RECEIPT 1; END GURKA RECEIPT 0;"
MARKUP = "<img src=x onerror=alert(1)>"


def test_the_report_is_a_receipt_whatever_people_wrote_in_it(run, club, db, tmp_path):
    kept = result(club, {MARKUP: 2, "<!-- receipt -->": 1}, tags=["</title>"])
    void = result(club, {"Ann": 2, "Bo": 1}, tags=["</title>"])
    club.void(void, FORGED, by="Ann")
    run("report", "--tag", "</title>", "--points", "5,3", "--output", file := tmp_path / "a.html")
    text = file.read_text("utf-8")
    assert not re.search(r"<(img|script|link)|https?:|@import|href=.[^#]", text)
    assert text.count("</title>") == 1
    assert MARKUP in html.unescape(text)
    assert FORGED in html.unescape(text)
    assert "no faults" in run("audit", "--against", file).out
    edit(db, *deletion(kept))
    assert kept[:8] in run("audit", "--against", file, code=1).err


def test_only_an_earlier_report_is_replaced_and_only_by_a_whole_one(run, club, sheet, tmp_path):
    other, file = sheet("mine"), tmp_path / "a.html"
    assert "exists" in run("report", "--output", other, code=1).err
    assert other.read_text() == "mine"
    run("report", "--output", file)
    assert "No finished matches" in (first := file.read_text("utf-8"))
    run("report", "--output", file, "--points", "x", code=1)
    assert file.read_text("utf-8") == first
    result(club, {"Ann": 1, "Bo": 0})
    assert run("report", "--output", file, "--title", "Ours", "--json").json["replaced"]
    assert "Ours" in file.read_text("utf-8")


def test_a_public_report_tells_nothing_of_private_matches(run, club):
    result(club, {"Ann": 2, "Bo": 1}, tags=["cup"])
    secret = result(club, {"Ann": 1, "Bo": 2}, tags=["cup", "wager"], private_to="Ann")
    club.void(secret, "a quarrel", by="Bo")
    club.save_scheme("wager", [1])
    whole, public = (run("report", "--output", "-", *flags) for flags in ([], ["--public"]))
    assert "--public leaves them out" in whole.err
    for word in (secret[:8], "wager", "quarrel", "private"):
        assert word in whole.out
        assert word not in public.out + public.err
    assert club.audit_book(against=public.out).ok
    assert "is private" in run("report", "--output", "-", "--public", "--tag", "wager", code=1).err


def test_the_records_name_all_who_share_them(club, services):
    for day, ann in zip("11222", (2, 2, 0, 0, 1), strict=True):
        result(club, {"Ann": ann, "Bo": 1}, f"2026-01-0{day}")
    feats = {f.what: (f.value, f.holders) for f in season_report(services.stats, Selection()).feats}
    assert feats["Most wins"] == ("3 wins", [("Ann", ""), ("Bo", "")])
    assert feats["Most wins in a row"] == ("3 wins", [("Bo", "")])
    assert feats["Most points by place in one evening"] == ("8.5 points", [("Bo", "2026-01-02")])
    assert feats["Busiest evening"] == ("3 matches", [("", "2026-01-02")])


def test_the_chart_takes_points_that_are_all_zero_or_negative(club):
    result(club, {"Ann": 2, "Bo": 1})
    for points in ([0], [0, -3], ["0.000001"], [1000000, -1000000]):
        heights = re.findall(r'<svg x="[\d.]+%" y="(.*?)%"', club.season_report(points))
        assert [0 <= float(height) <= 100 for height in heights] == [True, True]
