"""How sure an answer is, the newer errands' results, and calls that are made or ended by hand."""

import re
from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest

from muster.web import create_app
from tests.support.simulation import Fault
from tests.support.standin import fits
from tests.support.world import A, World
from tests.web.runs.stage import NAMES, phone, press
from tests.web.runs.views import headline, in_spreadsheet, listed, spreadsheet
from tests.web.support import Client, text_of

CONTACT = {"name": "Alex Example", "callback": "+49 171 3920012"}


@pytest.fixture
def quote(stage):
    """A survey of Alba alone, whose price the agent reports as given and who words it as given."""

    def finish(reported, said):
        def script(assignment):
            talk = stage.conversation(assignment, 2, "Alba")
            turns = [replace(t, text=said) if "That would be" in t.text else t for t in talk.turns]
            return replace(talk, turns=tuple(turns), result={**talk.result, "price": reported})

        stage.scripts[0] = script
        return stage.finish("quote", names=NAMES[:1])

    return finish


def test_a_reported_answer_is_shown_beside_the_reply_and_confirmed_with_one_tap(client, quote):
    run_id = quote("245", "The same as for the other model.")
    page = client.get(f"/runs/{run_id}")
    assert "The agent reports: €245.00 They replied: The same as for" in text_of(page)
    (row,) = spreadsheet(client, f"/runs/{run_id}/export.csv")
    assert (row["Price"], "the agent reports €245.00" in row["Answers"]) == ("", True)
    for _ in range(2):
        assert press(client, page, "That is right").status_code == 303
    assert headline(client, run_id) == "Best answer: Alba"
    assert "€245.00 as you noted" in text_of(client.get(f"/runs/{run_id}"))
    assert spreadsheet(client, f"/runs/{run_id}/export.csv")[0]["Price"].startswith("245")
    assert listed(client, "verdict=fit") == [run_id]


def test_a_contradicted_answer_shows_both_and_cannot_be_confirmed(client, muster, quote):
    run_id = quote("245", "That would be €345.")
    text = text_of(client.get(f"/runs/{run_id}"))
    assert "The agent reports: €245.00 But they said: That would be €345." in text
    assert "That is right" not in text
    (before,) = muster.archive.story(run_id).outcomes
    client.submit(f"/runs/{run_id}/confirm-answer", {"business": before.id, "answer": "price"})
    assert muster.archive.story(run_id).outcomes[0].judgement == before.judgement


def test_confirming_the_total_of_an_order_in_doubt_ends_the_halt(client, stage):
    def script(assignment):
        talk = stage.conversation(assignment, 3, "Alba")
        turns = [replace(t, text=re.sub(r"€24\.80", "the usual", t.text)) for t in talk.turns]
        return replace(talk, turns=tuple(turns))

    stage.scripts[0] = script
    run_id = stage.finish(names=NAMES[:2])
    assert headline(client, run_id) == "Something may have been agreed with Alba"
    press(client, client.get(f"/runs/{run_id}"), "That is right")
    assert (stage.drive(run_id).state, stage.rung) == ("done", [0])
    assert headline(client, run_id) == "Agreed with Alba"


def test_an_absurd_figure_is_marked_as_doubtful(client, stage):
    def script(assignment):
        talk = stage.conversation(assignment, 1, "Alba")
        turns = [replace(t, text=t.text.replace("33.40", "3340")) for t in talk.turns]
        return replace(talk, turns=tuple(turns), result={**talk.result, "price": "3340"})

    stage.scripts[0] = script
    run_id = stage.finish(names=NAMES[:1])
    assert "Doubtful." in text_of(client.get(f"/runs/{run_id}"))
    assert "doubtful" in spreadsheet(client, f"/runs/{run_id}/export.csv")[0]["Answers"]


def test_ones_own_questions_get_a_table_of_sentences_that_says_answered(client, stage):
    run_id = stage.rehearse("ask")
    page = client.get(f"/runs/{run_id}/live")
    assert re.search(r'<th scope="col">Have you a room for tonight, with a dog\?', page.text)
    assert re.search(r"<strong>Yes</strong>\s*<q>", page.text)
    assert headline(client, run_id).startswith("Answered by")
    assert not re.search("Fits|Best answer", text_of(page))
    assert "Answered" in in_spreadsheet(client, run_id).values()
    assert listed(client, "verdict=answered") == [run_id]


def test_stock_is_shown_for_each_medicine(client, stage):
    details = dict.fromkeys(("medication", "strength", "quantity"))
    run_id = stage.rehearse(
        "pharmacy", details=details | {"medications": ["Ibuprofen", "Cetirizine"]}
    )
    receipt, _, table = text_of(client.get(f"/runs/{run_id}")).partition("Answers that fit")
    for part in (receipt, table):
        assert set(re.findall(r"In stock: (\w+) Yes", part)) == {"Ibuprofen", "Cetirizine"}


def test_the_record_for_an_insurer_lists_every_real_call_across_errands(client, stage, clock):
    first = stage.finish("practice", names=NAMES[:2])
    assert "Period 3 March 2027 Practice" in text_of(client.get("/history/record/practice"))
    stage.rehearse("practice")
    clock.skip(days=8)
    stage.end_with(0, "no_answer")
    stage.finish("practice", names=NAMES[:1])
    url = re.search(r'href="(/history/record/[^"]+)"', client.get(f"/runs/{first}").text)[1]
    text = text_of(client.get(url))
    assert "Practices asked 2 Calls 3 Period 3 March 2027 to 11 March 2027" in text
    assert re.search(
        r"Alba .* 3 March 2027, 12:00 Is not taking new patients\..* "
        r"Bruno .* Takes new patients: No .* 26 weeks Alba .* 11 March 2027",
        text,
    )
    assert "proof of nothing" in text_of(client.get(f"{url}?mode=rehearsal"))


def test_a_run_by_hand_leads_to_the_call_and_its_follow_ups_stay_by_hand(client, stage, muster):
    run_id = stage.start("quote", names=NAMES[:1], by_hand=True, **CONTACT)
    stage.drive(run_id)
    assert client.get(f"/runs/{run_id}").url.path == f"/runs/{run_id}/call/1-1"
    assert "Go on with the calls" in text_of(client.get(f"/runs/{run_id}?overview=1"))
    muster.answer(run_id, {"does_job": "yes", "price": "245", "price_covers": "all"})
    page = client.get(f"/runs/{run_id}")
    assert re.search(r"€245\.00 .*These answers are as you noted them", text_of(page))
    booking = stage.drive(stage.confirm(press(client, page, "Book the job")))
    assert (booking.plan.mode, stage.rung) == ("by_hand", [])
    assert client.get(f"/runs/{run_id}").url.path == f"/runs/{booking.id}/call/1-1"


def test_what_is_learned_by_hand_orders_the_next_search(stage, muster):
    run_id = stage.start(names=NAMES[:2], by_hand=True)
    stage.drive(run_id)
    muster.answer(run_id, {"delivers": "no"})
    found = stage.find(names=NAMES[:2], details={"items": ["1 x Calzone"]})
    assert [each.business.name for each in found.candidates] == ["Bruno", "Alba"]


def test_the_page_says_since_when_and_why_a_call_cannot_be_followed(client, stage):
    run_id = stage.start()
    stage.drive_until_talking(run_id)
    stage.calle.inject(Fault("html_502", on="get", times=None))
    stage.drive(run_id, lambda run: run.calls[0].trouble, seconds=10)
    text = text_of(client.get(f"/runs/{run_id}/live"))
    assert text.startswith("Muster cannot follow the call to Alba")
    assert re.search(r"no news of this call since 12:0\d on \d+ March\. CALL-E", text)
    assert "Do not order again" in text
    assert "Talking" not in text


def test_a_long_run_shows_who_is_next_and_takes_phone_hours_from_the_record(client, stage, muster):
    stage.end_with(0, "no_answer")
    run_id = stage.start("practice", names=NAMES[:1], keep_trying_days=7)
    stage.drive(run_id, lambda run: run.calls and run.calls[0].verdict)
    assert re.search(
        r"Who is next \w+day, \d+ March, \d\d:\d\d Alba · attempt 2",
        text_of(client.get(f"/runs/{run_id}")),
    )
    record = f"/businesses/{muster.archive.story(run_id).outcomes[0].id}"
    refused = client.submit(record, {"phone_hours": "whenever"})
    assert (refused.status_code, 'value="whenever"' in refused.text) == (400, True)
    assert "Entered by you" in text_of(client.submit(record, {"phone_hours": "Fri 7:50-8:00"}))
    muster.worker.step()
    assert "Friday, 5 March, 07:50 Alba" in text_of(client.get(f"/runs/{run_id}"))
    client.submit(record, {"phone_hours": ""})
    assert muster.phone_hours.all() == {}


def test_a_record_sees_a_ban_on_the_second_number(client, stage, muster):
    listing = f"name,phone,opening_hours\nAlba,{phone(0)}; {phone(7)},24/7\n"
    document = stage.plan("quote").brief.document()
    brief = muster.brief(document | {"source": muster.sources.upload("two.csv", listing.encode())})
    run = stage.drive(muster.start(muster.plan(brief, live=True).token).id)
    record = f"/businesses/{run.calls[0].candidate.business.id}"
    assert "do-not-call list" not in text_of(client.get(record))
    muster.do_not_call.add(phone(7))
    assert "one of its numbers is on the do-not-call list" in text_of(client.get(record))


@pytest.mark.parametrize(
    ("fault", "offered", "absent"),
    [
        ("unsupported_language", "Stop and change the request", "Carry on ringing"),
        ("unauthorized", "Go to the set-up", "change the request"),
        ("insufficient_balance", "Carry on ringing", "change the request"),
    ],
)
def test_a_halts_buttons_match_its_advice(client, stage, fault, offered, absent):
    stage.refuse(fault)
    text = text_of(client.get(f"/runs/{stage.finish()}/live"))
    assert (offered in text, absent in text) == (True, False)


def test_phone_hours_can_be_entered_before_the_first_call(client, stage, muster):
    run_id = stage.start("practice", names=NAMES[:2], keep_trying_days=7)
    record = re.search(r'href="(/businesses/[^"]+)">Bruno', client.get(f"/runs/{run_id}").text)[1]
    assert "Not rung" in text_of(client.submit(record, {"phone_hours": "Fri 7:50-8:00"}))
    stage.drive(run_id)
    assert f"{stage.calle.rings[-1].time:%a %H:%M}" == "Fri 06:50"


def test_where_the_agent_cannot_call_the_person_is_offered_to(client, stage, muster):
    stage.refuse("unsupported_region")
    run_id = stage.finish(names=NAMES[:2])
    by_hand = stage.confirm(press(client, client.get(f"/runs/{run_id}"), "ring them myself"))
    assert (muster.run(run_id).state, stage.drive(by_hand).your_call.name) == ("stopped", "Alba")


def test_hanging_up_says_that_it_cancels_no_order(tmp_path):
    with closing(World(tmp_path, None, "retell")) as world:
        world.serve(call_seconds=100)
        world.answers = {A: fits()}
        client, run_id = Client(create_app(world.muster, work=False)), world.start()
        world.work()
        world.wait(seconds=50)
        world.work()
        page = client.get(f"/runs/{run_id}")
        assert "Hanging up cancels no order" in text_of(page)
        press(client, page, "Hang up")
        assert "Hanging up. That cancels no order." in text_of(client.get(f"/runs/{run_id}"))
        world.work()
        assert [each.route for each in world.calle.requests].count("hang_up") == 1


def test_a_typed_number_has_a_page_without_a_map(client, stage, muster):
    details = {"questions": ["Is repair 10482257 ready?"]}
    brief = muster.brief({"errand": "ask", "phone": phone(0), "language": "en", "details": details})
    run = stage.drive(muster.start(muster.plan(brief, live=True).token).id)
    page = client.get(f"/runs/{run.id}")
    assert ("Answered by" in text_of(page), 'class="map' in page.text) == (True, False)
    assert client.get(f"/businesses/{run.calls[0].candidate.business.id}").status_code == 200


def test_a_moved_booking_says_so_has_a_calendar_file_and_offers_no_cancelling(client, stage):
    run_id = stage.rehearse("change")
    assert headline(client, run_id) == "Moved: Salon Rapunzels Turm"
    text = text_of(client.get(f"/runs/{run_id}"))
    assert ("Add to calendar" in text, "ring to cancel" in text) == (True, False)


def test_each_waiting_list_stands_by_itself(client, stage):
    run_id = stage.finish("practice", names=NAMES[:3], details={"join_waiting_list": "yes"})
    assert headline(client, run_id) == "On the waiting list: Bruno and Carlo"
    stage.drive(stage.confirm(press(client, client.get(f"/runs/{run_id}"), "ring to cancel")))
    assert Counter(in_spreadsheet(client, run_id).values()) == {
        "Does not fit": 1,
        "On the waiting list": 1,
        "Cancelled": 1,
    }


def test_the_demo_town_offers_no_number_to_dial_and_no_way_there(client, stage):
    real, demo = (client.get(f"/runs/{each}").text for each in (stage.finish(), stage.rehearse()))
    for link in ('href="tel:', "/directions?"):
        assert (link in real, link in demo) == (True, False)
