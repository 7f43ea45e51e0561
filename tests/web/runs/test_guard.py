"""The app can spend money, so it answers only to its own pages and its own people."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from html import unescape

import pytest

from muster.engine import BadInput, Muster
from muster.engine.runs import RunState
from muster.engine.setup.logins import MOST_IN_ALL, MOST_PER_CLIENT
from muster.web import create_app
from muster.web.security.forms import MOST_FIELDS, MOST_FORM_MEGABYTES
from muster.web.security.tokens import SESSION_COOKIE, VISITOR_COOKIE
from tests.web.support import Client, text_of

PASSWORD = "grüne Wiese 42"


def paths(app, method, **values):
    found = [path for path, methods in app.openapi()["paths"].items() if method in methods]
    assert len(found) > 10
    return [re.sub(r"\{(\w+)\}", lambda name: values.get(name[1], "1"), path) for path in found]


@pytest.fixture
def locked(settings, clock):
    """Makes visitors, each to a server of its own. They have only the database in common."""
    made = []

    def visitor(password=PASSWORD, address="127.0.0.1", **options):
        made.append(Muster(replace(settings, password=password), clock=clock))
        app = create_app(made[-1], host="0.0.0.0", work=False)
        return Client(app, client=(address, 1), follow_redirects=False, **options)

    yield visitor
    for muster in made:
        muster.close()


def sign_in(visitor, password=PASSWORD, **query):
    return visitor.submit("/login", {"password": password}, params=query)


def test_only_loopback_names_are_answered(client):
    def status(host):
        return client.get("/history", headers={"Host": host}).status_code

    assert {status(host) for host in ("127.0.0.1:8000", "LOCALHOST", "[::1]:8000")} == {200}
    others = ("muster.example", "localhost.example", "a.example@localhost", "192.0.2.7", "[", "")
    assert {status(host) for host in others} == {400}


def test_a_refused_host_is_told_the_setting_and_given_no_token(client):
    response = client.get("/setup", headers={"Host": "muster.example"})
    assert "MUSTER_ALLOWED_HOSTS" in response.text
    assert client.csrf not in response.text


def test_beyond_loopback_a_password_is_required(muster, settings):
    with pytest.raises(BadInput, match="MUSTER_PASSWORD"):
        create_app(muster, host="0.0.0.0")
    behind_proxy = replace(settings, allowed_hosts=("muster.example",))
    with Muster(behind_proxy) as other, pytest.raises(BadInput, match="MUSTER_PASSWORD"):
        create_app(other)


def test_with_a_password_addresses_and_allowed_names_are_answered(settings):
    with Muster(replace(settings, password=PASSWORD, allowed_hosts=("muster.example",))) as muster:
        client = Client(create_app(muster, work=False))
        hosts = ("muster.example:8443", "192.0.2.7", "other.example")
        statuses = [client.get("/login", headers={"Host": host}).status_code for host in hosts]
    assert statuses == [200, 200, 400]


def test_every_post_needs_the_token_of_this_visitor(client):
    others = client.app.state.tokens.csrf("somebody else")
    for path in paths(client.app, "post"):
        for data in ({}, {"csrf": "ä"}, {"csrf": others}):
            assert client.post(path, data=data).status_code == 403, path


def test_a_new_visitor_gets_a_token_that_works(client):
    client.cookies.clear()
    response = client.get("/setup")
    assert re.match(rf"{VISITOR_COOKIE}=.*HttpOnly; SameSite=Lax", response.headers["set-cookie"])
    token = re.search(r'name="csrf" value="(\w+)"', response.text)[1]
    assert client.post("/setup/delete", data={"csrf": token}).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "http://127.0.0.1:81"},
        {"Origin": "null"},
    ],
)
def test_a_post_from_another_origin_starts_nothing_even_with_a_token(client, stage, headers):
    url = f"/plans/{stage.plan().token}"
    assert client.submit(url, headers=headers).status_code == 403
    assert stage.muster.archive.page() == []
    client.submit(url, headers={"Origin": "http://127.0.0.1"}, follow_redirects=False)
    assert len(stage.muster.archive.page()) == 1


def test_a_double_click_starts_one_run(client, stage):
    url = f"/plans/{stage.plan().token}"
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: client.submit(url, follow_redirects=False), range(4)))
    (run,) = stage.muster.archive.page()
    assert {reply.headers["location"] for reply in replies} == {f"/runs/{run.id}"}
    stage.drive(run.id)
    assert stage.rung == [0, 1, 2]


def test_no_get_changes_a_run(client, stage):
    stage.order_over_budget(0)
    before = stage.muster.run(stage.finish())
    assert before.state is RunState.NEEDS_YOU
    business = before.calls[0].candidate.business.id
    names = {"run_id": before.id, "token": stage.plan("quote").token, "business_id": business}
    query = {
        "csrf": client.csrf,
        "choice": "carry_on",
        "halt": before.halt.id,
        "business": business,
    }
    for path in {*paths(client.app, "get", **names), *paths(client.app, "post", **names)}:
        assert client.get(path, params=query).status_code < 500, path
    assert stage.muster.archive.page() == [before]


def test_every_answer_carries_a_strict_policy_with_a_fresh_nonce(client):
    urls = ("/history", "/history", "/nowhere", "/static/css/base.css")
    policies = {client.get(url).headers["content-security-policy"] for url in urls}
    assert len(policies) == len(urls)
    for policy in policies:
        assert policy.startswith("default-src 'none';")
        assert not re.search(r"unsafe|http|\*", policy)


def test_the_policy_admits_the_tile_server_for_images_only(settings):
    with Muster(replace(settings, tile_url="http://127.0.0.1:9/{z}/{x}/{y}?key=k")) as muster:
        headers = Client(create_app(muster, work=False)).get("/history").headers
    naming_it = [part for part in headers["content-security-policy"].split("; ") if "http" in part]
    assert naming_it == ["img-src 'self' data: http://127.0.0.1:9"]


def test_a_form_past_a_limit_is_refused_with_that_limit(client):
    kind = {"Content-Type": "application/x-www-form-urlencoded"}
    half = b"&a=" + b"x" * 2**20
    declared = client.post("/setup", content=half * 2, headers=kind)
    chunked = client.post("/setup", content=iter([half, half]), headers=kind)
    for response in (declared, chunked):
        assert response.status_code == 413
        assert f"{MOST_FORM_MEGABYTES} MB" in text_of(response)
    crowded = client.post("/setup", content=b"a=1&" * (MOST_FIELDS + 1), headers=kind)
    assert f"more than {MOST_FIELDS:,} fields" in text_of(crowded)


def test_a_broken_upload_gets_a_page(client):
    for kind in ("multipart/form-data", "multipart/form-data; boundary=x"):
        response = client.post("/setup", content=b"\xff\x00", headers={"Content-Type": kind})
        assert "could not be read" in text_of(response)


def test_until_signed_in_everything_leads_to_the_login(locked):
    visitor = locked()
    for method in ("get", "post"):
        for path in set(paths(visitor.app, method)) - {"/login"}:
            response = visitor.request(method, path, data={"csrf": visitor.csrf})
            assert response.headers["location"].startswith("/login?"), path
    assert visitor.get("/static/css/base.css").status_code == 200
    poll = visitor.get("/runs/x/live", headers={"HX-Request": "true"})
    assert poll.headers["hx-refresh"] == "true"


def test_signing_in_leads_back_and_holds_on_every_server(locked):
    first, second = locked(), locked()
    assert "not the password" in text_of(sign_in(first, "grüne Wiese"))
    assert first.get("/history").status_code == 303
    assert sign_in(first, next="/history?q=a").headers["location"] == "/history?q=a"
    second.cookies.set(SESSION_COOKIE, first.cookies[SESSION_COOKIE])
    assert second.get("/history").status_code == 200
    first.submit("/logout")
    assert first.get("/history").status_code == 303


def test_signing_out_ends_the_session_on_every_server_and_no_other_session(locked):
    leaving, thief, staying = locked(), locked(), locked()
    thief.cookies.set(SESSION_COOKIE, sign_in(leaving).cookies[SESSION_COOKIE])
    sign_in(staying)
    assert "Sign out" in text_of(leaving.get("/"))
    assert thief.get("/setup/export.json").status_code == 200
    leaving.submit("/logout")
    assert thief.get("/setup/export.json").status_code == 303
    assert staying.get("/setup/export.json").status_code == 200


@pytest.mark.parametrize("path", ["/", "/history", "/errands/delivery", "/setup", "/nowhere"])
def test_no_page_is_kept_in_the_browsers_cache(client, path):
    assert client.get(path).headers["cache-control"] == "no-store"


def test_an_error_that_answered_a_form_can_be_read_in_the_other_language(client):
    refused = client.submit("/runs/nothing/stop")
    link = unescape(re.search(r'<a href="([^"]+)" lang="de"', refused.text)[1])
    german = client.get(link)
    assert german.status_code == 200
    assert "nothing" in text_of(german)
    assert '<html lang="de">' in german.text
    assert "forged" not in client.get(link.replace("nothing", "forged")).text


def test_signing_in_never_leads_to_another_site(locked):
    visitor = locked()
    for wanted in ("//a.example", "/\\a.example", "/\t/a.example", "https://a.example"):
        assert sign_in(visitor, next=wanted).headers["location"] == "/"


def test_a_session_ends_with_time_or_a_new_password_and_cannot_be_extended(locked, clock):
    visitor, changed = locked(), locked("another")
    cookie = sign_in(visitor).cookies[SESSION_COOKIE]
    changed.cookies.set(SESSION_COOKIE, cookie)
    assert changed.get("/history").status_code == 303
    clock.skip(days=31)
    for each in (cookie, f"9{cookie}", "nonsense"):
        headers = {"Cookie": f"{SESSION_COOKIE}={each}"}
        assert visitor.get("/history", headers=headers).status_code == 303


def test_over_https_the_session_cookie_is_secure(locked):
    assert "; Secure" in sign_in(locked(base_url="https://127.0.0.1")).headers["set-cookie"]


def test_wrong_passwords_are_counted_across_servers_even_at_the_same_moment(locked, clock):
    visitors = [locked() for _ in range(3)]
    assert {each.get("/login").status_code for each in visitors} == {200}
    with ThreadPoolExecutor(6) as pool:
        statuses = [each.status_code for each in pool.map(sign_in, visitors * 4, ["no"] * 12)]
    assert sorted(statuses) == [403] * MOST_PER_CLIENT + [429] * (12 - MOST_PER_CLIENT)
    refused = sign_in(locked())
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "900")
    assert "Try again in 15 minutes" in text_of(refused)
    assert sign_in(locked(address="127.0.0.2")).status_code == 303
    clock.skip(minutes=15)
    assert sign_in(visitors[0]).status_code == 303


def test_many_addresses_together_are_limited_too(muster):
    waits = [muster.logins.attempt(f"127.0.1.{n}") for n in range(MOST_IN_ALL + 1)]
    assert [wait is None for wait in waits] == [True] * MOST_IN_ALL + [False]
