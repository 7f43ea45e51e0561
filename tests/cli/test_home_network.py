"""`muster serve --network`. Whatever it asks to listen on, here it gets loopback."""

import asyncio
import re
import stat
from types import SimpleNamespace

import httpx
import ifaddr
import pytest
import segno

from muster.engine import Muster
from muster.web import addresses, server

HOME_URL = "http://192.168.178.20:8000"


@pytest.fixture
def adapters(monkeypatch):
    def have(*ips):
        found = [ifaddr.Adapter("eth", "eth", [ifaddr.IP(ip, 24, "eth")]) for ip in ips]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    have("127.0.0.1", "192.168.178.20")
    return have


@pytest.fixture
def serve(muster, monkeypatch, adapters):
    """Runs the command for one visit, which tries `password` if one is given."""
    listen, seen = server.listen, SimpleNamespace()

    def on_loopback(host, _port):
        seen.host, seen.listener = host, listen("127.0.0.1", 0)
        return seen.listener

    def visit():
        with httpx.Client(base_url=addresses.url_of(*seen.listener.getsockname())) as client:
            seen.is_locked = client.get("/history").status_code == 303
            if seen.password:
                csrf = re.search(r'name="csrf" value="(\w+)"', client.get("/login").text)[1]
                client.post("/login", data={"csrf": csrf, "password": seen.password})
                seen.lets_in = client.get("/history").status_code == 200

    def run(*options, password=None):
        seen.password = password
        done = muster("serve", *options)
        return SimpleNamespace(**vars(seen), status=done.status, err=done.err)

    monkeypatch.setattr(server, "listen", on_loopback)
    monkeypatch.setattr(server, "_warm_up", lambda: None)
    monkeypatch.setattr(
        server, "urls_for_others", lambda *_: addresses.urls_for_others(seen.host, 8000)
    )
    monkeypatch.setattr(server.Server, "main_loop", lambda _: asyncio.to_thread(visit))
    return run


def test_it_makes_up_a_password_keeps_it_private_and_out_of_logs_and_uses_it_again(serve, home):
    first, file = serve("--network"), home / "password.txt"
    password = file.read_text().strip()
    assert (first.host, first.is_locked, HOME_URL in first.err) == ("0.0.0.0", True, True)
    assert (len(password), stat.S_IMODE(file.stat().st_mode)) == (12, 0o600)
    assert (password in first.err, str(file) in first.err) == (False, True)
    assert serve("--network", password=password).lets_in
    with Muster() as muster:
        assert muster.notices.link_address() == HOME_URL


def test_a_terminal_shows_the_password_and_a_code_of_the_address_alone(serve, home, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    shown = re.sub(r"\x1b\[[\d;]*m", "", serve("--network").err)
    assert (home / "password.txt").read_text().strip() in shown
    lines = [line for line in shown.splitlines() if line.startswith(("█", "▀"))]
    dark = [[each not in light for each in line] for line in lines for light in ("█▀", "█▄")]
    assert dark[:-1] == [list(map(bool, row)) for row in segno.make_qr(HOME_URL).matrix_iter()]


def test_ones_own_password_comes_first(serve, home, monkeypatch):
    monkeypatch.setenv("MUSTER_PASSWORD", "grüne Wiese")
    assert serve("--network", password="grüne Wiese").lets_in
    assert not (home / "password.txt").exists()


def test_an_emptied_file_opens_nothing_and_a_garbled_one_is_named(serve, home):
    home.mkdir()
    (home / "password.txt").write_text(" \n")
    assert serve("--network").is_locked
    (home / "password.txt").write_text("Wiese", "utf-16")
    refused = serve("--network")
    assert (refused.status, "password.txt" in refused.err) == (2, True)


def test_the_kept_password_counts_only_with_the_option(serve):
    serve("--network")
    assert serve("--host", "0.0.0.0").status == 2
    plain = serve()
    assert (plain.host, plain.is_locked, "192.168" in plain.err) == ("127.0.0.1", False, False)


def test_without_a_network_it_says_so(serve, adapters):
    adapters("127.0.0.1", "169.254.3.4", ("fe80::1", 0, 2))
    assert "No other device can reach it" in serve("--network").err


def test_the_routers_network_comes_before_those_of_containers(adapters):
    adapters("172.17.0.1", "10.8.0.2", "192.168.178.20")
    found = addresses.urls_for_others("0.0.0.0", 8000)
    assert found == [HOME_URL, "http://10.8.0.2:8000", "http://172.17.0.1:8000"]
