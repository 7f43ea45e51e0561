import json

from muster.engine.history import replay
from tests.support.errands import example
from tests.web.support import check_accessibility, check_no_sideways_scroll, text_of


def rehearsal(muster, language="en"):
    plan = muster.plan(muster.brief(example("delivery", language)))
    return muster.finish(muster.start(plan.token).id)


def test_a_stored_call_is_saved_without_its_details_and_judged_the_same(client, muster):
    run = rehearsal(muster)
    assert {"no_fit", "fit"} <= {call.verdict for call in run.calls}
    for call in run.calls:
        path = f"/runs/{run.id}/calls/{call.position}"
        assert f"{path}/wrong" in client.get(f"/runs/{run.id}").text
        assert "another verdict" not in text_of(client.get(f"{path}/wrong"))
        file = client.get(f"{path}/saved.json?expected=declined")
        assert file.headers["content-disposition"].startswith("attachment")
        assert not any(each in file.text for each in ("Alex", "Beispielweg", "3920012", call.name))
        again = replay(file.content, "call.json")
        assert (again.judgement.verdict, again.judgement.reason) == (
            call.verdict,
            call.judgement.reason,
        )
        assert (again.expected, again.is_right) == ("declined", False)


def test_a_call_that_was_never_made_cannot_be_saved(client, muster):
    response = client.get(f"/runs/{rehearsal(muster).id}/calls/40/wrong")
    assert response.status_code == 400
    assert "no finished call" in text_of(response)


def test_the_file_is_read_and_saved_on_a_phone(muster, open_page):
    page = open_page("de", width=375)
    page.goto(f"/runs/{rehearsal(muster, 'de').id}/calls/2/wrong")
    page.get_by_text("Die ganze Datei").click()
    check_no_sideways_scroll(page)
    check_accessibility(page, themes=("light",))
    page.check("input[value=may_stand]")
    with page.expect_download() as download:
        page.get_by_role("button", name="Datei speichern").click()
    assert json.loads(download.value.path().read_bytes())["expected"] == "may_stand"
