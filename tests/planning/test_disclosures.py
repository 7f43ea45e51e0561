from dataclasses import replace

import pytest

from muster.engine.by_hand.checklist import checklist
from muster.engine.planning.authority import describe
from muster.engine.scripts import Purpose, call_spec
from muster.engine.scripts.street import street_of
from tests.support.errands import ERRANDS, assign, english, german


@pytest.mark.parametrize(
    ("address", "street"),
    [
        ("Zimmer 214, Theaterstraße 41", "Theaterstraße"),
        ("52062 Aachen Theaterstraße 41", "Theaterstraße"),
        ("Theaterstraße 41, Klingel Müller", "Theaterstraße"),
        ("Theaterstraße 41 bei Müller 3. OG", "Theaterstraße"),
        ("Müller Theaterstraße 41", "Theaterstraße"),
        ("Station 3, Alte Poststraße 7", "Alte Poststraße"),
        ("Beispielweg 1a 52062 Aachen", "Beispielweg"),
        ("Müller, Hauptstraße 12-14, 3. OG, Aachen", "Hauptstraße"),
        ("Theaterstr.41", "Theaterstr."),
        ("Aachener Straße 5, Whg. 12", "Aachener Straße"),
        ("Büchel 12, 52062 Aachen", "Büchel"),
        ("Müller, Am Markt", "Am Markt"),
        ("Straße des 17. Juni 135, 10623 Berlin", "Straße des 17. Juni"),
        ("Flat 2, 12b High Street, Newport NP20 1AA", "High Street"),
        ("Smith 12 High Street ring twice", "High Street"),
        ("12, High Street, Newport", "High Street"),
        ("350 5th Avenue Apt 4B, New York", "5th Avenue"),
        ("Familie Müller, Zimmer 3", None),
    ],
)
def test_only_the_street_is_taken_from_an_address(address, street):
    assert street_of(address) == street


def first_question(assignment):
    return call_spec(assignment, "X").points[0].line


def test_the_typed_street_comes_first_then_the_geocoders_and_in_doubt_the_town():
    assignment = assign("delivery", details={"address": "Müller Hühnerhof"})

    def found(**place):
        brief = replace(assignment.brief, place=replace(assignment.brief.place, **place))
        return first_question(replace(assignment, brief=brief))

    assert found(town="Musterstadt").endswith(" Musterstadt?")
    assert found(street="Hühnerhof").endswith(" to Hühnerhof?")
    assert first_question(assign("delivery", street="the old town")).endswith(" the old town?")


def test_the_confirmation_says_what_may_be_agreed_and_who_learns_what():
    facts = {"customer number": "4711"}
    authority = describe(assign("delivery", concessions={"longer_wait": 60}, facts=facts))
    assert ("Budget", "€30.00") in [(english(a), english(b)) for a, b in authority.wanted]
    may_agree = " ".join(map(english, authority.may_agree))
    assert "Total: at most €30.00" in may_agree
    assert "A longer wait, up to 60 minutes" in may_agree
    _, everyone, on_agreeing, kept, if_asked = map(english, authority.discloses)
    assert "“Beispielweg” (Street)" in everyone
    assert "Alex" not in everyone
    assert "“Alex Example” (Your name), “Beispielweg 1, Musterstadt” (Delivery" in on_agreeing
    assert "Budget" in kept
    assert "how far your concessions go" in kept
    assert "“4711” (customer number)" in if_asked


def test_a_bare_figure_has_its_label():
    everyone = describe(assign("table", details={"party": 4})).discloses[1]
    assert "“4” (Number of people)" in english(everyone)


def test_the_confirmation_names_the_office_and_the_recording():
    first = describe(assign("part", on_behalf_of="Example Ltd"), records_audio=True).discloses[0]
    assert "for “Example Ltd”, and that the call is recorded" in english(first)


def test_a_health_errand_always_has_the_number_and_a_sign_of_danger_a_warning():
    pharmacy, quote = describe(assign("pharmacy")), describe(assign("quote"))
    assert "112" in english(pharmacy.emergency)
    assert (pharmacy.warning, quote.warning, quote.emergency) == (None, None, None)
    assert "112" in english(describe(assign("quote", details={"job": "I smell gas"})).warning)


@pytest.mark.parametrize("purpose", [Purpose.ASK, Purpose.CANCEL, Purpose.TRIAL])
@pytest.mark.parametrize("name", ERRANDS)
def test_every_confirmation_reads_in_both_languages(name, purpose):
    authority = describe(assign(name, purpose=purpose))
    for line in authority.may_agree + authority.discloses:
        assert german(line) != english(line)


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("name", ERRANDS)
def test_a_checklist_asks_every_question_and_claims_to_be_no_ai(name, language):
    spec = call_spec(assign(name, language), "X")
    listed = checklist(spec)
    assert not {"AI", "KI"} & set(listed.opening.say.split())
    assert {point.line for point in spec.points} - {""} <= {each.say for each in listed.questions}
    for prompt in listed.questions:
        assert all(german(each) for each in (*prompt.keep_in_mind, prompt.when) if each)


def test_a_checklist_has_the_limits_in_the_readers_language_and_not_in_its_lines():
    listed = checklist(call_spec(assign("delivery", "de"), "X"))
    (price,) = [each for each in listed.questions if each.fields == ("price",)]
    assert english(price.keep_in_mind[0]) == "Total: at most €30.00."
    assert "30" not in price.say
    assert "Erika Beispiel" in listed.commit.say
    assert "0171 3920012" in listed.commit.say
    assert english(listed.questions[0].keep_in_mind[0]) == "You need a yes."


def test_a_checklist_demands_no_yes_where_a_later_question_can_make_up_for_a_no():
    prompts = {
        each.fields: each for each in checklist(call_spec(assign("pharmacy"), "X")).questions
    }
    assert prompts["in_stock",].keep_in_mind == ()
    assert english(prompts["can_order",].keep_in_mind[0]) == "You need a yes."
