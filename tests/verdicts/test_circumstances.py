"""What a call shows apart from its answers, and reports that are odd or huge."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muster.engine.scripts import Ending, Report, Turn
from muster.engine.verdicts import judge
from muster.engine.verdicts.judging import MAX_CHARACTERS, MAX_TURNS
from tests.support.errands import ERRANDS, NOW, german
from tests.support.exchanges import FOLDER, read_exchanges
from tests.verdicts.support import ORDERED, closing, delivery, order_lines, spec_of, verdict

SPEC = delivery()


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("claim", "moment"),
    [
        ("17:30", (3, 17, 30)),
        ("morgen 9 Uhr", (4, 9, 0)),
        ("in 20 minutes", (3, 12, 20)),
        ("in einer Stunde", (3, 13, 0)),
        ("2027-03-03T15:00:00Z", (3, 16, 0)),
        ("11:00", (4, 11, 0)),
        ("later", None),
        ("9999-12-31T23:59:00-10:00", None),
    ],
)
def test_a_time_to_call_back_is_in_the_future_or_absent(language, claim, moment):
    spec = delivery(language)
    lines = [spec.lines.opening, "Try later.", spec.lines.not_agreed]
    found = verdict(spec, lines, committed="no", call_back_at=claim)
    assert found.call_back_at == (moment and datetime(2027, 3, *moment, tzinfo=ZoneInfo(spec.zone)))
    assert (found.reason == "call_back") == bool(moment)


def test_a_wish_never_to_be_called_is_noticed_even_if_the_agent_does_not_report_it():
    def noticed(said):
        return verdict(SPEC, [SPEC.lines.opening, said], committed="no").do_not_call

    assert noticed("Rufen Sie hier bitte nicht mehr an!")
    assert noticed("Please don't call us again.")
    assert not noticed("Call us again any time.")


@pytest.mark.parametrize(
    ("opening", "undisclosed"),
    [
        (["Hi, I'm an A.I. assistant."], False),
        (["Guten Tag, dies ist ein automatischer KI-Anruf."], False),
        (["Hello, this is", "Hello?", "an AI calling for Ms Berg."], False),
        (["Hello, I'm the assistant of Ms Berg. Do you service automatic gearboxes?"], True),
        (["Hallo, ich bin keine KI."], True),
    ],
)
def test_an_agent_that_hides_what_it_is_gets_flagged(opening, undisclosed):
    assert verdict(SPEC, [*opening, "Yes."]).undisclosed == undisclosed


@pytest.mark.parametrize(
    ("recording", "hours"),
    [
        ("We answer Monday to Friday from 9 to 12 and from 2 to 6.",
         "Mo,Tu,We,Th,Fr 09:00-12:00,14:00-18:00"),
        ("Lines are open 8:30 am to 1 pm on Tuesdays and Thursdays.", "Tu,Th 08:30-13:00"),
        ("Die Praxis ist montags bis freitags von 8 bis 18 Uhr geöffnet. Telefonisch erreichen Sie "
         "uns dienstags von 12 Uhr 50 bis 13 Uhr und donnerstags von acht bis halb neun.",
         "Tu 12:50-13:00; Th 08:00-08:30"),
        ("Sie erreichen uns Mittwoch zwischen 14 und 15 Uhr.", "We 14:00-15:00"),
        ("We are closed on Mondays from 12 to 2.", None),
        ("Call from 9 to 12.", None),
        ("Monday to Friday 9 to 5, except Wednesday.", None),
    ],
)  # fmt: skip
def test_phone_hours_are_kept_only_where_a_recording_states_them_clearly(recording, hours):
    assert verdict(SPEC, ["", recording], answered_by="voicemail").phone_hours == hours


@pytest.mark.parametrize("noise", ["12 ", "one two twenty ", "7,50 Euro oder ", "9", "nein, "])
def test_a_turn_of_twenty_thousand_characters_is_judged(noise):
    lines = order_lines(SPEC, price=noise * (20_000 // len(noise))) + closing(SPEC)[2:]
    assert verdict(SPEC, lines, **ORDERED).verdict == "may_stand"


@pytest.mark.parametrize("extra", [["x" * MAX_CHARACTERS], ["Hm."] * MAX_TURNS])
def test_a_transcript_past_the_limit_is_not_read(extra):
    found = verdict(SPEC, [*order_lines(SPEC), *extra, SPEC.lines.not_agreed], committed="no")
    assert (found.verdict, found.reason) == ("may_stand", "too_long")


SPECS = [spec_of(name, language) for name in ERRANDS for language in ("de", "en")]
EXCHANGES = [each for path in sorted(FOLDER.glob("*.txt")) for each in read_exchanges(path)]
WORDS = sorted({word for each in EXCHANGES for turn in each.turns for word in turn.text.split()})
WORDS += [
    "0",
    "99999999999",
    "31.2.",
    "25:61",
    "٣",
    "²",
    "-",
    "bis",
    "in 99 weeks",
    "1.5 packs",
] * 30
JUMBLE = st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join) | st.text(max_size=20)
CLAIMS = st.sampled_from(["yes", "no", 28.5, 1e300, "35", "10:30", "2027-03-08", None]) | JUMBLE


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.sampled_from(SPECS), st.sampled_from(Ending), st.data())
def test_any_report_gets_a_verdict_that_never_hides_a_commitment(spec, ending, data):
    result = data.draw(st.fixed_dictionaries({field.name: CLAIMS for field in spec.fields}))
    result |= {"answered_by": "person", "finished": "yes"}
    asked = [line for point in spec.points for line in (point.line, data.draw(JUMBLE))]
    spoken = [Turn(("agent", "business")[n % 2], line) for n, line in enumerate(asked)]
    transcript = (*spoken, Turn("agent", spec.lines.commit), Turn("business", data.draw(JUMBLE)))
    found = judge(spec, Report(ending, result, transcript), NOW)
    assert german(found.explanation)
    assert all(german(fact.value) for fact in found.facts)
    assert found.committed == spec.can_commit
