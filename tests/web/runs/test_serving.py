"""Starting and stopping the server, its language, and its pages for when things go wrong."""

import mimetypes
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from muster.engine import Failure
from muster.locales import message
from muster.web import create_app, serve
from tests.web.support import Client, served, text_of


def test_a_port_in_use_is_named(muster):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(Failure, match=f"Port {port} is in use"):
            serve(muster, "127.0.0.1", port, print)


@pytest.mark.parametrize(
    ("error", "said"),
    [(Failure(message("run.expired")), "has expired"), (KeyError(), "fault of its own")],
)
def test_the_server_stops_and_says_why_when_its_worker_cannot_go_on(muster, error, said):
    def fail(stop):
        raise error

    muster.worker.work = fail
    # In a thread, because Playwright may be running an event loop in this one.
    with ThreadPoolExecutor(1) as pool, pytest.raises(Failure, match=said):
        pool.submit(serve, muster, "127.0.0.1", 0, print).result()


def test_an_app_without_its_worker_starts_no_run(client, stage):
    client.app.state.failure = Failure(message("error.worker_failed"))
    assert client.submit(f"/plans/{stage.plan().token}").status_code == 503
    assert stage.muster.archive.page() == []


def test_the_server_drives_a_run_that_nobody_watches(muster, stage):
    run_id = stage.start(live=False)
    with served(muster):
        for _ in range(600):
            if muster.run(run_id).at_rest:
                break
            time.sleep(0.05)
    assert muster.run(run_id).at_rest


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("fr-FR, en;q=0.5, de;q=0.7", "de"),
        ("de;q=0, en-US", "en"),
        ("de-XX", "de"),
        ("*;q=x,,;", "en"),
    ],
)
def test_the_language_follows_the_browser(client, accepted, language):
    page = client.get("/setup", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{language}">' in page


def test_a_chosen_language_is_kept_and_switching_keeps_the_query(client):
    assert 'href="/history?q=pizza&amp;lang=en"' in client.get("/history?lang=de&q=pizza").text
    assert "Einrichtung" in text_of(client.get("/setup", headers={"Accept-Language": "en"}))


@pytest.mark.parametrize(
    ("url", "status", "said"),
    [
        ("/nowhere", 404, "Diese Seite gibt es nicht"),
        ("/static/nothing.css", 404, "Diese Seite gibt es nicht"),
        ("/runs/a%00b", 404, "gelöscht"),
        ("/businesses/node/1", 404, "Diese Seite gibt es nicht"),
        ("/runs/x/stop", 405, "nichts geändert"),
        ("/history/export.xls", 400, "falsch geschrieben"),
    ],
)
def test_a_wrong_address_gets_a_page_in_the_readers_language(client, url, status, said):
    response = client.get(url, headers={"Accept-Language": "de"})
    assert response.status_code == status
    assert said in text_of(response)


def test_a_fault_of_our_own_gets_a_page_and_no_traceback(muster, caplog):
    muster.archive.stories = lambda *_, **__: 1 / 0
    response = Client(create_app(muster, work=False)).get("/history")
    assert response.status_code == 500
    assert "a fault in Muster" in text_of(response)
    assert "ZeroDivisionError" not in response.text
    assert "ZeroDivisionError" in caplog.text
    assert "content-security-policy" in response.headers


def test_scripts_are_javascript_whatever_the_system_says(client, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("site.js")[0] == "text/plain"
    kind = client.get("/static/js/site.js").headers["Content-Type"]
    assert kind == "text/javascript; charset=utf-8"
