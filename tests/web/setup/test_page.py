"""The set-up page, from an empty home."""

import pytest
from playwright.sync_api import expect

from muster.engine import Muster, Settings
from muster.engine.providers import account_for, provider_info
from muster.web import create_app
from tests.support.channel import PASSWORD, served_channel
from tests.support.keyring import own_keyring
from tests.support.simulation import Fault
from tests.support.standin import API_KEY, FROM_NUMBER, fits, served_stand_in
from tests.web.journey.conftest import Clock
from tests.web.journey.visitor import ORDER, SHOPS, search_in, submit, visit
from tests.web.support import (
    NOWHERE,
    Client,
    check_accessibility,
    check_no_sideways_scroll,
    text_of,
)


@pytest.fixture
def provider():
    return "calle"


@pytest.fixture
def service(provider):
    with served_stand_in(provider=provider) as service:
        yield service


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def environment(home, request):
    environment = {"MUSTER_HOME": str(home), "MUSTER_TILE_URL": "off", "MUSTER_POLL_SECONDS": "0.1"}
    for name in ("CALLE_BASE", "RETELL_BASE", "MUSTER_OVERPASS", "MUSTER_NOMINATIM"):
        environment[f"{name}_URL"] = NOWHERE
    if "service" in request.fixturenames:
        service = request.getfixturevalue("service")
        environment[f"{service.provider.upper()}_BASE_URL"] = service.url
    return environment


@pytest.fixture
def settings(environment):
    return Settings.from_environment(environment)


@pytest.mark.parametrize("provider", ["retell"])
def test_from_an_empty_set_up_page_to_a_call(open_page, muster, service):
    service.script(None, fits())
    page = open_page("de", width=375)
    with own_keyring() as keyring:
        page.goto("/setup")
        form = page.locator("#field-retell-provider")
        form.locator("summary").click()
        form.locator("[name=key]").fill(API_KEY)
        form.locator("[name=from_number]").fill(FROM_NUMBER)
        check_accessibility(page)
        check_no_sideways_scroll(page)
        form.get_by_role("button", name="prüfen und verwenden").click()
        page.get_by_role("button", name="Echte Anrufe einschalten").click()
        expect(page.locator("#field-live")).to_contain_text("sind eingeschaltet")
        assert API_KEY not in page.content() + page.url
        assert (list(keyring.entries.values()), service.rings) == ([API_KEY], [])

        search_in(page, ORDER | {"details.address": "Beispielweg 1, Aachen"}, shops=SHOPS[:2])
        submit(page, ".onward button", "**/plans/*")
        with page.expect_navigation():
            page.locator("form[action*='to=agent'] button").click()
        expect(page.locator("main")).to_contain_text("Retell")
        submit(page, ".go .primary", "**/runs/*")
        page.wait_for_selector("#run[data-ended]")
    (run,) = muster.archive.page()
    assert (run.live, run.calls[0].judgement.committed) == (True, True)
    assert [ring.phone for ring in service.rings] == ["+493023125000"]


def test_without_a_keyring_or_javascript_consent_is_asked_and_no_key_is_shown(client, service):
    page = visit(client, "/setup")
    assert "Real calls are switched off" in page.text
    assert not page.offers("Switch real calls on")
    unconsented = page.press("Test and use CALL-E", {"key": API_KEY})
    service.inject(Fault("unauthorized", on="goals"))
    rejected = page.press("Test and use CALL-E", {"key": API_KEY, "allow_file": "yes"})
    assert [*unconsented.errors, *rejected.errors] == ["calle-allow_file", "calle-key"]
    saved = page.press("Test and use CALL-E", {"key": API_KEY, "allow_file": "yes"})
    on = saved.press("Switch real calls on")
    assert "Real calls through CALL-E are switched on" in on.text
    assert "CALL-E accepts the key" in on.press("Check the key").text
    shown = (unconsented, rejected, saved, on, visit(client, "/setup/export.json"))
    assert not any(API_KEY in each.response.text for each in shown)
    assert "Real calls are switched off" in on.press("Switch real calls off").text
    assert "First finish step 1" in on.press("Remove the key").text


def test_no_posted_field_changes_the_services_address(client, muster, service, home):
    elsewhere = dict.fromkeys(("url", "base_url", "CALLE_BASE_URL", "address"), NOWHERE)
    page = visit(client, "/setup")
    page.press("Test and use CALL-E", {"key": API_KEY, "allow_file": "yes"} | elsewhere)
    assert account_for(provider_info("calle"), muster.settings).url == service.url
    assert NOWHERE not in (home / "settings.json").read_text()


def test_locked_off_there_is_no_switch_and_posting_one_changes_nothing(environment):
    locked = environment | {"MUSTER_LIVE": "0", "CALLE_API_KEY": API_KEY}
    with Muster(Settings.from_environment(locked)) as muster:
        client = Client(create_app(muster, work=False))
        assert not visit(client, "/setup").offers("Switch real calls on")
        refused = client.submit("/setup", {"action": "switch", "live": "on"})
        assert (refused.status_code, muster.settings.live) == (400, False)
        assert "MUSTER_LIVE was set" in text_of(refused)


def test_limits_are_checked_together_and_what_was_typed_is_kept(client, muster):
    refused = visit(client, "/setup").press("Save the", {"max_calls_per_day": "50", "lines": "0"})
    assert (list(refused.errors), refused["max_calls_per_day"]) == (["lines"], "50")
    assert muster.settings.max_calls_per_day == 30
    assert "0 of at most 50" in refused.press("Save the", {"lines": "2"}).text


def test_a_channel_is_added_tested_and_removed_and_never_shown(client):
    with served_channel() as channel:
        added = visit(client, "/setup").press("Add this channel", {"channel": channel.url})
        assert "should arrive" in added.press("Send a test").text
        channel.status = 403
        failed = added.press("Send a test")
    assert "Channel 1: The service at json://… could not" in failed.text
    assert "Channel 1: A notice failed" in visit(client, "/setup").text
    assert len(channel.received) == 2
    assert PASSWORD not in added.response.text + failed.response.text
    assert not failed.press("Remove").offers("Send a test")


def test_a_number_on_the_do_not_call_list_is_shown_as_it_was_understood(client):
    client.headers["Accept-Language"] = "en-GB"
    page = visit(client, "/setup").press("Never ring this number", {"phone": "020 7946 0000"})
    assert "+44 20 7946 0000 (United Kingdom) is never rung" in page.text


@pytest.mark.parametrize("action", ["account", "forget_key", "add_channel", "link", "unheard_of"])
def test_a_form_with_odd_values_is_refused_in_words(client, action):
    odd = dict.fromkeys(("provider", "key", "channel", "public_url", "phone"), "<b>\0")
    response = client.submit("/setup", odd | {"action": action})
    assert (response.status_code, "<b>" in response.text) == (400, False)
