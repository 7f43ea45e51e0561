from muster.engine.planning.offers import is_bookable
from muster.engine.scripts import Ending, Report, call_spec
from muster.engine.verdicts import best, closest, judge, rank, tally
from tests.support.errands import FINISHED, NOW, assign, english, german, rehearse, role

PHARMACY, QUOTE = assign("pharmacy"), assign("quote")


def noted(assignment, **answers):
    """As the person would enter them, since ranking does not ask where an answer came from."""
    result = FINISHED | answers
    report = Report(Ending.CONNECTED, result, entered=frozenset(result))
    return judge(call_spec(assignment, "X"), report, NOW)


def stock(**answers):
    return noted(PHARMACY, **{"in_stock": "yes"} | answers)


def quote(price, **answers):
    return noted(QUOTE, **{"does_job": "yes", "price": price, "price_covers": "all"} | answers)


def sections(assignment, named):
    names = list(named)
    found = rank(assignment, list(named.values()))
    assert all(german(each.title) != english(each.title) for each in found)
    return [(each.name, [names[index] for index in each.indexes]) for each in found]


def test_pharmacies_rank_by_who_has_it_soonest_then_price_then_hold():
    lacking = {"in_stock": "no", "can_order": "yes"}
    answers = {
        "cut off": stock(price="1", finished="no"),
        "guess": stock(checked="guessed"),
        "out": stock(in_stock="no"),
        "some": stock(in_stock="partial", price="3"),
        "some day": stock(**lacking, price="1"),
        "tomorrow": stock(**lacking | {"in_stock": "partial"}, ready_date="2027-03-04"),
        "by five": stock(**lacking, ready_date="2027-03-03", ready_time="17:00"),
        "by three": stock(**lacking, ready_time="15:00", price="20", can_hold="yes"),
        "no price": stock(can_hold="yes"),
        "per tablet": stock(price="0.50", price_per="unit"),
        "dear": stock(price="12,99", can_hold="yes", ready_time="13:00"),
        "no hold": stock(price="8,99", can_hold="no"),
        "holds": stock(price="8,99", can_hold="yes"),
    }
    assert sections(PHARMACY, answers) == [
        ("fit", ["holds", "no hold", "dear", "no price"]),
        ("price_per_unit", ["per tablet"]),
        ("later", ["by three", "by five", "tomorrow", "some day"]),
        ("no_fit", ["some", "out"]),
        ("unverified", ["cut off", "guess"]),
    ]
    assert [name for name in answers if is_bookable(PHARMACY.errand, answers[name])] == [
        "no price", "dear", "holds",
    ]  # fmt: skip


def test_quotes_compare_only_like_with_like():
    answers = {
        "range": quote("200-900", price_kind="range"),
        "labour": quote("120", price_covers="labour"),
        "not ours": quote("0", does_job="no"),
        "pounds": quote("100", currency="GBP"),
        "silent": quote("unknown", notes="Has to see the car"),
        "unclear": quote("150", price_covers="unknown"),
        "1,100": quote("1.100,00"),
        "245": quote("245"),
        "away": judge(call_spec(QUOTE, "X"), Report(Ending.NO_ANSWER), NOW),
    }
    assert sections(QUOTE, answers) == [
        ("fit", ["245", "1,100"]),
        ("unclear", ["unclear"]),
        ("price_covers_labour", ["labour"]),
        ("other_currency", ["pounds"]),
        ("estimate", ["range"]),
        ("no_price", ["not ours", "silent"]),
        ("not_reached", ["away"]),
    ]
    assert list(answers)[best(QUOTE, list(answers.values()))] == "245"
    assert answers["silent"].answer["notes"] == "Has to see the car"
    assert best(QUOTE, [answers["range"], answers["pounds"]]) is None
    some = [answers[name] for name in ("away", "245", "silent", "1,100")]
    assert english(tally(QUOTE, some)) == "2 quoted, 1 gave no price, 1 not reached"
    assert german(tally(QUOTE, some)) == "2 Angebote, 1 ohne Preis, 1 nicht erreicht"


def test_equal_prices_are_told_apart_by_the_longer_warranty():
    months = [quote("245", warranty_months=n) for n in ("6", "24", "12")]
    assert rank(QUOTE, months)[0].indexes == (1, 2, 0)


def test_nothing_ranks_before_the_first_answer():
    assert (rank(QUOTE, []), best(QUOTE, []), closest(QUOTE, [])) == ([], None, None)
    assert english(tally(QUOTE, [])) == "No answers yet"


def test_the_closest_is_the_smallest_miss_and_never_a_plain_no():
    delivery = assign("delivery")
    dear, vague, fits, _, elsewhere, slow = (rehearse(delivery, role(n)) for n in range(1, 7))
    assert closest(delivery, [elsewhere, vague, slow, dear]) == 3
    assert closest(delivery, [elsewhere]) is None
    assert closest(delivery, [dear, fits]) is None
    out, some = stock(in_stock="no"), stock(in_stock="partial")
    assert closest(PHARMACY, [out, some]) == 1
