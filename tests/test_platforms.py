"""Where a system differs from the usual one. Windows is imitated, not run."""

import os
import sys
import time
from pathlib import PureWindowsPath
from unittest.mock import Mock

import pytest

import gurka
from gurka import clock
from gurka.cli import keyboard
from gurka.cli.remote import proxy_for
from gurka.persistence.sqlite.connections import file_uri
from gurka.workers import worker_pool
from tests.support.serving import table
from tests.support.sweeps import swept


@pytest.mark.parametrize("database", swept(["db", "pg"], ["db"]))
def test_a_coarse_clock_keeps_matches_in_order(request, monkeypatch, database):
    with gurka.open(request.getfixturevalue(database)) as club:
        monkeypatch.setattr(time, "time_ns", Mock(return_value=time.time_ns()))
        made = [club.keep_score(["Ann", "Bo"], date="2026-01-01").id for _ in range(8)]
        assert [match.id for match in club.matches()] == made[::-1]


def test_a_clock_that_is_set_back_is_followed(monkeypatch):
    earlier = clock.now() - 3600 * 10**6
    monkeypatch.setattr(time, "time_ns", lambda: earlier * 1000)
    assert clock.now() == earlier


def test_a_network_path_has_no_host_in_its_uri():
    assert file_uri(PureWindowsPath(r"\\nas\club\a b.db")) == "file:////nas/club/a%20b.db"
    assert file_uri(PureWindowsPath(r"C:\club\a.db")) == "file:///C:/club/a.db"


def test_a_pool_on_windows_has_at_most_61_processes(monkeypatch):
    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", lambda jobs, *_: jobs)
    monkeypatch.setattr("gurka.workers.sys", Mock(wraps=sys, platform="win32"))
    assert worker_pool(Mock(), 64) == 61


def test_the_classic_console_is_wiped_without_escape_codes(monkeypatch, capsys):
    classic = Mock(is_dumb_terminal=False, legacy_windows=True)
    monkeypatch.setattr(keyboard, "console", lambda: classic)
    monkeypatch.setattr(os, "system", system := Mock())
    keyboard.wipe_screen()
    system.assert_called_once_with("cls")
    assert capsys.readouterr().out == ""


@pytest.fixture
def set_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    return monkeypatch.setenv


@pytest.mark.parametrize(
    "name", swept(["socks_proxy", "http_proxy", "https_proxy", "all_proxy"], ["socks_proxy"])
)
def test_join_works_with_a_socks_proxy_set(run, site, set_proxy, name):
    match = table([person := site.player()], "bot:random")
    set_proxy(name, f"socks5://127.0.0.1:{site.port}")
    assert "Come back" in run("join", f"{site.url}/m/{match}", "--token", person.token).out


def test_an_http_proxy_is_used_unless_the_server_is_exempt(set_proxy):
    set_proxy("https_proxy", "proxy.example:3128")
    assert proxy_for("https://cards.example") == "http://proxy.example:3128"
    assert proxy_for("http://cards.example") is None
    set_proxy("no_proxy", "cards.example")
    assert proxy_for("https://cards.example") is None


def test_an_option_that_is_not_utf8_is_wrong_usage(run):
    said = run("new", "--seat", "Ann", "--seat", "Bo", "--option", "limit=\udcff", code=2)
    assert "not valid UTF-8" in said.err


def test_an_unknown_status_is_refused_in_words(club):
    for kind in (gurka.GurkaError, ValueError):
        with pytest.raises(kind, match="takes waiting, playing, finished or abandoned"):
            club.matches(status="x")
