"""Pages point to the set-up page. Variables and flags are for the terminal."""

import re
from dataclasses import replace

import pytest

from muster.locales import LANGUAGES, Message, Translator
from muster.locales.translator import PLACEHOLDER, catalogue
from tests.locales.test_catalogues import NAMES
from tests.support.simulation import Fault
from tests.web.journey.visitor import search
from tests.web.runs.stage import Clock, Stage
from tests.web.support import NOWHERE, text_of

TECHNICAL = re.compile(r"\b(?:MUSTER|CALLE|RETELL)_[A-Z_]+|(?<![\w-])--[a-z]+|muster setup")
TERMINAL_ONLY = {"assistant", "cli", "help"}
MAY_NAME = {
    # Locked by the environment.
    "gate.live_locked", "line.password_in_environment", "setup.key_in_environment", "setup.locked",
    # The set-up page has no field for these.
    "error.port_in_use", "gate.url_unsafe", "guard.host", "guard.needs_password",
    "ledger.bad_folder", "ledger.bad_url", "sources.bad_places", "sources.blocked",
    "sources.unreachable", "speech.api_key_refused", "speech.key_unusable", "speech.none",
    "speech.url_unsafe",
}  # fmt: skip


@pytest.fixture
def clock():
    return Clock()


def named_on(client, *urls):
    pages = (client.get(url, params={"lang": code}) for url in urls for code in LANGUAGES)
    return [name for page in pages for name in TECHNICAL.findall(text_of(page))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_names_one_on_a_page_without_a_reason(language):
    t, naming = Translator(language, on_page=True), set()
    for name in set(NAMES) - TERMINAL_ONLY:
        for key, forms in catalogue(language, name).items():
            values = {each: "" for each, _ in PLACEHOLDER.findall("".join(forms))}
            if TECHNICAL.search(t(Message(key, values | {"count": 2, "variable": "MUSTER_X"}))):
                naming.add(key)
    assert naming <= MAY_NAME


def test_the_terminal_still_names_them():
    assert "MUSTER_LIVE=1" in Translator("en")("gate.live_off")


@pytest.mark.parametrize("provider", ["calle", "retell"])
class TestBeforeAnythingIsSetUp:
    @pytest.fixture
    def settings(self, settings, provider):
        return replace(settings, provider=provider, retell_base_url=NOWHERE)

    def test_no_page_names_one(self, client, provider):
        confirmation = search(client).press("Continue")
        assert named_on(client, "/", "/setup", confirmation.response.url.path) == []
        client.get("/?lang=en")
        real = confirmation.press("ring them myself")
        refused = client.submit(f"/plans/{real.key}/mode?to=agent")
        started = text_of(client.submit(refused.url.path))
        assert "under Set-up" in started
        assert TECHNICAL.findall(started) == []


class TestWhenARunHalts:
    @pytest.fixture
    def settings(self, settings):
        return replace(settings, live=True, api_key="calle_test_5f1c0b7a9e", max_calls_per_day=1)

    @pytest.mark.parametrize("cause", ["ceiling", "bad_key"])
    def test_its_page_leads_to_the_set_up(self, client, muster, cause):
        stage = Stage(muster)
        if cause == "bad_key":
            stage.calle.inject(Fault("unauthorized", times=None))
        run = muster.run(stage.finish())
        assert run.halt.cause == cause
        assert "Go to the set-up" in text_of(client.get(f"/runs/{run.id}"))
        assert named_on(client, f"/runs/{run.id}", "/history", "/") == []
