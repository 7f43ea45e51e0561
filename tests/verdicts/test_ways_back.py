"""Questions, slots and contacts, none of which decides a verdict."""

from dataclasses import replace

import pytest

from muster.engine.providers import provider_info, unserved_call
from muster.engine.scripts import call_spec
from muster.engine.verdicts import Verdict, confirm_answers
from tests.support.errands import NOW, OPENING, assign, talk, verdict_on

OPTIONAL = {"slots", "open_questions", "business_contact", "will_ring_back"}
CALLE = provider_info("calle")


def collecting(*lines, language="en", **result):
    """On Wednesday 3 March, for a morning within the week."""
    asked = assign(
        "appointment", language, ask_first=True, details={"insurance": None}, concessions={}
    )
    spec = call_spec(asked, "X")
    yes = {"en": "Yes, of course.", "de": "Ja, natürlich."}[language]
    start = (f"{spec.lines.opening} {spec.points[0].line}", yes, spec.point("date").line)
    return verdict_on(asked, talk(*start, *lines, spec.lines.not_agreed), available="yes", **result)


def slots(judgement):
    return [f"{each.id[8:]} {each.standing}" for each in judgement.slots]


def told(said, claim, agent=OPENING, **changes):
    judgement = verdict_on(assign("pharmacy", **changes), talk(agent, said), business_contact=claim)
    return [(each.value, each.standing) for each in judgement.contacts]


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["Thursday at 9 or Friday at 11:30."]),
        ("en", ["At nine on Thursday, or at half past eleven on Friday."]),
        (
            "en",
            ["Thursday at nine.", "Are there any other slots to choose from?", "Friday at 11:30."],
        ),
        ("de", ["Donnerstag um neun oder Freitag um halb zwölf."]),
        (
            "de",
            [
                "Donnerstag.",
                "Um wie viel Uhr?",
                "Um 9 Uhr.",
                "Gibt es noch andere Termine zur Auswahl?",
                "Freitag um 11:30 Uhr ginge auch.",
            ],
        ),
    ],
)
def test_any_of_several_slots_is_an_answer_with_or_without_their_field(language, lines):
    first = {"date": "2027-03-04", "time": "09:00", "language": language}
    for claim in ({"slots": "2027-03-04 09:00 | 2027-03-05 11:30"}, {}):
        judgement = collecting(*lines, **first, **claim)
        assert judgement.verdict is Verdict.FIT
        assert slots(judgement) == ["04T09:00 heard", "05T11:30 heard"]


@pytest.mark.parametrize(
    "lines",
    [
        ["Thursday at 11 or Friday at 9."],
        ["Thursday at 9 is taken, but Friday at 11 is free."],
        [
            "Thursday at 9 or Friday at 11.",
            "Thank you.",
            "Oh, Thursday is not possible. Friday at 11.",
        ],
        ["Thursday at 9.", "Thank you.", "Sorry, I mean Friday at 9."],
    ],
)
def test_a_slot_that_was_not_offered_or_was_taken_back_is_not_borne_out(lines):
    judgement = collecting(*lines, date="2027-03-04", time="09:00", slots="2027-03-04 09:00")
    assert judgement.verdict is not Verdict.FIT
    assert "04T09:00 heard" not in slots(judgement)


def test_where_the_agent_picks_no_slot_the_first_is_the_answer():
    judgement = collecting("Thursday at 9 or Friday at 11.")
    assert judgement.verdict is Verdict.FIT
    assert (judgement.answer["date"], judgement.answer["time"]) == ("2027-03-04", "09:00")


def test_a_slot_is_marked_if_only_claimed_and_left_out_if_beyond_the_limits():
    claim = "2027-03-05 10:00; 2027-03-05 16:00; 2027-02-01 10:00; soon"
    judgement = collecting("Thursday at 9.", date="2027-03-04", time="09:00", slots=claim)
    assert slots(judgement) == ["04T09:00 heard", "05T10:00 reported"]


@pytest.mark.parametrize("junk", ["", "unknown", "none", "None.", "no", "keine", "n/a", "-", " | "])
def test_no_question_is_made_of_a_word_for_none(junk):
    assert collecting("Thursday at 9.", open_questions=junk).open_questions == ()


@pytest.mark.parametrize(
    ("language", "asking", "reply", "question"),
    [
        (
            "en",
            "One thing. Which insurer?",
            "I don't know that, but I'll find out.",
            "Which insurer?",
        ),
        ("de", "Gut. Welche Kasse?", "Das weiß ich leider nicht.", "Welche Kasse?"),
        ("en", "Is it 0171 3920055?", "I'm not sure.", "Is it […]?"),
    ],
)
def test_without_its_field_a_question_is_found_in_the_transcript(language, asking, reply, question):
    judgement = collecting(asking, reply, "Hm.", language=language)
    assert judgement.open_questions == (question,)


def test_a_contact_is_kept_only_if_it_is_not_the_persons_own():
    assert told("Text us on 0171 3920077.", "0171 3920077") == [("+491713920077", "heard")]
    assert told("It is info at praxis dot de.", "Info@praxis.de") == [("info@praxis.de", "heard")]
    assert told("Goodbye.", "info@praxis.example") == [("info@praxis.example", "reported")]
    assert told("So that is 0171 3920012.", "0171/3920012", callback="+49 171 3920012") == []
    own = {"e-mail": "Erika@home.example", "mobile": "0171 39 200 55"}
    assert told("Noted.", "erika@home.example | +491713920055", facts=own) == []
    agent = "The callback number is +491713920012."
    assert told("So that is 0171 3920021?", "0171 3920021", agent) == []
    assert told("Or text 0171 3920021.", "0171 3920021", agent) == [("+491713920021", "heard")]
    assert told("0171 3920066, noted.", "0171 3920066", "Her number is 0171 3920066.") == []


@pytest.mark.parametrize("claim", ["javascript:alert(1)", "=cmd|x", "0900 1234567", "112", "@"])
def test_nothing_but_an_address_or_an_ordinary_number_is_a_contact(claim):
    assert told(claim, claim) == []


def test_confirming_an_answer_keeps_them():
    asked = assign("pharmacy")
    turns = talk(OPENING, "Hm. Write to info@apo.example.")
    claims = {"business_contact": "info@apo.example", "open_questions": "For whom?"}
    before = verdict_on(asked, turns, in_stock="yes", will_ring_back="yes", **claims)
    after = confirm_answers(call_spec(asked, "X"), before, turns, ["in_stock"], NOW)
    assert after.evidence["in_stock"].standing == "entered"
    assert (after.contacts, after.open_questions) == (before.contacts, ("For whom?",))
    assert after.will_ring_back


@pytest.mark.parametrize("ask_first", [False, True])
@pytest.mark.parametrize("priced", range(9))
def test_they_give_way_so_that_the_largest_orders_can_still_be_planned(priced, ask_first):
    items = [{"name": f"Dish {n}", "max_price": 9 if n < priced else None} for n in range(12)]
    spec = call_spec(assign("delivery", details={"items": items}, ask_first=ask_first), "X")
    needed = {each.name for each in spec.fields} - OPTIONAL
    assert len(needed) == 26 + priced
    assert (unserved_call(CALLE, spec) is None) == (len(needed) <= 32)
    if len(needed) <= 32:
        sent = CALLE.request(spec, "+493023125001")["result_schema"]["properties"].keys()
        assert needed <= sent
        assert len(sent) == min(len(spec.fields), 32)
        assert ("open_questions" in sent) == (len(needed) < 32)


def test_no_verdict_hangs_on_them():
    lines, first = ["Thursday at 9 or Friday at 11."], {"date": "2027-03-04", "time": "09:00"}
    bare = collecting(*lines, **first)
    full = collecting(*lines, **first, **dict.fromkeys(OPTIONAL, "yes"))
    assert replace(full, open_questions=(), will_ring_back=False) == bare
