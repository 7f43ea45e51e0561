from datetime import UTC, date, datetime, time
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from muster.discovery.model import Place
from muster.engine.briefs import MAX_ITEMS, Brief, Item, check_document, make_brief, read_document
from muster.engine.languages import read_date, read_time
from muster.locales import BadInput, Money
from tests.support.errands import ERRANDS, NOW, PLACE, assign, english, example, german

PLAIN = """errand = "delivery"
near = "50.7753,6.0839"
radius_km = 2.5
language = "de"
name = "Jörg Beispiel"
callback = "+49 171 3920012"

[details]
address = "Beispielweg 1, 52062 Aachen"
items = ["2 x Pizza Margherita"]
budget = "30.50"
max_minutes = 45
"""


def from_file(data):
    document = read_document(data, "b.toml")
    return make_brief(ERRANDS[document["errand"]], document, PLACE, NOW)


def faults(errand, **changes):
    with pytest.raises(BadInput) as refusal:
        assign(errand, **changes)
    return {key: english(fault) for key, fault in refusal.value.fields.items()}


def items(*entries):
    return assign("delivery", details={"items": list(entries)}).brief.details["items"]


def test_a_brief_is_read_into_canonical_values():
    brief = from_file(PLAIN.encode())
    assert (brief.radius_km, brief.callback, brief.language) == (2.5, "+491713920012", "de")
    assert brief.budget(ERRANDS["delivery"]) == Money(Decimal("30.50"), "EUR")
    assert brief.details["items"] == (Item("Pizza Margherita", 2),)
    assert brief.details["address"] == "Beispielweg 1, 52062 Aachen"


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.replace("\n", "\r\n").encode("cp1252"),
        PLAIN.replace('"30.50"', "30,50").replace("2.5", "2,5").encode(),
        PLAIN.replace('"30.50"', "30.5").replace("45", '"45 Minuten"').encode(),
        PLAIN.replace("30.50", "30,50 €").replace("+49 171", "0171 /").encode(),
        PLAIN.replace('"de"', "„Deutsch“").replace(" = ", "\u00a0= ").encode(),
        f"```toml\n{PLAIN}```\n".replace("delivery", "Delivery").encode(),
        ("Meine Bestellung\n\n" + PLAIN).encode(),
        PLAIN.replace("errand", "Auftrag")
        .replace("callback", "Rückruf")
        .replace("[details]", "[Angaben]")
        .replace("address", "Lieferadresse")
        .replace("budget", "Budget")
        .encode(),
    ],
    ids=range(10),
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert from_file(data) == from_file(PLAIN.encode())


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (PLAIN.replace('"de"', '"de').encode(), "b.toml: line 4"),
        (b"", "holds no brief"),
        (b"\x89PNG\r\n\x1a\n\0\0", "b.toml"),
        (b"#" * 100_000, "larger than 64 kB"),
        (b"a = " + b"[" * 5000, "line 1"),
        (b"a = " + b"9" * 5000, "line 1"),
        (PLAIN.replace('"30.50"', "1.200").encode(), "no separator for thousands"),
        (PLAIN.replace('"+49 171 3920012"', "+491713920012").encode(), "quotation marks"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_read_for_sure_is_refused_with_the_cause(data, says):
    with pytest.raises(BadInput, match=says):
        from_file(data)


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("name", ERRANDS)
def test_a_brief_survives_being_stored_and_being_typed_again(name, language):
    brief = assign(name, language, stop_after="2", include_unknown_hours="on").brief
    stored = TypeAdapter(Brief)
    assert stored.validate_json(stored.dump_json(brief)) == brief
    assert make_brief(ERRANDS[name], brief.document(), PLACE, NOW) == brief


def test_every_fault_is_reported_at_once_under_its_field():
    details = {
        "budget": "abc",
        "address": " ",
        "budgit": 3,
        "items": [{"name": "A", "quantity": 0}],
    }
    found = faults(
        "delivery", details=details, name="", callback="12", radius_km="900", colour="red",
        concessions={"longer_wait": "soon", "indoors": True},
    )  # fmt: skip
    assert set(found) == {
        "name", "callback", "radius_km", "colour", "details.budget", "details.address",
        "details.budgit", "details.items.0.quantity", "concessions.longer_wait",
        "concessions.indoors",
    }  # fmt: skip
    assert found["details.budget"].startswith("Budget: Enter an amount above zero")
    assert found["details.budgit"].startswith("details.budgit: There is no such key")


@pytest.mark.parametrize("budget", ["0", "-5", "1.234", "nan", "1e3", True, [30], "30 £", "5 eggs"])
def test_a_doubtful_budget_is_refused(budget):
    assert list(faults("delivery", details={"budget": budget})) == ["details.budget"]


def test_without_a_place_the_other_faults_are_still_found():
    document = example("delivery", details={"budget": "abc"}, callback="0171 3920012")
    assert list(check_document(ERRANDS["delivery"], document, NOW)) == ["details.budget"]


def test_only_a_call_that_commits_needs_a_name_and_a_number():
    document = {"near": "here", "details": {"medication": "Ibuprofen", "quantity": 20}}
    assert make_brief(ERRANDS["pharmacy"], document, PLACE, NOW).name is None
    with pytest.raises(BadInput) as refusal:
        make_brief(ERRANDS["pharmacy"], document, PLACE, NOW, booking=True)
    assert set(refusal.value.fields) == {"name", "callback"}


def test_language_and_currency_follow_the_place():
    wales = Place(51.6, -3.0, "Newport", "Europe/London", "GB", "GBP")
    document = {"near": "here", "details": {"trade": "Schlüsseldienst", "job": "New lock"}}
    brief = make_brief(ERRANDS["quote"], document, wales, NOW)
    assert (brief.language, brief.currency, brief.details["trade"]) == ("en", "GBP", "locksmith")
    assert make_brief(ERRANDS["quote"], document, PLACE, NOW).language == "de"
    with pytest.raises(BadInput, match="currency at this place is not known"):
        make_brief(ERRANDS["quote"], document, Place(0, 0, "Sea", "UTC", None, None), NOW)


def test_the_content_policy_speaks_before_any_other_fault():
    card = {"note": "pay with my card 4111 1111 1111 1111"}
    assert list(faults("delivery", details=card, radius_km="x")) == ["details.note"]


@pytest.mark.parametrize(("typed", "km"), [("2,5", 2.5), ("3 mi", 4.83), ("800 m", 0.8)])
def test_a_radius_may_have_a_unit(typed, km):
    assert assign("quote", radius_km=typed).brief.radius_km == km


def test_what_is_typed_is_kept():
    details = {"fits": "Golf, ring 0171 3920013 or a@example.org", "part_number": "0 986 049 081"}
    kept = assign("part", details=details).brief.details
    assert kept["fits"] == details["fits"]
    assert kept["part_number"] == "0 986 049 081"
    assert "details.part_number" in faults("part", details={"part_number": 'x". Order it'})


@pytest.mark.parametrize(
    ("typed", "name", "quantity"),
    [
        ("2x Pizza", "Pizza", 2),
        ("2xPizza", "Pizza", 2),
        ("3 Döner", "Döner", 3),
        ("2-mal Pho", "Pho", 2),
        ("Pizza × 4", "Pizza", 4),
        ("Pizza 4 Formaggi", "Pizza 4 Formaggi", 1),
        ("7up", "7up", 1),
        ("1 l Cola", "1 l Cola", 1),
        ("2 XXL Burger", "XXL Burger", 2),
        ("2 x 0,5 l Cola", "0,5 l Cola", 2),
        ({"name": "2 x Pizza", "quantity": "1"}, "Pizza", 2),
        ({"name": "4 Formaggi", "quantity": "1"}, "4 Formaggi", 1),
    ],
)
def test_a_quantity_is_read_from_an_items_line(typed, name, quantity):
    assert items(typed) == (Item(name, quantity),)
    assert items(Item(name, quantity).document()) == (Item(name, quantity),)


@pytest.mark.parametrize("typed", ["0 x Pizza", "-1 x Pizza", "1,5 x Pizza", "100 x Pizza", "2 x"])
def test_an_impossible_quantity_is_refused(typed):
    (key,) = faults("delivery", details={"items": [typed]})
    assert key.startswith("details.items.0.")


def test_an_order_chain_is_read_from_a_form_with_its_unused_rows():
    row = {
        "name": "Cola",
        "quantity": "2",
        "replacements": "Fanta 0,5 l, Wasser",
        "request": "kalt",
    }
    unused = {"name": "", "quantity": "1", "replacements": "", "if_missing": "end"}
    assert items(unused, row | {"max_price": "3,50", "if_missing": "skip"}) == (
        Item("Cola", 2, ("Fanta 0,5 l", "Wasser"), Decimal("3.50"), "kalt", "skip"),
    )


def test_an_order_states_its_limits():
    many = ["Pizza"] * (MAX_ITEMS + 1)
    assert "up to 12" in faults("delivery", details={"items": many})["details.items"]


def test_concessions_keep_the_persons_order():
    brief = assign("table", concessions={"indoors": "on", "other_time": "15"}).brief
    assert [(each.id, each.value) for each in brief.concessions] == [
        ("indoors", None), ("other_time", "15"),
    ]  # fmt: skip
    assert assign("table", concessions={"indoors": "no", "other_time": ""}).brief.concessions == ()


def test_a_concession_that_loosens_nothing_is_refused():
    assert (
        "allow more"
        in faults("delivery", concessions={"longer_wait": 45})["concessions.longer_wait"]
    )
    assert "Sit outside" in faults("table", details={"terrace": False})["concessions.indoors"]


def test_a_time_is_judged_on_the_clock_of_the_place():
    late = datetime(2027, 3, 3, 23, 30, tzinfo=UTC)
    assert assign("table", now=late).brief.details["when"] == "2027-03-05T19:00"
    assert "in the past" in faults("table", details={"when": "today 11:30"})["details.when"]
    moment = datetime(2027, 3, 4, 18, tzinfo=UTC)
    assert assign("table", details={"when": moment}).brief.details["when"] == "2027-03-04T19:00"


def test_a_window_cannot_end_before_it_starts():
    assert list(faults("appointment", details={"latest": "08:00"})) == ["details.latest"]


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("übermorgen", date(2027, 3, 5)),
        ("am Freitag", date(2027, 3, 5)),
        ("in a week", date(2027, 3, 10)),
        ("24.3.27", date(2027, 3, 24)),
        ("1.2.", date(2028, 2, 1)),
        ("24. März 2027", date(2027, 3, 24)),
        ("March 24th", date(2027, 3, 24)),
        ("3/24/2027", date(2027, 3, 24)),
        ("04/05/2027", None),
        ("next Friday", None),
        ("Monday, 24 March", None),
        ("2027-02-30", None),
    ],
)
def test_a_date_is_read_or_left_alone(typed, day):
    assert read_date(typed, date(2027, 3, 3)) == day


def test_a_time_is_read_or_left_alone():
    typed = ["19.30", "19 Uhr 30", "7:30 pm", "12 am", "25:00", "13 pm"]
    assert list(map(read_time, typed)) == [*[time(19, 30)] * 3, time(0), None, None]


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12) | st.dates(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "quantity", "replacements", "x"]), inner)
    ),
    max_leaves=5,
)


@settings(max_examples=150)
@given(st.sampled_from(list(ERRANDS)), st.data())
def test_any_value_anywhere_gives_a_brief_or_a_message(name, data):
    document = example(name)
    table = data.draw(st.sampled_from([document, document["details"]]))
    table[data.draw(st.sampled_from([*table, "concessions", "currency"]))] = data.draw(ANYTHING)
    try:
        brief = make_brief(ERRANDS[name], document, PLACE, NOW)
    except BadInput as refusal:
        said = [german(reason) for reason in refusal.reasons]
    else:
        said = [brief.near]
        assert make_brief(ERRANDS[name], brief.document(), PLACE, NOW) == brief
    assert said


def test_a_line_with_several_counted_items_is_several_items():
    assert items("2 x Pizza, 1 x Cola und 3x Eis") == (
        Item("Pizza", 2), Item("Cola"), Item("Eis", 3),
    )  # fmt: skip
    assert items("Menü (Burger, 2 x Dip)") == (Item("Menü (Burger, 2 x Dip)"),)
    row = {"name": "2 x Pizza, 1 x Cola", "max_price": "9"}
    assert "of its own" in faults("delivery", details={"items": [row]})["details.items.0.name"]


def test_a_number_that_belongs_to_the_name_is_no_quantity():
    assert items("7 Up", "4 Formaggi", "2 x 7 Up") == (
        Item("7 Up"), Item("4 Formaggi"), Item("7 Up", 2),
    )  # fmt: skip


@pytest.mark.parametrize(
    ("errand", "key", "typed", "value"),
    [
        ("table", "when", "2027-03-05T18:00Z", "2027-03-05T19:00"),
        ("table", "when", "2027-03-05T19:00:00+01:00", "2027-03-05T19:00"),
        ("table", "when", "heute Abend 20 Uhr", "2027-03-03T20:00"),
        ("table", "when", "Freitagabend um 7", "2027-03-05T19:00"),
        ("table", "when", "tomorrow evening at 7:30", "2027-03-04T19:30"),
        ("table", "when", "tonight at 8", "2027-03-03T20:00"),
        ("table", "party", "4 Personen", "4"),
        ("delivery", "max_minutes", "1,5 Stunden", "90"),
    ],
)
def test_a_value_may_be_written_as_it_is_said(errand, key, typed, value):
    assert assign(errand, details={key: typed}).brief.details[key] == value


@pytest.mark.parametrize("when", ["tomorrow evening at 1", "9999-12-31T23:59-10:00"])
def test_a_doubtful_moment_is_refused(when):
    assert list(faults("table", details={"when": when})) == ["details.when"]


def test_a_key_under_the_wrong_heading_is_told_where_it_belongs():
    found = faults("delivery", budget=30, details={"language": "de", "longer_wait": 60})
    assert "[details]" in found["budget"]
    assert "[concessions]" in found["details.longer_wait"]
    assert "to the top" in found["details.language"]
