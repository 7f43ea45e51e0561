"""The run's page, from the first ring to the receipt."""

import re
from dataclasses import replace
from html import unescape

import pytest

from muster.engine.scripts import Turn
from tests.support.conversation import converse
from tests.support.errands import ERRANDS, example, role
from tests.support.simulation import Fault
from tests.web.runs.stage import HOSTILE, NAMES, phone, press
from tests.web.support import text_of


@pytest.fixture
def read(client):
    return lambda run_id, **query: text_of(client.get(f"/runs/{run_id}/live", params=query))


def poll_url(response):
    found = re.search(r'hx-get="([^"]+)"', response.text)
    return found and unescape(found[1])


def test_each_phase_of_a_call_is_shown_and_then_its_verdict(stage, read):
    run_id, seen = stage.start(), []

    def judged(run):
        seen.append(read(run_id))
        return run.calls[0].verdict

    stage.drive(run_id, judged, seconds=6)
    phases = ("Alba Dialling", "Alba Ringing", "Alba Talking Live captions", "Alba Does not fit")
    firsts = [next(n for n, text in enumerate(seen) if phase in text) for phase in phases]
    assert firsts == sorted(set(firsts))
    assert any("AI agent Hello" in text for text in seen[: firsts[-1]])
    assert "Too dear: €33.40, against a limit of €30.00." in seen[-1]


def test_a_poll_is_empty_until_something_changes_and_the_last_asks_no_more(client, stage):
    run_id = stage.start()
    url = poll_url(client.get(f"/runs/{run_id}"))
    assert client.get(url).status_code == 204
    stage.drive_until_talking(run_id)
    url = poll_url(client.get(url))
    assert client.get(url).status_code == 204
    stage.drive_until_talking(run_id, captions=4)
    assert "Alba Talking" in text_of(client.get(url))
    assert "Bruno" not in text_of(client.get(url)), "what has not changed is not sent again"
    stage.drive(run_id)
    assert poll_url(client.get(url)) is None
    stage.muster.archive.delete(run_id)
    assert client.get(url).headers["hx-refresh"] == "true"


def test_the_first_fit_gives_a_receipt_and_says_what_it_saved(client, stage):
    response = client.get(f"/runs/{stage.finish()}")
    text = text_of(response)
    assert "<title>Agreed with Carlo" in response.text
    assert "which saved 2 calls" in text
    assert "Total €24.80 With delivery that comes to €24.80." in text
    assert "Not rung 4 Dante 5 Elsa" in text
    assert re.search(r"Carlo 0:\d\d Carlo, hello", text)
    assert f'href="tel:{phone(2)}"' in response.text
    assert re.search(r"directions\?route=%3B50\.778\d*%2C6\.086", response.text)
    assert not re.search("invented|rehearsal", text, re.IGNORECASE)


def test_the_receipt_names_the_concession_and_the_time(stage, read):
    text = read(stage.finish("table"))
    assert "When Thursday, 4 March, 19:00" in text
    assert "Concession used Indoors instead of outside" in text


@pytest.mark.parametrize("errand", ERRANDS)
def test_a_rehearsal_is_marked_as_invented_in_both_languages(client, stage, read, errand):
    run_id = stage.rehearse(errand)
    assert "<title>Rehearsal: " in client.get(f"/runs/{run_id}").text
    assert "All of this is invented" in read(run_id)
    assert "Das alles ist erfunden" in read(run_id, lang="de")


def test_stop_says_that_a_call_in_progress_will_finish_and_shows_its_order(client, stage, read):
    stage.play(0, 3)
    run_id = stage.start()
    stage.drive_until_talking(run_id)
    press(client, client.get(f"/runs/{run_id}"), "Ring nobody else")
    assert "Alba has begun and will finish. It can still end in an order" in read(run_id)
    assert "Not rung 2 Bruno" in read(run_id)
    stage.drive(run_id)
    assert read(run_id).startswith("Agreed with Alba")
    assert stage.rung == [0]


def test_stop_withdraws_a_call_that_is_still_queued(client, stage, read):
    stage.calle.inject(Fault("stuck"))
    run_id = stage.start()
    stage.drive(run_id, lambda run: run.calls[0].traceable)
    client.submit(f"/runs/{run_id}/stop")
    assert "withdrawn if it is still queued" in read(run_id)
    stage.drive(run_id)
    assert read(run_id).startswith("Stopped")
    assert stage.rung == []


def test_a_busy_line_is_shown_as_waiting(stage, read):
    stage.calle.inject(Fault("account_concurrency_exceeded", times=None))
    run_id = stage.start()
    stage.drive(run_id, lambda run: run.note)
    assert "Alba Waiting for a line" in read(run_id)


def test_when_nothing_fits_the_closest_and_the_next_steps_are_offered(client, stage):
    stage.end_with(1, "no_answer")
    run_id = stage.finish(names=NAMES[:3], details={"budget": "20"})
    response = client.get(f"/runs/{run_id}")
    assert "Carlo came closest. Too dear: €24.80" in text_of(response)
    raised = client.get(unescape(re.search(r'href="([^"]*focus=[^"]*)"', response.text)[1]))
    assert re.search(r'<input[^>]*name="details.budget"[^>]*autofocus', raised.text)
    draft = press(client, response, "Look further").headers["location"].rpartition("/")[2]
    radius = stage.muster.run(run_id).plan.brief.radius_km
    assert stage.muster.drafts.get(draft).brief.radius_km == 2 * radius

    retry = stage.confirm(press(client, response, "not reached"))
    assert "What you can do now" not in text_of(client.get(f"/runs/{run_id}"))
    stage.drive(retry)
    assert stage.rung == [0, 1, 2, 1]
    assert "not reached again" not in text_of(client.get(f"/runs/{run_id}"))


def test_a_call_without_the_ai_disclosure_is_flagged(stage, read):
    def silent(assignment):
        conversation = converse(assignment, role(1))
        turns = [Turn("agent", "Hello.") if " AI " in t.text else t for t in conversation.turns]
        return replace(conversation, turns=tuple(turns))

    stage.scripts[0] = silent
    flag = "does not show the agent saying that it is an AI"
    first, _, others = read(stage.finish()).partition("2 Bruno")
    assert flag in first
    assert flag not in others


def test_ordering_the_same_again_points_to_the_earlier_order(stage, read):
    stage.finish(names=NAMES[:3])
    text = read(stage.finish(names=NAMES[:3]))
    assert text.startswith("Nobody was rung")
    assert "agreed with Carlo in an earlier call" in text
    assert "What you can do now" not in text


def test_a_trial_on_ones_own_phone_gives_no_receipt(client, stage):
    stage.play(9, 3)
    trial = stage.muster.planner.trial(stage.plan(), phone(9))
    text = text_of(client.get(f"/runs/{stage.drive(stage.muster.start(trial.token).id).id}"))
    assert "The trial call is over" in text
    assert "What was agreed" not in text
    assert "Back to your preparations" in text
    assert client.get("/businesses/own-phone").status_code == 404


def test_a_long_list_without_positions_stays_a_short_page(client, stage):
    listed = "name,phone,opening_hours\n" + "".join(
        f"Shop {n},+496990009{n:03},24/7\n" for n in range(300)
    )
    source = stage.muster.sources.upload("list.csv", listed.encode())
    brief = stage.muster.brief(example("delivery", source=source, near="50.7753,6.0839"))
    run = stage.drive(stage.muster.start(stage.muster.plan(brief).token).id)
    response = client.get(f"/runs/{run.id}")
    assert f"And {250 - len(run.calls)} more." in text_of(response)
    assert "Directions" not in text_of(response)
    assert len(response.content) < 100_000


@pytest.mark.parametrize("errand", ["delivery", "quote"])
def test_hostile_names_appear_literally(client, stage, errand):
    run = stage.muster.run(stage.finish(errand, names=HOSTILE))
    records = [f"/businesses/{call.candidate.business.id}" for call in run.calls]
    for url, names in [
        (f"/runs/{run.id}", HOSTILE),
        ("/history", [run.winner.name]),
        *((url, [name]) for url, name in zip(records, HOSTILE, strict=True)),
    ]:
        response = client.get(url)
        assert "<b>x" not in response.text
        assert all(name in text_of(response) for name in names)
