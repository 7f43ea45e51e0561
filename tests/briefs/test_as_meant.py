"""What is typed is read as it was meant, or asked about. It is never read as something else."""

from datetime import UTC, datetime, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muster.engine import Muster
from muster.engine.briefs import Item, giveaways, make_brief, read_document
from muster.locales import BadInput
from tests.support.errands import ERRANDS, NOW, PLACE, assign, english, german


@pytest.fixture
def muster():
    with Muster(clock=lambda: NOW) as muster:
        yield muster


def detail(errand, key, typed, now=NOW):
    return assign(errand, details={key: typed}, now=now).brief.details[key]


def question(errand, key, typed, now=NOW):
    with pytest.raises(BadInput) as refusal:
        detail(errand, key, typed, now)
    (fault,) = refusal.value.fields.values()
    assert german(fault)
    return english(fault)


def order(*lines):
    return [str(item) for item in detail("pickup", "items", list(lines))]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("7pm tomorrow", "03-04T19:00"),
        ("at 7:30 p.m. on Friday", "03-05T19:30"),
        ("19 Uhr, morgen", "03-04T19:00"),
        ("8 tonight", "03-03T20:00"),
        ("today at 7", "03-03T19:00"),
        ("tomorrow at 1", "03-04T13:00"),
        ("tomorrow at 12", "03-04T12:00"),
        ("noon tomorrow", "03-04T12:00"),
        ("tomorrow at 7 in the evening", "03-04T19:00"),
        ("tomorrow morning at 9", "03-04T09:00"),
        ("this evening at quarter past eight", "03-03T20:15"),
        ("tonight 10:30", "03-03T22:30"),
        ("morgen früh um 8", "03-04T08:00"),
        ("Freitag Morgen um 9", "03-05T09:00"),
        ("morgen Mittag um 1", "03-04T13:00"),
        ("morgen um halb acht abends", "03-04T19:30"),
        ("Sonnabend 19 Uhr", "03-06T19:00"),
        ("Sonnabend 09:00", "03-06T09:00"),
        ("Samstagnachmittag gegen vier", "03-06T16:00"),
        ("5 March 19:00", "03-05T19:00"),
        ("19:00 5 March", "03-05T19:00"),
        ("5.3. um 19.30 Uhr", "03-05T19:30"),
        ("bis morgen 08:00", "03-04T08:00"),
    ],
)
def test_a_plain_moment_is_read(typed, meant):
    assert detail("table", "when", typed) == f"2027-{meant}"


@pytest.mark.parametrize(
    ("typed", "either"),
    [
        ("tomorrow at 7", "07:00 or 19:00"),
        ("tomorrow at 7:30", "07:30 or 19:30"),
        ("morgen um 8 Uhr", "08:00 or 20:00"),
        ("Freitag halb acht", "07:30 or 19:30"),
        ("nine o'clock on Friday", "09:00 or 21:00"),
        ("2027-03-24 7:30", "07:30 or 19:30"),
    ],
)
def test_an_hour_that_could_be_morning_or_evening_is_asked_about(typed, either):
    assert either in question("table", "when", typed)


@pytest.mark.parametrize(
    "typed",
    ["5 March 27", "tonight at 1", "tonight 7 am", "tomorrow 7-8", "tomorrow morning 19:00", "7pm"],
)
def test_what_is_no_single_moment_is_refused(typed):
    assert "a day and a time" in question("table", "when", typed)


def test_at_night_a_small_hour_may_be_meant():
    after_midnight = datetime(2027, 3, 2, 23, 30, tzinfo=UTC)
    assert "02:00 or 14:00" in question("table", "when", "today at 2", after_midnight)


def test_the_trade_tells_which_hours_are_likely():
    assert detail("appointment", "earliest", "9:00") == "09:00"
    assert detail("appointment", "latest", "5") == "17:00"
    assert detail("appointment", "latest", 12) == "12:00"
    assert "07:00 or 19:00" in question("appointment", "latest", "7")
    assert "08:00 or 20:00" in question("change", "at", "8")


@pytest.mark.parametrize("hour", range(24))
def test_what_muster_or_a_date_picker_writes_reads_back(hour):
    written = f"{hour:02}:30"
    assert detail("change", "at", written) == detail("change", "at", time(hour, 30)) == written
    assert detail("table", "when", f"2027-03-05T{written}") == f"2027-03-05T{written}"
    assert detail("table", "when", datetime(2027, 3, 5, hour, 30)) == f"2027-03-05T{written}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("two cheeseburgers", ["2 x cheeseburgers"]),
        ("zweimal Pho", ["2 x Pho"]),
        ("Pho dreimal", ["3 x Pho"]),
        ("3 Pizza Salami", ["3 x Pizza Salami"]),
        ("4 große Pommes", ["4 x große Pommes"]),
        ("2 Chicken Tikka Masala", ["2 x Chicken Tikka Masala"]),
        ("2 Stück Käse Sahne", ["2 x Käse Sahne"]),
        ("- 2 x Pizza", ["2 x Pizza"]),
        ("6 piece nuggets", ["1 x 6 piece nuggets"]),
        ("a dozen wings", ["1 x a dozen wings"]),
        ("Vier Jahreszeiten", ["1 x Vier Jahreszeiten"]),
        ("² Pizza", ["2 x Pizza"]),
        ("Tex Mex Bowl", ["1 x Tex Mex Bowl"]),
        ("1 x 4 Cheese Pizza", ["1 x 4 Cheese Pizza"]),
        ("2 Pizza 4 Formaggi", ["2 x Pizza 4 Formaggi"]),
        ("2 Fish and Chips", ["2 x Fish and Chips"]),
        ("2 Pizza Salami, 30 cm", ["2 x Pizza Salami, 30 cm"]),
        ("2 Cola 0,5 l", ["2 x Cola 0,5 l"]),
        ("2 Toast (with ham and 2 eggs)", ["2 x Toast (with ham and 2 eggs)"]),
        ("2 Pizza Salami, 1 Cola", ["2 x Pizza Salami", "1 x Cola"]),
        ("zwei Döner und eine Cola", ["2 x Döner", "1 x Cola"]),
        ("2 halbe Hähnchen / 1 Salat", ["2 x halbe Hähnchen", "1 x Salat"]),
        ("Pizza Tonno (2x)", ["2 x Pizza Tonno"]),
        ("2 Pho, extra hot", ["2 x Pho, extra hot"]),
        ("2 x Pizza, thin crust", ["2 x Pizza, thin crust"]),
        ("Pizza x2, Cola x3", ["2 x Pizza", "3 x Cola"]),
        ("2 Döner mit Käse, 1 Ayran", ["2 x Döner mit Käse", "1 x Ayran"]),
        ({"name": "2 Pho + 1 Cola", "if_missing": "end"}, ["2 x Pho", "1 x Cola"]),
        ({"name": "4 Cheese Pizza", "quantity": 2}, ["2 x 4 Cheese Pizza"]),
    ],
)
def test_a_plain_order_is_read(typed, meant):
    assert order(typed) == meant == order(*meant)


@pytest.mark.parametrize(
    "typed",
    [
        "4 Cheese Pizza", "Four Cheese Pizza", "3 Bean Chili", "2 Gänge Menü", "8 Treasure Duck",
        "6 Nuggets", "9 Stück Nuggets", "23 Pizza Salami",
    ],
)  # fmt: skip
def test_a_number_that_may_be_no_quantity_is_asked_about(typed):
    assert f"“1 x {typed}”" in question("pickup", "items", [typed])
    assert order(f"1 x {typed}") == [f"1 x {typed}"]


@pytest.mark.parametrize(
    "typed",
    [
        "2 Pizza Salami, Cola",
        "2 naan, rice",
        "2 Pizza Salami 1 Cola",
        "2 x Pizza, 1 l Milch",
        "Toast with ham and 2 eggs",
        {"name": "2 Pizza, 1 Cola", "request": "no onions"},
    ],
)
def test_a_line_that_may_be_one_item_or_two_is_asked_about(typed):
    assert "a row of its own" in question("pickup", "items", [typed])


WORDS = st.sampled_from(
    ["2", "4", "two", "a", "x", "x2", "mal", "Pizza", "Cola", "Cheese", "l", "and", "with", ",",
     "+", "(", ")", "-", "Stück"]
)  # fmt: skip


@settings(max_examples=200, derandomize=True)
@given(st.lists(WORDS, min_size=1, max_size=7), st.sampled_from([None, 1, 2]), st.booleans())
def test_whatever_was_read_reads_back_the_same(words, quantity, skip):
    row = {"name": " ".join(words), "quantity": quantity, "if_missing": "skip" if skip else None}
    try:
        items = detail("pickup", "items", [row])
    except BadInput:
        return
    assert detail("pickup", "items", [item.document() for item in items]) == items
    assert order(*map(str, items)) == list(map(str, items))


def pointed_out(**details):
    details = {"address": "Beispielweg 17a, 52062 Aachen", "budget": "30"} | details
    return list(
        map(english, giveaways(ERRANDS["delivery"], assign("delivery", details=details).brief))
    )


@pytest.mark.parametrize(
    ("details", "says"),
    [
        ({"items": ["Pizza, höchstens 30,00 €"]}, "under “Budget”"),
        ({"items": [{"name": "Pizza", "request": "under €30"}]}, "under “Budget”"),
        ({"items": [{"name": "Wine up to 8.50", "max_price": "8,50"}]}, "limit for item 1"),
        ({"note": "I only have 30 euros"}, "under “Budget”"),
        ({"items": ["Pizza to Beispielweg 17a"]}, "house number"),
        ({"items": [{"name": "Pizza", "replacements": ["Pasta for no. 17"]}]}, "house number"),
    ],
)
def test_a_text_that_gives_a_secret_away_is_pointed_out(details, says):
    (caution,) = pointed_out(**details)
    assert says in caution


def test_a_size_a_quantity_and_a_note_for_the_driver_give_nothing_away():
    assert pointed_out(items=["Pizza 30 cm", "17 x Roll", "Menu 130"], note="Ring at 17a") == []


def test_the_confirmation_points_it_out(muster):
    brief = assign("delivery", details={"items": ["Pizza under 30 €"], "budget": 30}).brief
    (caution,) = muster.briefs.cautions(brief)
    assert "Pizza under 30 €" in english(caution)


@pytest.mark.parametrize("extension", ["local 212", "ext. 212", "x212", "Durchwahl 212"])
def test_a_typed_number_is_rung_without_its_extension(muster, extension):
    asked = {"errand": "ask", "details": {"questions": ["Are you open?"]}}
    assert muster.brief(asked | {"phone": f"+1 415 555 0123 {extension}"}).phone == "+14155550123"


def test_the_collected_cases(shared):
    def read(name):
        document = read_document((shared / "cases/briefs" / name).read_bytes(), name)
        return make_brief(ERRANDS[document["errand"]], document, PLACE, NOW).details

    assert read("time-first.toml")["when"] == "2027-03-04T19:00"
    assert read("pack-size.toml")["items"] == (Item("6 piece nuggets"),)
    assert read("count-in-words.toml")["items"] == (Item("cheeseburgers", 2),)
    assert read("two-items-no-x.toml")["items"] == (Item("Pizza Salami", 2), Item("Cola"))
    with pytest.raises(BadInput, match="07:30 or 19:30"):
        read("bare-hour.toml")
