"""Asking anything, moving a booking, several medicines and finding a practice, on one engine."""

import pytest

from muster.engine import Muster
from muster.engine.errands import search_for
from muster.engine.planning.offers import is_bookable
from muster.engine.runs import identity
from muster.engine.scripts import Purpose, call_spec
from muster.engine.verdicts import rank, tally
from muster.locales import BadInput
from tests.support.conversation import converse
from tests.support.errands import (
    ERRANDS,
    asking,
    assign,
    english,
    medicines,
    rehearse,
    role,
)

BOTH_LANGUAGES = pytest.mark.parametrize("language", ["de", "en"])


def fields(assignment):
    return [field.name for field in call_spec(assignment, "X").fields]


def faults(make, *args, **changes):
    with pytest.raises(BadInput) as refusal:
        make(*args, **changes)
    return {path: english(fault) for path, fault in refusal.value.fields.items()}


def said(assignment, number):
    return " ".join(turn.text for turn in converse(assignment, role(number)).turns)


def test_questions_are_spoken_as_typed_and_answered_by_number():
    assignment = asking("Is repair 10482257 ready?", "And {is} [this] text?")
    spec = call_spec(assignment, "X")
    assert [point.line for point in spec.points] == [
        "Is repair 10482257 ready?", "And {is} [this] text?",
    ]  # fmt: skip
    assert [name for name in fields(assignment) if name[-1].isdigit()] == ["answer_1", "answer_2"]
    assert (spec.strategy, spec.can_commit) == ("survey", False)


@pytest.mark.parametrize(
    ("row", "kind", "limit"),
    [
        ({"wanted": "ja"}, "yes_no", "Yes"),
        ({"wanted": False}, "yes_no", "No"),
        ({"answer_type": "price", "wanted": "80 €"}, "money", "at most €80.00"),
        ({"answer_type": "time", "wanted": "3 pm"}, "time", "15:00"),
    ],
)
def test_a_wanted_answer_is_a_limit_and_stops_the_run(row, kind, limit):
    assignment = asking("First?", {"question": "Second?", **row})
    first, second = call_spec(assignment, "X").points
    assert (assignment.strategy, bool(first.limit), second.kind) == ("cascade", False, kind)
    assert limit in english(second.limit.in_words(second.question, "EUR"))


def test_a_wanted_answer_in_words_is_refused_rather_than_ignored():
    wrong = faults(asking, {"question": "Which colour?", "wanted": "red"})
    assert "kind of answer" in wrong["details.wanted"]


def test_a_sixth_question_is_refused():
    assert "up to 5" in faults(asking, *"abcdef")["details.questions"]


@BOTH_LANGUAGES
def test_every_answer_to_a_question_is_kept_and_counts_as_answered(language):
    assignment = assign("ask", language)
    found = [rehearse(assignment, role(number)) for number in (1, 2, 3)]
    assert [each.answer.get("answer_1") for each in found] == ["no", None, "yes"]
    assert "answer_2" in found[2].answer
    assert rank(assignment, found)[0].indexes == (2, 0)
    assert english(tally(assignment, found)) == "2 × “Answered”, 1 not reached"


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        ("hotels", "hotel"),
        ("Bäckereien", "bakery"),
        ("Bike shop", "bicycle"),
        ("Hautarzt", "doctors"),
    ],
)
def test_a_kind_of_business_goes_by_its_everyday_name(typed, tag):
    assignment = assign("ask", details={"kind": typed})
    assert assignment.brief.search(assignment.errand).categories[0][1] == tag


def test_a_misspelt_kind_gets_a_suggestion_and_a_missing_one_rings_nobody():
    assert "Optician" in faults(assign, "ask", details={"kind": "optitian"})["details.kind"]
    assert "details.kind" in faults(assign, "ask", details={"kind": None})


def test_the_cautious_window_suits_the_trade():
    hotel, baker = (search_for(ERRANDS["ask"], {"kind": kind}, 1) for kind in ("hotel", "bakery"))
    assert (hotel.cautious_window[1].hour, len(hotel.cautious_days)) == (21, 7)
    assert (baker.cautious_window[1].hour, len(baker.cautious_days)) == (13, 5)


@BOTH_LANGUAGES
def test_a_booking_is_given_up_only_with_a_new_time_within_the_limits(language):
    assignment = assign("change", language)
    spec = call_spec(assignment, "X")
    moved, too_late, for_a_fee = (rehearse(assignment, role(number)) for number in (1, 2, 3))
    assert (moved.verdict, moved.committed, moved.agreed_for.hour) == ("fit", True, 10)
    assert [(each.reason, each.committed) for each in (too_late, for_a_fee)] == [
        ("wrong_day", False), ("fee", False),
    ]  # fmt: skip
    assert spec.lines.commit not in said(assignment, 2)
    assert spec.lines.not_agreed in said(assignment, 2)


@BOTH_LANGUAGES
def test_a_cancellation_asks_for_no_new_day_and_pays_only_a_fee_that_was_allowed(language):
    details = {"action": "cancel", "last_day": None}
    assignment = assign("change", language, details=details)
    assert not {"date", "time"} & set(fields(assignment))
    assert [rehearse(assignment, role(number)).reason for number in (1, 3)] == ["agreed", "fee"]
    for most, reason in (("25", "agreed"), ("15", "over_budget")):
        paying = assign("change", language, details=details, concessions={"pay_fee": most})
        assert rehearse(paying, role(3)).reason == reason


def test_a_booking_can_be_changed_only_where_it_was_made():
    assert "phone" in faults(assign, "change", business=None)
    assert "details.last_day" in faults(assign, "change", details={"last_day": None})
    later = {"concessions": {"another_day": "in 9 weeks"}, "details": {"action": "cancel"}}
    assert "no effect" in faults(assign, "change", **later)["concessions.another_day"]


def test_one_medicine_is_the_same_brief_in_a_list_or_by_itself():
    row = {"medication": "Ibuprofen", "strength": "400 mg", "quantity": "20 tablets"}
    assert medicines(row).brief == assign("pharmacy").brief
    assert {"in_stock", "quantity", "can_hold", "hold_hours", "needs_prescription"} <= set(
        fields(medicines(row))
    )


def test_a_list_beside_a_single_medicine_is_refused():
    assert "either" in faults(medicines, "A", strength="1 mg")["details.medications"]


@BOTH_LANGUAGES
def test_stock_is_asked_for_each_medicine_and_who_has_everything_soonest_comes_first(language):
    rows = "Salbutamol", {"name": "Ibuprofen", "strength": "400 mg", "alternatives": ["A", "B"]}
    assignment = medicines(*rows, language=language)
    assert "A, B" in call_spec(assignment, "X").point("in_stock_2").line
    by_three, dear, cheap, some = found = [rehearse(assignment, role(n)) for n in (1, 2, 4, 7)]
    assert [by_three.answer[name] for name in ("in_stock", "in_stock_2", "ready_time")] == [
        "yes", "no", "15:00",
    ]  # fmt: skip
    assert [(each.name, each.indexes) for each in rank(assignment, found)] == [
        ("fit", (2, 1)), ("later", (0,)), ("no_fit", (3,)),
    ]  # fmt: skip
    assert [is_bookable(assignment.errand, each) for each in (by_three, dear, cheap, some)] == [
        False, True, True, False,
    ]  # fmt: skip


@BOTH_LANGUAGES
def test_a_hold_is_asked_for_one_pharmacy_at_a_time_and_only_where_everything_is_there(language):
    assignment = assign("pharmacy", language, details={"hold_until": "tomorrow 18:00"})
    assert (assignment.strategy, assignment.can_commit) == ("cascade", True)
    lacking, holding, refusing = (rehearse(assignment, role(number)) for number in (1, 2, 5))
    assert [(each.reason, each.committed) for each in (lacking, holding, refusing)] == [
        ("out_of_stock", False), ("agreed", True), ("cannot_hold", False),
    ]  # fmt: skip
    assert identity(assignment).subject == identity(assign("pharmacy", language)).subject


def test_a_hold_needs_a_name_and_asking_does_not():
    assert assign("pharmacy", name=None).brief.name is None
    assert "name" in faults(assign, "pharmacy", name=None, details={"hold_until": "tomorrow 18:00"})


def test_several_parts_must_all_be_there():
    rows = [{"part": "Fan belt", "quantity": 2}, "Alternator"]
    assignment = assign("part", details={"part": None, "parts": rows})
    assert english(assignment.title).startswith("2 x Fan belt and Alternator for VW")
    lacking, stocked = (rehearse(assignment, role(number)) for number in (1, 3))
    assert english(lacking.explanation) == "Not in stock: Alternator."
    assert (stocked.verdict, stocked.answer["quantity"]) == ("fit", "4")


def test_a_search_for_a_dermatologist_rings_no_orthopaedist():
    document = {"source": "demo", "near": "Marktplatz", "details": {"speciality": "Hautarzt"}}
    with Muster() as muster:
        found = muster.find(muster.brief(document | {"errand": "practice"})).candidates
    assert {each.business.tags["healthcare:speciality"] for each in found} == {"dermatology"}


@BOTH_LANGUAGES
def test_practices_rank_by_waiting_time_and_a_waiting_list_makes_up_for_being_full(language):
    assignment = assign("practice", language)
    found = [rehearse(assignment, role(number)) for number in (1, 2, 3, 4)]
    assert [each.answer.get("wait_weeks") for each in found[1:3]] == ["26", "6"]
    assert rank(assignment, found)[0].indexes == (2, 1)
    assert (found[0].reason, found[3].reason) == assignment.errand.lasting_refusals
    assert assignment.brief.name not in said(assignment, 3)
    joining = assign("practice", language, purpose=Purpose.BOOK, earlier=found[1])
    assert rehearse(joining, role(2)).committed


@BOTH_LANGUAGES
def test_a_waiting_list_is_joined_only_if_allowed_and_within_the_wait(language):
    details = {"join_waiting_list": True, "max_weeks": 12}
    assignment = assign("practice", language, details=details)
    found = [rehearse(assignment, role(number)) for number in (1, 2, 3, 4)]
    assert assignment.strategy == "survey"
    assert [each.committed for each in found] == [False, False, True, False]


def test_a_job_is_booked_for_the_day_that_was_quoted():
    quoted = rehearse(assign("quote"), role(2))
    booking = call_spec(assign("quote", purpose=Purpose.BOOK, earlier=quoted), "X")
    limit = booking.point("earliest_date").limit
    assert limit.low.isoformat() == limit.high.isoformat() == quoted.answer["earliest_date"]
