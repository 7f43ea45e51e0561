"""The app in this process, on a loopback port, and in Chromium.

Override `settings`, `clock` or `muster` in a test module to change what all of them are built on.
"""

import shutil
from contextlib import ExitStack
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest

from muster.engine import Muster, Settings
from muster.engine.settings import is_loopback
from muster.web import create_app
from tests.web.support import NOWHERE, Client, served

# Emulating a graphics card costs a fifth of the time.
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-software-rasterizer"]
# Whatever is not for our servers goes to a closed port. Intercepting requests would block it too,
# but switches off the browser's cache, which slows every page and hides what Back would show.
LOOPBACK_ONLY = [f"--proxy-server={NOWHERE}", "--proxy-bypass-list=<-loopback>;127.0.0.1;localhost"]
PATIENCE_MS = 30_000


@pytest.fixture
def settings(home):
    return Settings(
        home=home,
        base_url=NOWHERE,
        overpass_url=NOWHERE,
        nominatim_url=NOWHERE,
        tile_url=None,
        poll_seconds=0.5,
        rehearsal_seconds=0,
    )


@pytest.fixture
def clock():
    return lambda: datetime.now(UTC)


@pytest.fixture
def muster(settings, clock):
    with Muster(settings, clock=clock) as muster:
        yield muster


@pytest.fixture
def client(muster):
    """No worker runs behind it: drive a run with `muster.finish(run_id)`."""
    with Client(create_app(muster, work=False)) as client:
        yield client


@pytest.fixture
def server(muster):
    """The address of the app, with its worker."""
    with served(muster) as url:
        yield url


@pytest.fixture(scope="package")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    # The headless shell is the same engine without the browser around it, and opens tabs faster.
    if (chromium := shutil.which("chromium-headless-shell") or shutil.which("chromium")) is None:
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        flags = CHROMIUM_FLAGS + LOOPBACK_ONLY
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser, server, monkeypatch):
    """Opens a tab, with options as for Playwright's `new_context`.

    The test fails on any console error, and on any request beyond loopback, which is blocked.
    A test that provokes one on purpose checks and clears `page.faults`.
    """
    monkeypatch.setattr("muster.web.views.polling.QUICK_SECONDS", 0.25)
    faults = []

    def note_request(request):
        if (host := urlsplit(request.url).hostname) and not is_loopback(host):
            faults.append(f"request to {request.url}")

    def note(entry):
        # Chromium also logs the status of a page that shows a form again with its errors.
        refused_page = "status of 4" in entry.text and "/static/" not in entry.location["url"]
        if entry.type == "error" and not refused_page:
            faults.append(f"{entry.text} ({entry.location['url']})")

    with ExitStack() as contexts:

        def open_page(language="en", width=1280, **options):
            defaults = {
                "base_url": server,
                "locale": {"de": "de-DE", "en": "en-GB"}[language],
                "viewport": {"width": width, "height": 800},
                "reduced_motion": "reduce",
            }
            context = contexts.enter_context(browser.new_context(**defaults | options))
            context.set_default_timeout(PATIENCE_MS)
            context.on("request", note_request)
            page = context.new_page()
            page.on("console", note)
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.faults = faults
            return page

        yield open_page
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page()
