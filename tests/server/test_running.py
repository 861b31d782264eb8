import socket
from unittest.mock import MagicMock, Mock

import pytest
import uvicorn

from gurka.server import running
from gurka.server.settings import Settings
from tests.support.serving import ok

H2C = {"connection": "Upgrade, HTTP2-Settings", "upgrade": "h2c", "http2-settings": ""}


def test_an_offer_of_http2_does_not_cost_a_request_its_body(site):
    assert ok(site.player().patch("/api/me", json={"auto_play": True}, headers=H2C))["auto_play"]


def test_every_ipv6_address_includes_ipv4(monkeypatch):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", lambda address, **options: options)
    assert running.listen("::", 0)["dualstack_ipv6"]
    assert not running.listen("::1", 0)["dualstack_ipv6"]


def test_a_trusted_proxy_is_known_on_an_ipv6_socket_too(monkeypatch):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "10.0.0.0/8, ::1")
    assert running.trusted_proxies() == ["10.0.0.0/8", "::1", "::ffff:10.0.0.0/104"]
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "*")
    assert running.trusted_proxies() == ["*"]


def test_an_idle_connection_outlasts_a_proxys(monkeypatch):
    monkeypatch.setattr(uvicorn, "Config", config := Mock(side_effect=InterruptedError))
    monkeypatch.setattr(running, "logging", MagicMock())
    with pytest.raises(InterruptedError):
        running.run_server(Mock(settings=Settings("")), Mock(), Mock())
    assert config.call_args.kwargs["timeout_keep_alive"] > 120
