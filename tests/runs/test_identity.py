"""When two briefs are the same request."""

from muster.engine.runs import identity
from tests.support.errands import asking, assign, medicines


def test_the_same_question_is_the_same_request_however_the_business_was_found():
    by_number = assign("ask", details={"kind": None}, phone="030 23125001")
    assert identity(by_number) == identity(assign("ask"))
    assert identity(asking("One?")) != identity(asking("One?", "Two?"))


def test_medicines_are_the_same_request_in_any_order():
    assert identity(medicines("Aspirin", "Insulin")) == identity(medicines("insulin", "Aspirin"))
    swapped = ({"name": "A", "strength": "1 mg"}, "B"), ("A", {"name": "B", "strength": "1 mg"})
    assert identity(medicines(*swapped[0])) != identity(medicines(*swapped[1]))


def test_a_brief_that_an_earlier_release_could_hold_keeps_its_digest():
    assert identity(assign("table")).request.startswith("3e4347435412c644")
    assert identity(assign("table", facts={"born": "1950"})).request.startswith("c0c6211f07dde290")
