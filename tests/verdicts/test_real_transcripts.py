"""Verdicts on transcripts as call services send them, and on talk that leaves the script."""

import json

import pytest

from muster.engine.scripts import Ending, Report, Turn
from muster.engine.verdicts import judge
from tests.support.errands import FINISHED, NOW, PLACE
from tests.support.trials import spec_for
from tests.verdicts.support import (
    ORDERED,
    asking,
    closing,
    delivery,
    order_lines,
    outcome,
    spec_of,
    standings,
    turns,
    verdict,
)

CUT_OFF = {"finished": "no", "committed": "no"}
CONTACT = {"near": "Beispielweg 1", "name": "Erika Beispiel", "callback": "+493023125199"}


def brief(errand, language, facts=None, **details):
    document = {"errand": errand, "language": language, "details": details, "facts": facts or {}}
    whom = {"phone": "+493023125100"} if errand == "change" else {}
    return spec_for(document | CONTACT | whom, PLACE, NOW)


def alone(*texts):
    return tuple(Turn("business", text) for text in texts)


RIGHT = {
    "no-agent-turns": "may_stand", "time-without-colon": "may_stand",
    "half-formatted-time": "may_stand", "echo": "unverified", "phantom-subtitles": "fit",
    "split-ending": "no_fit", "own-words-close": "fit", "price-shows-they-do-it": "fit",
    "word-to-a-menu": "not_reached", "date-of-birth": "fit",
    "moved-before-the-read-back": "may_stand",
}  # fmt: skip


def test_each_transcript_that_the_second_release_got_wrong(shared):
    found = {}
    for line in (shared / "cases/transcripts.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        spec = brief(case["errand"], case["language"], case.get("facts"), **case["details"])
        report = Report(Ending.CONNECTED, case["result"], tuple(Turn(*t) for t in case["turns"]))
        found[case["id"]] = judge(spec, report, NOW).verdict
    assert found == RIGHT


@pytest.mark.parametrize("result", [None, CUT_OFF, {"answered_by": "menu"}])
@pytest.mark.parametrize(
    "transcript",
    [
        alone("Da Mario.", "We do.", "Sure.", "Twenty-six forty.", "Half an hour.", "Will do."),
        alone("Da Mario.", "Ja.", "Haben wir.", "26,40.", "Stimmt.", "Mach ich."),
        alone("For orders, press 1.", "yes", "we have", "26.40", "correct", "ta"),
        (*turns(delivery().lines.opening), *alone("Yes.", "We do.", "26.40.", "Right.", "Ta.")),
    ],
)
def test_a_transcript_that_lacks_the_agents_side_halts(transcript, result):
    assert judge(delivery(), Report(Ending.CONNECTED, result, transcript), NOW).committed


def test_one_turn_of_a_person_and_nothing_of_the_agent_halts_but_a_recording_does_not():
    def judged(text):
        return judge(delivery(), Report(Ending.CONNECTED, None, alone(text)), NOW).verdict

    assert judged("Da Mario. We do. That is 26.40. Righto.") == "may_stand"
    assert judged("Da Mario. Please leave a message after the tone.") == "not_reached"


@pytest.mark.parametrize(
    "ending", [Ending.NO_ANSWER, Ending.BUSY, Ending.REJECTED, Ending.UNREACHABLE, Ending.CANCELED]
)
@pytest.mark.parametrize(
    "sign",
    [
        {"result": {"committed": "yes"}},
        {"connected": True},
        {"connected": True, "result": {"answered_by": "voicemail"}},
        {"transcript": turns(delivery().lines.opening, "Hello?")},
        {"transcript": turns(delivery().lines.opening)},
    ],
)
def test_an_ending_without_a_connection_is_not_believed_against_a_sign_of_one(ending, sign):
    assert judge(delivery(), Report(ending, **sign), NOW).verdict == "may_stand"


def moving(language, *rest, **result):
    details = {"what": "Massage", "day": "2027-03-09", "at": "11:00", "last_day": "2027-03-19"}
    spec = brief("change", language, action="move", booked_as="Erika Beispiel", **details)
    lines = [*asking(spec, found="Ja." if language == "de" else "Yes.", date="")[:-1], *rest]
    lines = [spec.lines.not_agreed if line == "ENDING" else line for line in lines]
    return verdict(spec, lines, found="yes", committed="no", **result).verdict


@pytest.mark.parametrize("finished", ["yes", "no"])
@pytest.mark.parametrize(
    ("language", "rest"),
    [
        ("en", ["The 17th at two, sorted."]),
        ("en", ["Same time the week after, there you go."]),
        ("de", ["Der 17. März um zwei, hab ich so gemacht."]),
        ("en", ["The 30th at two, sorted.", "ENDING"]),
        ("de", ["Der 30. März, schon umgestellt.", "ENDING", "Tschüss."]),
        ("en", ["The 30th at two.", "ENDING", "Right, see you on the 30th."]),
        ("en", ["The 30th at two.", "Is the booking changed?", "Yes.", "ENDING"]),
    ],
)
def test_a_booking_may_have_moved_once_a_new_time_is_named(language, rest, finished):
    assert moving(language, *rest, finished=finished) == "may_stand"


@pytest.mark.parametrize(
    ("language", "rest"),
    [
        ("en", ["Only the 30th.", "ENDING", "Okay, bye."]),
        ("en", ["Only the 30th.", "So the booking stays as it is?", "It does, yes.", "ENDING"]),
        ("de", ["Erst der 30. März.", "Bleibt die Buchung dann bestehen?", "Ja.", "ENDING"]),
        ("de", ["Da ist leider nichts frei.", "ENDING"]),
    ],
)
def test_a_booking_stays_if_the_business_confirms_that_or_named_no_time(language, rest):
    assert moving(language, *rest, date="2027-03-30") in ("no_fit", "unverified")


@pytest.mark.parametrize(
    ("language", "rest"),
    [
        ("en", ["Lovely, let's have that.", "Will do.", "Thanks, goodbye."]),
        ("en", ["Could I order that now?", "You can, yes.", "Good, then that's ordered."]),
        ("de", ["Prima, her damit.", "Geht klar."]),
        ("de", ["Das wäre dann für Erika Beispiel.", "Ist notiert.", "Danke, tschüss."]),
    ],
)
def test_the_agent_can_close_the_deal_in_its_own_words(language, rest):
    spec = delivery(language)
    assert outcome(verdict(spec, [*order_lines(spec), *rest], **ORDERED)) == ("fit", "agreed")
    unreported = ORDERED | {"committed": "no"}
    assert verdict(spec, [*order_lines(spec), *rest], **unreported).verdict == "may_stand"


@pytest.mark.parametrize(
    "rest",
    [
        ["Lovely, let's have that."],
        ["Lovely, let's have that.", "Sorry, we can't take the order."],
        ["Lovely. Is there parking?", "Yes."],
        ["Fine, I have to ask my customer first.", "Okay."],
        ["Okay, I will call back about the order.", "Sure."],
    ],
)
def test_own_words_that_close_nothing_give_no_receipt(rest):
    assert verdict(delivery(), [*order_lines(delivery()), *rest], **ORDERED).verdict == "may_stand"


@pytest.mark.parametrize(
    ("language", "greeting", "rest"),
    [
        ("en", "Hi, Mario here.", "We're back at 5 pm. Tables can be booked online. Thanks!"),
        ("de", "Hallo, hier Mario.", "Ab 17 Uhr sind wir wieder da, gerne dann noch mal."),
    ],
)
def test_a_voicemail_after_a_spoken_greeting_moves_on(language, greeting, rest):
    spec = delivery(language)
    found = verdict(spec, ["", greeting, spec.lines.opening, rest], answered_by="voicemail")
    assert outcome(found) == ("not_reached", "voicemail")


@pytest.mark.parametrize(
    ("language", "lines", "answered_by"),
    [
        ("en", ["", "Tell me what you need.", "A person, please.", "Try us after 5."], "menu"),
        ("de", ["", "Sagen Sie Küche oder Büro.", "Küche.", "Versuchen Sie es später."], "menu"),
        ("en", ["OPEN", "Say kitchen or office.", "Kitchen.", "Nobody is in."], "menu"),
        ("en", ["", "State your name, and I'll see if they're free.", "OPEN", "Thanks.",
                "", "They can't talk right now. Goodbye.", "Goodbye."], "voicemail"),
        ("en", ["OPEN", "What is the reason for your call?", "It's about some food.",
                "Thanks, connecting you.", "", "They are not available."], "unknown"),
        ("en", ["STREET", "We do, one moment please.", "Of course.", "Thanks for holding.",
                "Hello? I can't hear anyone. Goodbye."], "person"),
        ("de", ["STREET", "Ja. Bleiben Sie mal kurz dran.", "Gern.", "",
                "Hallo, sind Sie noch da? Dann lege ich auf. Auf Wiederhören."], "person"),
    ],
)  # fmt: skip
def test_a_menu_a_screener_and_a_hold_halt_nothing(language, lines, answered_by):
    spec = delivery(language)
    own = {"OPEN": spec.lines.opening, "STREET": f"{spec.lines.opening} {spec.points[0].line}"}
    found = verdict(spec, [own.get(e, e) for e in lines], answered_by=answered_by, **CUT_OFF)
    assert found.verdict in ("not_reached", "unverified")


def test_an_acceptance_before_a_hold_or_during_one_still_halts():
    asked = order_lines(delivery())
    before = ["Send it round.", "One moment.", "Hello? Anyone there?"]
    assert verdict(delivery(), [*asked, *before], **CUT_OFF).committed
    during = ["", "One moment.", "Hello? Just send it round."]
    assert verdict(delivery(), [*asked, *during], **CUT_OFF).committed


@pytest.mark.parametrize(
    ("language", "reply"),
    [("en", "No, sorry. Bye."), ("en", "Afraid so, sorry, bye."), ("de", "Tut mir leid, tschüss.")],
)
def test_regret_after_the_call_off_is_no_objection(language, reply):
    spec = delivery(language)
    lines = [*order_lines(spec, price="44 Euro."), spec.lines.not_agreed, reply]
    assert verdict(spec, lines, **ORDERED | {"price": "44", "committed": "no"}).verdict == "no_fit"


@pytest.mark.parametrize(
    ("language", "withdrawal", "reply"),
    [
        ("en", "I withdraw the order.", "Hm, the boss keeps that tablet locked until he returns."),
        ("de", "Ich storniere das.", "Stornieren darf hier nur der Inhaber, der kommt später."),
    ],
)
def test_an_explanation_after_a_withdrawal_is_no_release(language, withdrawal, reply):
    spec = delivery(language)
    lines = [*order_lines(spec), spec.lines.commit, "Okay.", withdrawal, reply]
    assert verdict(spec, [*lines, spec.lines.not_agreed], committed="no").committed


def test_an_order_in_pieces_is_a_fit_and_quotes_them_all():
    spec = delivery()
    lines = [*order_lines(spec, price="That comes to twenty-eight"), *closing(spec)]
    lines[8:8] = ["", "fifty."]
    found = verdict(spec, lines, **ORDERED)
    assert found.verdict == "fit"
    assert "That comes to twenty-eight fifty." in [fact.quote for fact in found.facts]


@pytest.mark.parametrize("language", ["en", "de"])
def test_an_echo_is_no_yes(language):
    spec = spec_of("pharmacy", language)
    echo = spec.points[0].line.split(" ", 2)[-1].replace("?", ".")
    lines = [*asking(spec, in_stock=echo), spec.lines.not_agreed]
    assert verdict(spec, lines, in_stock="yes").verdict == "unverified"


def table(language, at_time="Okay.", read_back="Okay.", after="Okay."):
    spec = brief("table", language, when="2027-03-05 19:00", party=4)
    lines = [*asking(spec, available="Okay.", time=at_time), *closing(spec, "", read_back, after)]
    result = {"available": "yes", "time": "19:00", "committed": "yes"}
    return verdict(spec, lines, **result).verdict


@pytest.mark.parametrize(
    ("language", "reply", "right"),
    [
        ("en", "Yes, 915.", "may_stand"),
        ("en", "Yes, see you at 915.", "may_stand"),
        ("en", "Yes, 1975.", "may_stand"),
        ("de", "Ja, 2045, vier Personen.", "may_stand"),
        ("en", "Yes, quarter past 7:00 p.m.", "may_stand"),
        ("en", "Yes, twenty to 7:00.", "may_stand"),
        ("de", "Ja, zehn vor 19:00 Uhr.", "may_stand"),
        ("de", "Ja, halb 7:00.", "may_stand"),
        ("en", "Yes, 1900, four of you.", "fit"),
        ("en", "Yes, 700.", "fit"),
        ("de", "Ja, vier, Tisch 12.", "fit"),
        ("en", "Yes, seven, for two hours.", "fit"),
        ("de", "Ja, 19 Uhr, für zwei Stunden.", "fit"),
    ],
)
def test_a_yes_with_a_figure_agrees_only_if_that_can_be_read_and_is_the_same(
    language, reply, right
):
    assert table(language, read_back=reply) == right


@pytest.mark.parametrize(
    ("language", "reply"),
    [
        ("en", "Lovely. We put 12 euros on the bill for the bread."),
        ("de", "Ist notiert. Fürs Gedeck nehmen wir übrigens 4,50."),
    ],
)
def test_a_new_sum_after_the_commitment_is_a_new_condition(language, reply):
    assert table(language, after=reply) == "may_stand"


def test_the_agreed_sum_may_be_said_again():
    spec = delivery()
    lines = [*order_lines(spec), *closing(spec, after="Fine, have the 28.50 ready.")]
    assert verdict(spec, lines, **ORDERED).verdict == "fit"


@pytest.mark.parametrize(
    ("language", "born", "repeated"),
    [
        ("en", "21 June 1988", "June 21st, got it."),
        ("en", None, "I have one here born on 21 June 1988, fine."),
        ("de", "21.06.1988", "21. Juni 88, ist notiert."),
    ],
)
def test_a_date_of_birth_is_no_rival(language, born, repeated):
    facts = {"date_of_birth": born} if born else None
    spec = brief("appointment", language, facts, provider="dentist", concern="Kontrolle",
                 last_day="2027-03-19")  # fmt: skip
    day = "11. März" if language == "de" else "11 March"
    lines = [*asking(spec, available="Okay.", date=day, time="9:30."), spec.lines.commit, "Hm?"]
    lines += [born or "", repeated, spec.lines.agreed]
    result = {"available": "yes", "date": "2027-03-11", "time": "09:30", "committed": "yes"}
    assert verdict(spec, lines, **result).verdict == "fit"


def test_a_quantity_in_the_read_back_is_no_second_price():
    spec = delivery("de")
    recap = "Zusammengefasst: 2 Margherita und 1 Tüte für 28,50 Euro. Können Sie das zusagen?"
    lines = [*order_lines(spec), recap, *closing(spec)[1:]]
    assert verdict(spec, lines, **ORDERED).verdict == "fit"


@pytest.mark.parametrize(
    ("language", "reply"),
    [
        ("en", "At 9:30, and it takes about 45."),
        ("en", "9:30. Allow an hour."),
        ("de", "Um 9:30, dauert so 20."),
        ("de", "Um halb zehn, planen Sie 2 Stunden ein."),
    ],
)
def test_a_duration_is_no_rival_to_a_time(language, reply):
    spec = brief("appointment", language, provider="dentist", concern="X", last_day="2027-03-19")
    assert standings(verdict(spec, asking(spec, time=reply), time="09:30"))["time"] == "heard"


@pytest.mark.parametrize(
    ("language", "reply"),
    [
        ("en", "Yes, I can get it. Whether it turns up is another matter."),
        ("de", "Bestellen kann ich es, ankommen tut es seit Monaten nie."),
    ],
)
def test_the_agents_giving_up_outweighs_a_reported_yes(language, reply):
    spec = spec_of("pharmacy", language)
    lines = [*asking(spec, in_stock="No.", can_order=reply), spec.lines.no_use]
    found = verdict(spec, [*lines, "", spec.lines.not_agreed], in_stock="no", can_order="yes")
    assert found.verdict in ("no_fit", "unverified")


def test_a_call_that_the_agent_gave_up_on_is_no_fit_whatever_it_reports():
    spec = spec_of("quote")
    lines = asking(spec, does_job="Yes.", price="190 euros.", earliest_date="Next year.")
    result = {"does_job": "yes", "price": "190"}
    assert verdict(spec, [*lines, spec.lines.not_agreed], **result).verdict == "fit"
    assert outcome(verdict(spec, [*lines, spec.lines.no_use], **result)) == ("no_fit", "gave_up")


@pytest.mark.parametrize(
    ("language", "question", "reply", "standing"),
    [
        ("de", "Was kostet es, den Auspuff zu tauschen?", "Das macht 410 Euro.", "heard"),
        ("en", "Auspuff tauschen: do you do that?", "That's 410 euros.", "heard"),
        ("en", "Auspuff tauschen: do you do that?", "No. Others charge 410 euros.", "contradicted"),
    ],
)
def test_a_firm_quote_shows_that_they_do_the_job(language, question, reply, standing):
    spec = brief("quote", language, trade="car_repair", job="Auspuff tauschen")
    found = verdict(spec, [question, reply, spec.lines.not_agreed], does_job="yes", price="410")
    assert standings(found)["does_job"] == standing


@pytest.mark.parametrize(
    ("language", "reply"), [("en", "The first I have is 15 April."), ("de", "Am 15. April.")]
)
def test_a_day_bears_out_a_wait_in_weeks(language, reply):
    spec = spec_of("practice", language)

    def standing(weeks):
        found = verdict(spec, asking(spec, wait_weeks=reply), wait_weeks=weeks)
        return standings(found)["wait_weeks"]

    assert [standing(weeks) for weeks in "672"] == ["heard", "heard", "contradicted"]


@pytest.mark.parametrize(
    ("reply", "price"), [("We sell it at twelve fifty.", "12.50"), ("I have two at 19.", "19")]
)
def test_a_price_after_at_is_no_time_of_day(reply, price):
    spec = spec_of("part")
    found = verdict(spec, asking(spec, in_stock="Yes.", price=reply), in_stock="yes", price=price)
    assert found.verdict == "fit"


@pytest.mark.parametrize(
    ("language", "reply", "fits"),
    [
        ("en", "Not a genuine one, but I've got a copy that fits.", True),
        ("de", "Original nicht, aber einen Nachbau hab ich da.", True),
        ("en", "Not in stock, but I can get it by tomorrow.", False),
        ("de", "Kann ich bestellen.", False),
    ],
)
def test_a_price_shows_that_a_part_is_there_unless_it_has_to_be_got(language, reply, fits):
    spec = spec_of("part", language)
    found = verdict(spec, asking(spec, in_stock=reply, price="90."), in_stock="yes", price="90")
    assert (found.verdict == "fit") == fits


@pytest.mark.parametrize(
    ("language", "reply"),
    [("en", "Friday. Thursday the mechanic's away."), ("de", "Freitag, Donnerstag ist Schulung.")],
)
def test_a_remark_on_another_day_does_not_replace_the_answer(language, reply):
    spec = spec_of("quote", language)
    found = verdict(spec, asking(spec, earliest_date=reply), earliest_date="2027-03-05")
    assert standings(found)["earliest_date"] == "heard"


def test_a_time_beside_a_price_is_no_price():
    spec = spec_of("part")
    lines = asking(spec, in_stock="Yes.", price="That's 90 euros, and you can collect at four.")
    assert standings(verdict(spec, lines, in_stock="yes", price="90"))["price"] == "heard"


def test_a_connected_call_without_a_disclosure_is_flagged():
    spec = spec_of("part")
    report = Report(Ending.CONNECTED, FINISHED, turns(spec.points[0].line, "Yes."))
    assert judge(spec, report, NOW).undisclosed
