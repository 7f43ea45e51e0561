"""The app on a household's phones: its icon, its public address, and a sign-in that runs out."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from muster.engine import BadInput, Muster, Settings
from muster.web import create_app
from muster.web.security.tokens import SESSION_COOKIE
from tests.support.errands import example
from tests.web.support import Client, check_accessibility, text_of

PASSWORD = "grüne Wiese 42"
BELOW_A_PATH = "https://example.org/muster"


@pytest.fixture
def settings(settings):
    return replace(settings, password=PASSWORD)


def sign_in(page, password=PASSWORD):
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()


def test_the_manifest_and_its_icons_load_before_signing_in(page):
    page.goto("/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    icons = json.loads(manifest["data"])["icons"]
    assert (manifest["errors"], [each["sizes"] for each in icons]) == ([], ["192x192", "512x512"])
    for icon in icons:
        png = page.request.get(f"/static/{icon['src']}").body()
        assert f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}" == icon["sizes"]


@pytest.mark.parametrize("script", [True, False])
def test_a_form_outlasts_the_sign_in_and_a_wrong_password(open_page, muster, script):
    page, name = open_page("en", 390, java_script_enabled=script), 'Müller & "Söhne" <b>+1%'
    page.goto("/setup")
    sign_in(page)
    form = page.locator("details:has([name=phone])")
    form.locator("summary").click()
    form.locator("[name=phone]").fill("+49 30 23125001")
    form.locator("[name=name]").fill(name)
    page.context.clear_cookies(name=SESSION_COOKIE)
    form.locator("button").click()
    expect(page.locator("main")).to_contain_text("What you entered is kept")
    sign_in(page, "wrong")
    sign_in(page)
    expect(page.locator("h1")).to_have_text("You are signed in again")
    assert not muster.do_not_call.all()
    if script:
        check_accessibility(page)
    page.get_by_role("button", name="Send it now").click()
    expect(page.locator("main")).to_contain_text(name)


def test_signing_in_never_starts_calls_by_itself(client, muster):
    url = f"/plans/{muster.plan(muster.brief(example('delivery'))).token}"
    assert "is kept" in text_of(client.submit(url))
    kept = {"password": PASSWORD, "kept": f"csrf={client.csrf}"}
    assert f'action="{url}"' in client.submit("/login", kept, params={"next": url}).text
    assert muster.archive.page() == []


def test_only_a_form_from_our_own_page_is_kept(client):
    forged = client.post("/setup", data={"csrf": "x", "phone": "1"})
    foreign = client.submit("/setup", {"phone": "1"}, headers={"Origin": "http://127.0.0.1:81"})
    assert ['name="kept"' in each.text for each in (forged, foreign)] == [False, False]


def test_a_kept_form_is_sent_to_no_other_site(client):
    kept = {"password": PASSWORD, "kept": "a=b"}
    offered = client.submit("/login", kept, params={"next": "//a.example"})
    assert 'method="post" action="/">' in offered.text


@pytest.mark.parametrize("name", ["key", "channel"])
def test_a_secret_is_not_kept_since_the_page_would_hold_it(client, name):
    asked = client.submit("/setup", {name: "sesame", "user": "620"})
    assert ("sesame" in asked.text, 'name="kept"' in asked.text) == (False, False)
    assert "enter it again" in text_of(asked)


def test_a_file_that_cannot_be_kept_is_named(client):
    files = {"list": ("praxen.csv", b"name,phone")}
    assert "“praxen.csv” has to be chosen again" in text_of(client.submit("/setup", files=files))


def test_a_page_that_checks_what_is_typed_is_not_reloaded_under_the_typing(client):
    refused = client.submit("/runs/x/call/check", headers={"HX-Request": "true"})
    assert (refused.status_code, "hx-refresh" in refused.headers) == (403, False)


def test_signing_in_again_ends_that_browsers_earlier_sign_in_and_no_other(client):
    def signed_in(browser):
        browser.submit("/login", {"password": PASSWORD})
        return browser.cookies[SESSION_COOKIE]

    def counts(cookie):
        headers = {"Cookie": f"{SESSION_COOKIE}={cookie}"}
        return client.get("/history", headers=headers, follow_redirects=False).status_code == 200

    cookies = signed_in(Client(client.app)), signed_in(client), signed_in(client)
    client.submit("/login", {"password": "wrong"})
    assert list(map(counts, cookies)) == [True, False, True]


def test_a_public_address_with_a_path_is_refused(home):
    with pytest.raises(BadInput, match=r"MUSTER_PUBLIC_URL: .* below a path"):
        Settings.from_environment({"MUSTER_PUBLIC_URL": BELOW_A_PATH})
    with Muster() as muster:
        muster.notices.set_link_address("https://example.org:8443/")
        with pytest.raises(BadInput, match="below a path"):
            muster.notices.set_link_address(BELOW_A_PATH)
        assert muster.notices.link_address() == "https://example.org:8443"


def test_one_that_is_stored_already_opens_and_is_pointed_out(home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"public_url": BELOW_A_PATH}))
    with Muster() as muster:
        assert "below a path" in text_of(Client(create_app(muster, work=False)).get("/setup"))
