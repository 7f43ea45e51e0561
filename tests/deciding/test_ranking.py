from muster.engine.model.assignment import can_book
from muster.engine.model.report import Ending, Report
from muster.engine.verdicts.judging import judge
from muster.engine.verdicts.ranking import best, closest, rank, tally
from tests.deciding.support import (
    NOW,
    OPENING,
    assign,
    english,
    german,
    rehearse,
    role,
    talk,
    verdict_on,
)

PHARMACY, QUOTE = assign("pharmacy"), assign("quote")


def stock(said, **result):
    return verdict_on(PHARMACY, talk(OPENING, said), **{"in_stock": "yes"} | result)


def quote(said, price, **result):
    answers = {"does_job": "yes", "price": price, "price_covers": "all"} | result
    return verdict_on(QUOTE, talk(f"{OPENING} What would it cost?", said), **answers)


def sections(assignment, named):
    names = list(named)
    found = rank(assignment, list(named.values()))
    assert all(german(each.title) != english(each.title) for each in found)
    return [(each.name, [names[index] for index in each.indexes]) for each in found]


def test_pharmacies_rank_by_verification_then_stock_then_price_then_hold():
    answers = {
        "cut off": stock("We have it, for 1 euro.", price="1", finished="no"),
        "guess": stock("I think so."),
        "invented price": stock("We have it.", price="2"),
        "out": stock("We are out.", in_stock="no"),
        "some": stock("Only a few, 3 euros.", in_stock="partial", price="3"),
        "no price": stock("We have it.", can_hold="yes"),
        "per tablet": stock("Yes, 50 cents per tablet.", price="0.50"),
        "dear": stock("Yes, 12,99 Euro pro Packung.", price="12,99", can_hold="yes"),
        "no hold": stock("Yes, 8,99 Euro.", price="8,99", can_hold="no"),
        "holds": stock("Yes, 8,99 Euro.", price="8,99", can_hold="yes"),
    }
    assert sections(PHARMACY, answers) == [
        ("fit", ["holds", "no hold", "dear", "no price"]),
        ("price_per_unit", ["per tablet"]),
        ("no_fit", ["some", "out"]),
        ("unverified", ["cut off", "guess", "invented price"]),
    ]
    assert not {"in_stock", "price"} & set(answers["cut off"].answer)
    assert [name for name in answers if can_book(PHARMACY.errand, answers[name])] == [
        "no price", "dear", "holds",
    ]  # fmt: skip


def test_a_word_of_doubt_or_a_unit_elsewhere_in_the_call_mislabels_nothing():
    assert stock("No. We should have it tomorrow.", in_stock="no").verdict == "no_fit"
    both = "Die Packung kostet 8,99 Euro, das sind 45 Cent pro Tablette."
    assert stock(both, price="8,99").answer.get("price_per") != "unit"
    assert stock(both, price="0,45").answer.get("price_per") != "pack"


def test_quotes_compare_only_like_with_like():
    answers = {
        "range": quote("Between 200 and 900 euros.", "200-900", price_kind="range"),
        "labour": quote("120 euros for the labour, plus parts.", "120", price_covers="labour"),
        "not ours": quote("We don't do that.", "0", does_job="no"),
        "pounds": quote("That is 100 pounds.", "100", currency="GBP"),
        "silent": quote("I would have to see it.", "unknown", notes="Has to see the car"),
        "unclear": quote("That is 150 euros.", "150", price_covers="unknown"),
        "1,100": quote("That is 1.100,00 Euro.", "1.100,00"),
        "245": quote("That is 245 euros.", "245"),
        "away": judge(QUOTE, Report(Ending.NO_ANSWER), NOW),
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
    months = [
        quote(f"That is 245 euros, with {n} months of warranty.", "245", warranty_months=n)
        for n in ("6", "24", "12")
    ]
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
    out, some = stock("No.", in_stock="no"), stock("A few.", in_stock="partial")
    assert closest(PHARMACY, [out, some]) == 1
