"""Setting the own line up in the browser, against a SIP server that we did not write."""

import threading

import pytest
from playwright.sync_api import expect

from muster.engine import Failure, Settings
from muster.engine.speech import SpeechSetup
from muster.locales import message
from tests.support.sip import PASSWORD, USER, refusing, sip_server
from tests.support.sip.stand_in_speech import StandInSpeech
from tests.web.journey.visitor import submit, visit
from tests.web.support import check_accessibility, check_no_sideways_scroll

OWN_NUMBER = "+493023125777"
SAVE = "Test and use this line"


@pytest.fixture
def sip():
    with sip_server() as server:
        yield server


@pytest.fixture
def speech():
    with StandInSpeech() as speech:
        yield speech


@pytest.fixture
def settings(home, speech):
    given = {"MUSTER_HOME": str(home), "MUSTER_SPEECH_URL": speech.url, "MUSTER_TILE_URL": "off"}
    return Settings.from_environment(given | {"MUSTER_POLL_SECONDS": "0.1"})


@pytest.fixture
def account(sip):
    return {"server": sip.address, "user": USER, "key": PASSWORD, "allow_file": "yes"}


def test_from_an_empty_set_up_page_to_the_own_phone(open_page, sip, keyring):
    sip.phones[OWN_NUMBER] = refusing(486, rings=True)
    page = open_page(width=390)
    page.goto("/setup")
    page.get_by_text("Experimental.").click()
    page.get_by_text("Steps for a FRITZ!Box").click()
    form = page.locator("#field-line-provider")
    expect(form).to_contain_text("with no incoming number")
    expect(form.get_by_text("These steps are untried").first).to_be_visible()
    for label, value in {"Server": sip.address, "User name": USER, "Password": PASSWORD}.items():
        form.get_by_label(label, exact=True).fill(value)
    check_accessibility(page)
    check_no_sideways_scroll(page)
    form.get_by_role("button", name=SAVE).click()
    expect(page.locator("#saved")).to_contain_text("Nobody was dialled")
    assert [each.endswith(PASSWORD) for each in keyring.entries.values()] == [True]
    assert PASSWORD not in page.content()

    page.get_by_role("button", name="Hear the voice").first.click()
    page.wait_for_selector("audio")
    expect(page.locator("audio")).to_have_js_property("readyState", 4)
    check_accessibility(page)
    page.get_by_role("button", name="Switch real calls on").click()
    page.locator("[name=own_number]").fill(OWN_NUMBER)
    page.get_by_role("button", name="Check the trial call").click()
    expect(page.locator("h1")).to_have_text("Try it on your own phone")
    assert sip.rung == []
    submit(page, ".go .primary", "**/runs/**")
    expect(page.locator("main")).to_contain_text("busy")
    assert sip.rung == [OWN_NUMBER]


def test_mistakes_are_named_and_a_working_account_outlasts_them(client, muster, account, home):
    page = visit(client, "/setup")
    for change, field, why in (
        ({"key": "wrong"}, "line-key", "does not accept this user name and password"),
        ({"key": f"'{PASSWORD}'"}, "line-key", "does not accept"),
        ({"user": "me@example.com"}, "line-user", "without @"),
        ({"server": "http://fritz.box/"}, "line-server", "IPv4 address"),
    ):
        refused = page.press(SAVE, account | change)
        assert (list(refused.errors), why in refused.text) == ([field], True)
        assert refused["user"] == (account | change)["user"]
        assert PASSWORD not in refused.response.text
    assert not (home / "settings.json").exists()
    page.press(SAVE, account)
    saved = (home / "settings.json").read_text()
    moved = page.press(
        SAVE, account | {"server": "localhost:" + account["server"].split(":")[1], "key": ""}
    )
    assert "Enter the password for this server" in moved.text
    assert (home / "settings.json").read_text() == saved


def test_a_trial_needs_a_country_code_and_a_voice_that_fails_says_so(client, account, speech, sip):
    page = visit(client, "/setup").press(SAVE, account).press("Switch real calls on")
    refused = page.press("Check the trial call", {"own_number": "030 23125777"})
    assert (list(refused.errors), refused["own_number"]) == (["own_number"], "030 23125777")
    trial = page.press("Check the trial call", {"own_number": OWN_NUMBER})
    assert trial.follow("Back").offers("Check the trial call")
    speech.status = 500
    assert "has a fault" in page.press("Hear the voice").errors["voice"]
    assert sip.rung == []


class Hub:
    """Stands for the models' hub. It has English only, and stops halfway until it is let go."""

    def __init__(self, monkeypatch):
        self.fetched, self.goes_on = set(), threading.Event()
        absent = {"MUSTER_SPEECH_VOICE_MODEL": message("speech.not_fetched", name="voice")}
        monkeypatch.setattr(SpeechSetup, "faults", lambda _, c: {} if c in self.fetched else absent)
        monkeypatch.setattr(SpeechSetup, "needs_fetching", lambda _, c: c not in self.fetched)
        monkeypatch.setattr(SpeechSetup, "fetch_models", self.fetch)

    def fetch(self, code, on_progress):
        if code != "en":
            raise Failure(message("speech.fetch_failed", name="voice", why="HTTP 404"))
        on_progress(1, 2)
        self.goes_on.wait(60)
        self.fetched.add(code)


def test_the_models_are_fetched_with_progress_and_one_language_is_enough(
    open_page, muster, account, monkeypatch
):
    hub = Hub(monkeypatch)
    muster.setup.save_account("line", PASSWORD, account, allow_file=True)
    page = open_page("de", width=390)
    page.goto("/setup")
    expect(page.locator("#field-live")).to_contain_text("zuerst Ohren und Stimme")
    page.locator("[name=spoken][value=de]").click()
    expect(page.locator("main")).to_contain_text("HTTP 404")
    page.goto("/setup")
    page.locator("[name=spoken][value=en]").click()
    expect(page.locator("progress")).to_have_js_property("value", 0.5)
    hub.goes_on.set()
    expect(page.locator("main")).to_contain_text("Die Sprachmodelle sind heruntergeladen")
    expect(page.get_by_role("button", name="Echte Anrufe einschalten")).to_be_visible()
    assert muster.first_trial.plan(OWN_NUMBER, "de").brief.language == "en"


def test_a_missing_extra_says_how_to_install_it(client, monkeypatch):
    monkeypatch.setattr("muster.locales.extras.find_spec", lambda _: None)
    page = visit(client, "/setup")
    assert ("pip install '.[line]'" in page.text, page.offers(SAVE)) == (True, False)
