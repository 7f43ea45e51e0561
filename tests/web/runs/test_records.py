"""Pages, files, the terminal and notices say what happened."""

import re
from dataclasses import replace
from datetime import time

import pytest
from icalendar import Calendar

from muster.cli.session import Session
from muster.cli.show_run import show_run
from muster.cli.terminal import Terminal
from muster.engine.ledger.codec import decode, encode
from muster.engine.scripts import Assignment, Purpose, Turn, call_spec
from muster.engine.verdicts import Fact, Standing
from muster.locales import message
from tests.support.channel import served_channel
from tests.support.conversation import Conversation
from tests.support.errands import FINISHED, NOW, english, example
from tests.support.practice import needs_the_insurer
from tests.web.runs.stage import NAMES, phone, press
from tests.web.runs.views import headline, in_spreadsheet, on_page, spreadsheet
from tests.web.support import text_of

CONTACT = {"name": "Alex Example", "callback": "+49 171 3920012"}
ACCEPTS_TABLE = 6


@pytest.fixture
def channel():
    with served_channel() as channel:
        yield channel


@pytest.fixture
def settings(settings, channel):
    return replace(settings, notify=(channel.url,))


@pytest.fixture
def notices(muster, channel):
    """Those that have arrived since it was last asked, without their links."""

    def notices():
        while muster.worker.step():
            pass
        arrived = [f"{e['title']}: {e['message'].splitlines()[0]}" for e in channel.received]
        channel.received.clear()
        return arrived

    return notices


@pytest.fixture
def follow(client, stage):
    def follow(run_id, label):
        return stage.drive(stage.confirm(press(client, client.get(f"/runs/{run_id}"), label))).id

    return follow


@pytest.fixture
def terminal(muster, capsys):
    def terminal(run_id):
        out = Terminal(english)
        session = Session(muster, english, muster.documents(english), False, out, out)
        show_run(session, muster.run(run_id))
        return " ".join(capsys.readouterr().out.split())

    return terminal


@pytest.fixture
def table(stage, notices):
    stage.play(0, ACCEPTS_TABLE)
    run_id = stage.finish("table", names=NAMES[:1])
    notices()
    return run_id


@pytest.fixture
def quotes(stage, notices):
    """Bruno is the best, with 235 euros on Monday, 8 March."""
    run_id = stage.finish("quote", names=NAMES[:3], **CONTACT)
    notices()
    return run_id


def booking(when="Monday", price=235, **result):
    def script(assignment):
        assert assignment.purpose is Purpose.BOOK
        lines = call_spec(assignment, "Bruno").lines
        said = (
            "Garage, hello?",
            lines.opening,
            "Yes, we do that.",
            "What would it cost, including tax?",
            f"That would be {price} euros.",
            "Is that labour and parts?",
            "Yes, that covers everything.",
            "What's your earliest date?",
            f"{when}.",
            f"To recap: {price} euros on Monday 8 March. Is that right?",
            "Yes, that's right.",
            lines.commit,
            "That's booked.",
            lines.agreed,
        )
        turns = tuple(Turn(("business", "agent")[n % 2], line) for n, line in enumerate(said))
        answers = {"does_job": "yes", "price": str(price), "price_kind": "exact"}
        answers |= {"price_covers": "all", "earliest_date": "2027-03-08", "committed": "yes"}
        return Conversation("completed", turns, FINISHED | answers | result)

    return script


def row_of(page, position):
    row = re.search(rf'id="call-{position}".*?</tbody>', page.text, re.DOTALL)[0]
    return " ".join(re.sub(r"<[^>]*>", " ", row.partition('class="attempts"')[0]).split())


# Notices


@pytest.mark.parametrize("fails", ["no_answer", "call_failed", "call_back", "expired"])
def test_a_cancellation_that_failed_needs_the_person(muster, stage, table, follow, notices, fails):
    if fails == "call_back":
        stage.ask_to_call_back(0)
    elif fails != "expired":
        stage.end_with(0, fails)
    else:
        muster.phone_hours.enter(muster.run(table).calls[0].candidate.phone, "We 14:00-15:00")
        late = muster.start(muster.follow_up(table, "cancel").token)
        stage.clock.skip(hours=5)
        assert stage.drive(late.id).calls == ()
    if fails != "expired":
        follow(table, "ring to cancel")
    [notice] = notices()
    assert notice.startswith("Muster needs you: The cancellation is not confirmed.")


def test_a_confirmed_cancellation_is_told_as_one(table, follow, notices):
    follow(table, "ring to cancel")
    assert notices() == ["Muster has finished: The business has confirmed the cancellation."]


def test_a_warning_that_could_not_be_sent_is_dropped_once_the_person_has_seen_to_it(
    muster, stage, table, follow, notices, channel
):
    channel.status = 500
    stage.end_with(0, "busy")
    follow(table, "ring to cancel")
    assert len(notices()) == 1
    muster.control.settle(table, muster.outcomes(table)[0].id, stands=False)
    stage.clock.skip(minutes=5)
    assert notices() == []


def test_a_booking_that_was_not_made_or_not_moved_needs_the_person(
    muster, stage, quotes, follow, notices
):
    stage.end_with(1, "busy")
    follow(quotes, "Book the job")
    stage.end_with(0, "busy")
    moving = example("change", near="50.7753,6.0839", source=None, phone=phone(0))
    stage.drive(muster.start(muster.plan(muster.brief(moving), live=True).token).id)
    assert [each[:52] for each in notices()] == [
        "Muster needs you: What you asked for was not agreed."
    ] * 2


@pytest.mark.parametrize(("businesses", "state"), [(1, "done"), (2, "needs_you")])
def test_an_open_question_needs_the_person(muster, stage, notices, businesses, state):
    stage.scripts[0] = lambda _: needs_the_insurer(slots="")
    assert muster.run(stage.finish("appointment", names=NAMES[:businesses])).state == state
    assert notices() == ["Muster needs you: A business has a question that only you can answer."]


def test_a_retry_that_reaches_nobody_takes_no_result_away(stage, follow, notices):
    run_id = stage.finish("quote", names=NAMES[:5])
    notices()
    follow(run_id, "not reached")
    assert notices() == [
        "Muster has finished: Your errand has a result. 5 businesses were rung; reached: 4."
    ]


@pytest.mark.parametrize(
    ("call", "reader", "title"),
    [("de", "en", "Muster has finished"), ("en", "de", "Muster ist fertig")],
)
def test_a_notice_comes_in_the_reader_s_language(
    client, muster, stage, notices, monkeypatch, call, reader, title
):
    plan = stage.plan("pharmacy", names=NAMES[:1], language=call)
    on_a_page = client.submit(f"/plans/{plan.token}", {"lang": reader}, follow_redirects=False)
    stage.drive(on_a_page.headers["location"].rpartition("/")[2])
    monkeypatch.setenv("MUSTER_LANG", reader)
    stage.finish("quote", names=NAMES[:1], language=call)
    assert [each.partition(":")[0] for each in notices()] == [title, title]


# The whole story as JSON


def test_the_page_offers_the_whole_story_and_the_old_route_one_run(client, muster, quotes, stage):
    carlo = next(each for each in muster.outcomes(quotes) if each.name == "Carlo")
    booked = stage.drive(muster.start(muster.follow_up(quotes, "book", carlo.id).token).id).id
    link = re.search(r'href="([^"]*\.json)"', client.get(f"/runs/{quotes}").text)[1]
    whole = client.get(link).json()
    assert (headline(client, quotes), whole["winner"]) == ("Booked with Carlo", "Carlo")
    assert [(run["id"], len(run["calls"])) for run in whole["runs"]] == [(quotes, 3), (booked, 1)]
    assert client.get(f"/runs/{booked}/story.json").json() == whole
    one = client.get(f"/runs/{quotes}/export.json").json()
    assert (one["winner"], len(one["calls"])) == ("Bruno", 3)
    assert (one["story"]["winner"], one["story"]["follow_ups"]) == ("Carlo", [booked])
    assert one["outcomes"] == whole["outcomes"]


# Waiting lists and holds


def test_a_waiting_list_is_no_booking_and_ends_no_search(client, muster, stage, follow, terminal):
    run_id = stage.finish("practice", names=NAMES[:5], **CONTACT)
    follow(run_id, "Join the waiting list")
    assert headline(client, run_id) == "On the waiting list: Carlo"
    page = client.get(f"/runs/{run_id}")
    assert muster.follow_ups.offers(muster.archive.story(run_id)).retry
    second = follow(run_id, "Join the waiting list")
    assert muster.run(second).state == "done"
    assert headline(client, run_id) == "On the waiting list: Bruno and Carlo"
    assert on_page(client, run_id) == in_spreadsheet(client, run_id)
    record = text_of(client.get("/history/record/practice"))
    assert record.count("On the waiting list") == 2
    business = client.get(f"/businesses/{muster.outcomes(run_id)[0].id}")
    for text in (text_of(page), record, text_of(business), terminal(run_id).partition("muster")[0]):
        assert "On the waiting list" in text
        assert not re.search(r"Booked|Agreed\.|1 booked|2 booked|Call to book", text)


def test_unlike_a_second_waiting_list_a_second_booking_of_one_job_halts(muster, stage, quotes):
    again = stage.finish("quote", names=NAMES[:3], **CONTACT)
    carlo = next(each.id for each in muster.outcomes(again) if each.name == "Carlo")
    plans = muster.follow_up(quotes, "book"), muster.follow_up(again, "book", carlo)
    first, second = (stage.drive(muster.start(each.token).id) for each in plans)
    assert (first.winner.name, second.calls, second.halt.cause) == ("Bruno", (), "already_agreed")


def test_a_waiting_list_as_a_variant_does_not_let_another_follow_up_book_twice(muster, stage, home):
    written = muster.errands.get("practice").source
    joins = 'commit.en = "Then please put {name} down for the next free place."'
    (home / "errands").mkdir(parents=True, exist_ok=True)
    (home / "errands/first_visit.toml").write_text(
        written.replace(joins, 'commit.en = "Then I am booking the first visit for {name}."', 1)
    )
    brief = stage.find("practice", **CONTACT).brief
    booking = Assignment(muster.errands.get("first_visit"), brief, Purpose.BOOK, NOW.date())
    assert (booking.several, booking.agreed_label) == (False, None)


@pytest.mark.parametrize("errand", ["pharmacy", "part"])
def test_what_is_held_is_not_booked(client, stage, follow, errand):
    run_id = stage.finish(errand, **CONTACT)
    follow(run_id, "Have it held")
    assert headline(client, run_id).startswith("Held: ")


# Bookings


@pytest.mark.parametrize(("price", "shown"), [(290, "€290.00"), (220, "€220.00")])
def test_a_booking_shows_its_own_price_and_not_the_quote(
    client, muster, stage, quotes, follow, terminal, price, shown
):
    stage.scripts[1] = booking(price=price)
    booked = follow(quotes, "Book the job")
    if price > 235:
        muster.decide(booked, "keep")
    row = row_of(client.get(f"/runs/{quotes}"), 1)
    assert (shown in row, "235" in row, "24 months" in row) == (True, False, True)
    assert spreadsheet(client, f"/runs/{quotes}/export.csv")[0]["Price"] == f"{price}.00"
    assert shown in terminal(quotes)


def test_a_kept_booking_whose_price_was_not_heard_shows_none(client, muster, stage, quotes, follow):
    stage.scripts[1] = lambda assignment: stage.dropped(booking(price=290)(assignment))
    muster.decide(follow(quotes, "Book the job"), "keep")
    assert "235" not in row_of(client.get(f"/runs/{quotes}"), 1)


@pytest.mark.parametrize(
    ("said", "result", "at"),
    [
        ("Monday at 8", {}, time(8)),
        ("Monday at three", {}, time(15)),
        ("Monday, 9:30 am", {}, time(9, 30)),
        ("At 10 am on Monday", {}, time(10)),
        ("Monday. Bring it in at 8 am", {"time": "08:00"}, time(8)),
        ("Monday at 8 am", {"time": "11:00"}, None),
        ("Monday", {"time": "08:00"}, None),
        ("Monday, we are open until 6 pm", {}, None),
        ("Monday between 8 and 12", {}, None),
        ("Monday", {}, None),
    ],
)
def test_a_booked_job_keeps_the_time_of_day_that_was_said(
    client, muster, stage, quotes, follow, terminal, said, result, at
):
    stage.scripts[1] = booking(said, **result)
    follow(quotes, "Book the job")
    assert headline(client, quotes) == "Booked with Bruno"
    written = f"2027-03-08 {at:%H:%M}" if at else "2027-03-08"
    assert spreadsheet(client, f"/runs/{quotes}/export.csv")[0]["Agreed for"] == written
    [event] = Calendar.from_ical(client.get(f"/runs/{quotes}/export.ics").text).events
    assert event.start == muster.outcomes(quotes)[0].agreed_for
    if at:
        for text in (text_of(client.get(f"/runs/{quotes}")), terminal(quotes)):
            assert f"Monday, 8 March, {at:%H:%M}" in text


def test_by_hand_the_time_of_day_is_kept_and_one_s_note_is_one_s_own(
    client, muster, stage, terminal
):
    quoted = {"does_job": "yes", "price": "235", "price_covers": "all"}
    quoted |= {"earliest_date": "2027-03-08"}
    run_id = stage.start("quote", names=NAMES[:1], by_hand=True, **CONTACT)
    muster.answer(run_id, quoted)
    booked = muster.start(muster.follow_up(run_id, "book").token).id
    assert 'name="time"' in client.get(f"/runs/{booked}").text
    muster.answer(booked, quoted | {"time": "08:15", "committed": "yes", "notes": "Ask for Kim"})
    page = text_of(client.get(f"/runs/{run_id}"))
    assert "Monday, 8 March, 08:15" in page
    assert "Your note Ask for Kim" in page
    files = (client.get(f"/runs/{run_id}/export.{kind}").text for kind in ("csv", "ics"))
    for text in (*files, terminal(run_id)):
        assert "Your note: Ask for Kim" in text.replace("\r\n ", "")
        assert "agent" not in text


@pytest.mark.parametrize(
    ("standing", "label"),
    [(Standing.ENTERED, "Your note"), (Standing.REPORTED, "The agent's note")],
)
def test_a_stored_note_is_labelled_by_who_wrote_it(standing, label):
    note = Fact("notes", message("verdicts.notes"), message("verdicts.yes"), standing=standing)
    stored = encode(Fact, note).replace("own_note", "notes")
    assert english(decode(Fact, stored).label) == label


# What calls took


def talk_of(seconds):
    """The stand-in speaks two and a half words a second."""
    turns = (Turn("business", "well " * int(seconds * 2.5)),)
    return lambda _: Conversation("completed", turns, FINISHED | {"declined": "yes"})


def test_real_calls_show_their_time_and_their_cost_by_the_minute_begun(client, stage, terminal):
    stage.scripts |= {0: talk_of(40), 1: talk_of(130)}
    stage.end_with(2, "no_answer")
    run_id = stage.start("quote", names=NAMES[:3])
    stage.drive_until_talking(run_id, captions=1)
    stage.clock.skip(minutes=20)  # Muster was off, which made no call longer.
    stage.drive(run_id)
    usage = client.get(f"/runs/{run_id}/story.json").json()["usage"]
    assert usage == {"calls": 3, "seconds": 170, "cost": "0.88", "currency": "USD"}
    for text in (text_of(client.get(f"/runs/{run_id}")), terminal(run_id)):
        assert "3 calls, about 3 minutes on the phone. That is about US$0.88" in text
    rows = spreadsheet(client, f"/runs/{run_id}/export.csv")
    assert sorted(row["Seconds on the phone"] for row in rows) == ["", "130", "40"]


def test_no_cost_is_made_up_for_a_rehearsal_or_one_s_own_calls(client, muster, stage):
    by_hand = stage.start("pharmacy", names=NAMES[:1], by_hand=True)
    muster.answer(by_hand, {"in_stock": "no"})
    usage = client.get(f"/runs/{by_hand}/story.json").json()["usage"]
    assert usage == {"calls": 1, "seconds": None, "cost": None, "currency": None}
    assert client.get(f"/runs/{stage.rehearse()}/story.json").json()["usage"]["cost"] is None
