"""Who is calling, whom Muster rings, and what may be told."""

import pytest

from muster.engine import Muster
from muster.locales import BadInput
from tests.support.errands import NOW, english

ASK = {"errand": "ask", "details": {"questions": ["Is repair 10482257 ready?"]}}
SUPPLIERS = "name,phone,Article\nAlba,030 23125001,4711-A\nBruno,030 23125002,{}\n"


@pytest.fixture
def muster():
    with Muster(clock=lambda: NOW) as muster:
        yield muster


def faults(muster, document):
    with pytest.raises(BadInput) as refusal:
        muster.brief(document)
    return {path: english(fault) for path, fault in refusal.value.fields.items()}


def from_list(muster, question, cell="0815"):
    source = muster.sources.upload("suppliers.csv", SUPPLIERS.format(cell).encode())
    return ASK | {"source": source, "near": "50.7753,6.0839", "details": {"questions": [question]}}


def test_a_typed_number_needs_no_place_and_is_the_only_one_rung(muster):
    brief = muster.brief(ASK | {"phone": "+44 20 7946 0001"})
    assert (brief.language, brief.currency, brief.place.zone) == ("en", "GBP", "Europe/London")
    assert [each.phone for each in muster.plan(brief).candidates] == ["+442079460001"]
    assert muster.brief(brief.document()) == brief


def test_a_national_number_takes_its_country_from_the_callback_or_asks_for_it(muster):
    typed = ASK | {"phone": "030 23125001"}
    assert "country code" in faults(muster, typed)["phone"]
    assert muster.brief(typed | {"callback": "+49 171 3920012"}).phone == "+493023125001"


@pytest.mark.parametrize("number", ["112", "110", "999", "911", "+49 112"])
@pytest.mark.parametrize("near", [None, "50.7753,6.0839"])
def test_an_emergency_number_is_no_errand(muster, number, near):
    assert "emergency" in faults(muster, ASK | {"phone": number, "near": near})["phone"]


def test_116117_is_never_given_to_an_agent_and_can_be_rung_by_hand(muster):
    brief = muster.brief(ASK | {"phone": "116 117"})
    with pytest.raises(BadInput, match="on-call"):
        muster.plan(brief, live=True)
    assert [each.phone for each in muster.plan(brief, by_hand=True).candidates] == ["116117"]


def test_a_number_that_is_said_not_to_be_a_business_is_refused(muster):
    typed = ASK | {"phone": "+49 30 23125001", "phone_is_business": False}
    assert "businesses only" in faults(muster, typed)["phone_is_business"]


@pytest.mark.parametrize(
    "facts",
    [
        {"date_of_birth": "4 May 1968", "Info 2": "ring after 15:00"},
        "date of birth: 4 May 1968\n\nring after 15:00",
        ["date of birth:4 May 1968", "ring after 15:00"],
    ],
)
def test_facts_are_a_table_or_lines(muster, facts):
    brief = muster.brief(ASK | {"phone": "+49 30 23125001", "facts": facts})
    assert brief.facts == {"date of birth": "4 May 1968", "Info 2": "ring after 15:00"}


def test_a_payment_detail_is_no_fact(muster):
    typed = ASK | {"phone": "+49 30 23125001", "facts": {"IBAN": "DE89 3704 0044 0532 0130 00"}}
    assert list(faults(muster, typed)) == ["facts.IBAN"]


@pytest.mark.parametrize(("days", "kept"), [(0, 0), ("30", 30), (31, None), (-1, None)])
def test_keeping_on_lasts_at_most_thirty_days(muster, days, kept):
    typed = ASK | {"phone": "+49 30 23125001", "keep_trying_days": days}
    if kept is None:
        assert "30" in faults(muster, typed)["keep_trying_days"]
    else:
        assert muster.brief(typed).keep_trying_days == kept


def test_a_lists_own_column_is_put_into_the_question_for_each_row(muster):
    typed = from_list(muster, "Is { article } in stock?") | {"include_unknown_hours": True}
    plan = muster.plan(muster.brief(typed))
    assert [plan.spec(each).points[0].line for each in plan.candidates] == [
        "Is 4711-A in stock?", "Is 0815 in stock?",
    ]  # fmt: skip


def test_a_column_that_is_missing_or_has_a_gap_is_named(muster):
    assert "Use Article" in faults(muster, from_list(muster, "Is {item} in?"))["details.question"]
    assert "Bruno" in faults(muster, from_list(muster, "Is {article} in?", ""))["details.question"]


def test_numbers_stay_as_typed_and_only_a_phone_number_is_pointed_out(muster):
    questions = ["Have you 34116792217, or NDC 68180-0514-01?", "Could you ring 0171 3920013?"]
    brief = muster.brief(ASK | {"phone": "+49 30 23125001", "details": {"questions": questions}})
    assert list(brief.details.values()) == questions
    (caution,) = muster.briefs.cautions(brief)
    assert "0171 3920013" in english(caution)


def test_a_second_brief_under_the_same_name_destroys_nothing(muster):
    first, second = (muster.brief(ASK | {"phone": f"+49 30 2312500{n}"}) for n in (1, 2))
    keys = [muster.saved_briefs.save("Repair", each) for each in (first, second, second)]
    assert keys[1] == keys[2]
    assert {each.name: each.brief for each in muster.saved_briefs.all().values()} == {
        "Repair": first, "Repair (2)": second,
    }  # fmt: skip
