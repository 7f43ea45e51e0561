"""Looking back, and the set-up page."""

import re
from html import unescape

from muster.web.routes import history
from tests.web.runs.stage import NAMES, phone, press
from tests.web.support import text_of


def listed(response):
    return re.findall(r'<h2><a href="/runs/(\w+)"', response.text)


def test_search_and_filters_narrow_the_list_and_its_export(client, stage):
    stage.end_with(0, "no_answer")
    pizza, brakes = stage.finish(), stage.finish("quote", names=["Zoë"], live=False)
    going = stage.start("table", names=["Yusuf"])
    for query, expected in [
        ("", [going, brakes, pizza]),
        ("q=MARGHERITA", [pizza]),
        ("q=zoË", [brakes]),
        ("q=%25", []),
        ("errand=quote", [brakes]),
        ("state=open", [going]),
        ("mode=live", [going, pizza]),
        ("mode=live&verdict=not_reached", [pizza]),
        ("mode=live&verdict=declined", []),
        ("state=nonsense&verdict=%00", [going, brakes, pizza]),
    ]:
        assert listed(client.get(f"/history?{query}")) == expected, query
        exported = client.get(f"/history/export.json?{query}").json()["runs"]
        assert [run["id"] for run in exported] == expected, query
    assert text_of(client.get("/history")).count("Rehearsal, invented") == 1


def test_pages_show_every_run_once_and_keep_the_filter(client, stage, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    stage.start("quote", live=False)
    ids = [stage.start(live=False) for _ in range(4)]
    first = client.get("/history?errand=delivery")
    second = client.get(unescape(re.search(r'href="([^"]+)" rel="next"', first.text)[1]))
    assert listed(first) + listed(second) == ids[::-1]
    assert 'rel="next"' not in second.text


def test_the_record_of_a_business_counts_real_calls_only(client, stage):
    stage.end_with(0, "no_answer")
    run = stage.muster.run(stage.finish(names=NAMES[:1]))
    stage.finish(names=NAMES[:1], live=False)
    business = run.calls[0].candidate.business.id
    url = re.search(r'href="(/businesses/[^"]+)"', client.get(f"/runs/{run.id}").text)[1]
    text = text_of(client.get(url))
    assert "How real calls went Not reached 1 Every errand" in text
    assert text.count("Rehearsal, invented") == 1

    press(client, client.get(url), "Make a favourite")
    assert stage.muster.favourites.ids() == {business}
    press(client, client.get(url), "Never ring this business")
    assert "Muster does not ring this business" in text_of(client.get(url))
    assert [entry.phone for entry in stage.muster.do_not_call.all()] == [phone(0)]


def test_a_brief_is_saved_used_and_removed(client, stage):
    run_id = stage.rehearse()
    refused = client.submit(f"/runs/{run_id}", {"name": "x" * 121})
    assert refused.status_code == 400
    assert f'value="{"x" * 121}"' in refused.text
    page = client.submit(f"/runs/{run_id}", {"name": "Friday pizza"})
    assert "Friday pizza" in text_of(page)
    assert press(client, page, "Use").headers["location"].startswith("/pick/")
    press(client, page, "Remove")
    assert stage.muster.saved_briefs.all() == {}


def test_deleting_asks_first_warns_of_what_stands_and_reopens_no_redial(client, stage):
    run_id = stage.finish(names=NAMES[:3])
    question = client.get(f"/runs/{run_id}/delete")
    assert "Whatever was agreed with Carlo still stands" in text_of(question)
    assert [press(client, question, "Delete for good").status_code for _ in range(2)] == [303, 303]
    assert client.get(f"/runs/{run_id}").status_code == 404
    stage.finish(names=NAMES[:3])
    assert stage.rung == [0, 1, 2]


def test_nothing_is_deleted_while_a_run_is_under_way(client, stage):
    run_id = stage.start()
    for url in (f"/runs/{run_id}/delete", "/setup/delete"):
        assert "Stop it" in text_of(client.submit(url))
    assert listed(client.get("/history")) == [run_id]


def test_everything_is_exported_and_then_deleted_but_for_the_do_not_call_list(client, stage):
    stage.finish()
    stage.muster.people.remember({"name": "Alex Example"})
    stage.muster.do_not_call.add(phone(7))
    assert "Alex Example" in text_of(client.get("/people"))
    before = client.get("/setup/export.json").json()
    assert (len(before["runs"]), before["remembered"]["profile"]) == (1, {"name": "Alex Example"})
    press(client, client.get("/setup/delete"), "Delete everything for good")
    after = client.get("/setup/export.json").json()
    assert after["runs"] == []
    assert not any(after["remembered"].values())
    assert after["do_not_call"] == before["do_not_call"] != []


def test_set_up_counts_real_calls_and_shows_no_key(client, stage, settings):
    stage.finish()
    stage.rehearse()
    response = client.get("/setup")
    assert "3 of at most 30" in text_of(response)
    assert settings.api_key not in response.text


def test_the_do_not_call_list_is_edited_and_obeyed(client, stage):
    run_id = stage.start()
    refused = client.submit("/setup", {"phone": "soon", "name": "Bruno"})
    assert refused.status_code == 400
    assert 'value="Bruno"' in refused.text
    page = client.submit("/setup", {"phone": "030 23125001", "name": "Bruno"})
    assert "Bruno +49 30 23125001 (" in text_of(page)
    stage.drive(run_id)
    assert stage.rung == [0, 2]
    press(client, page, "Remove")
    assert "The list is empty" in text_of(client.get("/setup"))


def test_a_long_history_is_made_searchable_in_sight_and_in_steps(client, stage, monkeypatch):
    monkeypatch.setattr("muster.engine.history.archive._INDEXED_AT_ONCE", 1)
    monkeypatch.setattr("muster.engine.history.archive._PATIENCE_SECONDS", 0)
    for errand in ("delivery", "quote", "pharmacy"):
        stage.finish(errand, names=["Pizzaexpress"])
    pages = [client.get("/history?q=express") for _ in range(3)]
    assert ["refresh" in each.headers for each in pages] == [True, True, False]
    assert ["2 errands to go" in text_of(each) for each in pages] == [True, False, False]
    assert "No errand matches" not in text_of(pages[0])
    assert pages[-1].text.count('class="card entry"') == 3
