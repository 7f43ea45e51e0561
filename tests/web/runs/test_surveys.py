"""A survey's table, and the calls that follow from it."""

import re

import pytest

from tests.web.runs.stage import NAMES, press
from tests.web.support import text_of

ANONYMOUS = {"name": None, "callback": None}


def table(client, run_id):
    """The names in each section, in order."""
    page = client.get(f"/runs/{run_id}/live").text
    sections = re.findall(r'<section id="group-(\w+)">(.*?)</section>', page, re.DOTALL)
    return {name: re.findall(r'data-name="(\w+)"', rows) for name, rows in sections}


def test_the_table_fills_and_ranks_again_as_answers_land(client, stage):
    run_id = stage.start("pharmacy")
    assert table(client, run_id) == {}
    stage.drive(run_id, lambda run: len(run.calls) == 3)
    assert table(client, run_id) == {"fit": ["Bruno"], "later": ["Alba"]}
    stage.drive(run_id)
    assert table(client, run_id) == {
        "fit": ["Dante", "Bruno", "Elsa"],
        "later": ["Alba"],
        "not_reached": ["Carlo"],
    }


def test_quotes_have_sections_a_tally_and_the_sentence_beside_each_figure(client, stage):
    text = text_of(client.get(f"/runs/{stage.finish('quote')}/live"))
    assert "2 quoted, 1 gave an estimate, 1 gave no price, 1 not reached" in text
    assert re.search(r"Price (€[\d.]+) That would be \1\. .* 1 Bruno \d+ m \1 ", text)
    assert re.search(r"Answered, no price given .* (Dante|Elsa) .* Gave no price", text)
    assert "Nothing is ordered, booked or put aside" in text


def test_a_survey_that_has_enough_says_what_it_saved(client, stage):
    run_id = stage.finish("pharmacy", stop_after=1)
    assert "enough good answers and stopped, which saved 4" in text_of(
        client.get(f"/runs/{run_id}")
    )


def test_a_reused_answer_is_shown_with_its_age(client, stage, clock):
    first = stage.finish("pharmacy", names=NAMES[:2])
    clock.skip(hours=2)
    response = client.get(f"/runs/{stage.finish('pharmacy', names=NAMES[:2])}/live")
    assert text_of(response).startswith("Best answer: Bruno")
    assert "Not rung again. This answer is from 2 hours ago." in text_of(response)
    assert f'href="/runs/{first}"' in response.text
    assert stage.rung == [0, 1]


def test_a_row_is_booked_with_one_confirmed_call_and_not_offered_twice(client, stage):
    run_id = stage.finish("pharmacy", name="Alex Example", callback="+49 171 3920012")
    stage.play(1, 2)
    booking = stage.confirm(press(client, client.get(f"/runs/{run_id}"), "Have it held: Bruno"))
    assert stage.drive(booking).winner.stands
    assert stage.rung == [0, 1, 2, 3, 4, 1]
    text = text_of(client.get(f"/runs/{run_id}"))
    assert "Held: Bruno" in text
    assert "Have it held : Bruno" not in text
    assert "Nothing is ordered, booked or put aside" not in text


def test_booking_asks_for_a_name_and_number_if_the_brief_has_none(client, stage):
    run_id = stage.finish("pharmacy", names=NAMES[:2], **ANONYMOUS)
    url = press(client, client.get(f"/runs/{run_id}"), "Have it held").headers["location"]
    assert "Bruno will need a name and a number" in text_of(client.get(url))

    refused = client.submit(url, {"name": "Kim Muster", "callback": "abc"})
    assert refused.status_code == 400
    assert 'value="Kim Muster"' in refused.text
    assert 'href="#field-callback"' in refused.text

    contact = {"name": "Kim Muster", "callback": "0171 3920013"}
    stage.drive(stage.confirm(client.submit(url, contact, follow_redirects=False)))
    assert ["Kim Muster" in ring.body["task"] for ring in stage.calle.rings] == [False, False, True]
    assert stage.muster.people.named("Kim Muster").values["callback"] == "+491713920013"


def test_a_row_that_does_not_fit_cannot_be_booked(client, stage):
    run = stage.muster.run(stage.finish("quote", names=NAMES[:2]))
    query = {"business": run.calls[0].candidate.business.id}
    assert "not possible" in text_of(client.submit(f"/runs/{run.id}/book", params=query))


def test_a_call_back_waits_for_its_time_and_can_be_called_off(client, stage, clock):
    stage.play(0, 4)
    run_id = stage.finish("table", names=NAMES[:1])

    def schedule():
        return stage.confirm(press(client, client.get(f"/runs/{run_id}"), "Ring back on Wednesday"))

    first = schedule()
    page = client.get(f"/runs/{first}")
    assert re.search(r"Scheduled for Wednesday, 3 March, 12:3\d .* by 13:3\d", text_of(page))
    assert "Ring back" not in text_of(client.get(f"/runs/{run_id}"))
    press(client, page, "Do not make this call")
    stage.drive(first)
    assert stage.rung == [0]

    second = stage.drive(schedule())
    assert stage.rung == [0, 0]
    assert stage.calle.rings[1].time >= second.plan.not_before


def test_a_call_back_that_missed_its_hour_says_that_it_expired(client, stage, clock):
    stage.play(0, 4)
    page = client.get(f"/runs/{stage.finish('table', names=NAMES[:1])}")
    scheduled = stage.confirm(press(client, page, "Ring back"))
    clock.skip(hours=3)
    stage.drive(scheduled)
    assert "has expired. Nobody was rung" in text_of(client.get(f"/runs/{scheduled}"))
    assert stage.rung == [0]


@pytest.mark.parametrize(("name", "told"), [("alex example", True), ("Kim Muster", False)])
def test_a_booking_in_another_name_tells_nothing_of_the_one_who_asked(stage, name, told):
    about_alex = {"name": "Alex Example", "facts": {"born": "1968"}, "say_unasked": "is deaf"}
    run_id = stage.finish("pharmacy", names=NAMES[:2], **about_alex)
    plan = stage.muster.follow_up(run_id, "book", name=name, callback="0171 3920013")
    task = plan.script(plan.candidates[0]).task
    assert ("1968" in task, "is deaf" in task) == (told, told)


def test_a_number_that_was_filled_in_for_one_person_does_not_replace_another_s(client, stage):
    people = stage.muster.people
    for name, number in (("Alex Example", "+491713920012"), ("Kim Muster", "+491713920013")):
        people.remember({"name": name, "callback": number})
    run_id = stage.finish("pharmacy", names=NAMES[:2], name="Alex Example")
    url = f"/runs/{run_id}/book?business={stage.muster.outcomes(run_id)[0].id}"
    assert 'value="+491713920012"' in client.get(url).text
    booking = client.submit(url, {"name": "Kim Muster", "callback": "+491713920012"})
    assert booking.url.path.startswith("/plans/")
    assert people.named("Kim Muster").values["callback"] == "+491713920013"
