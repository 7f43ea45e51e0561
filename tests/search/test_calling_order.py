from dataclasses import replace
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muster.discovery.model import Business, Candidate, Hours, OpenState, Place
from muster.engine.runs import PastCall
from muster.engine.search.calling_order import order_by_history
from muster.engine.verdicts import Fact, Judgement, Verdict
from muster.locales import LANGUAGES, Money, Translator, message
from tests.support import habits as simulation

NOW = datetime(2027, 3, 10, 18, tzinfo=UTC)
HOME = Place(50.77, 6.08, "Home", "Europe/Berlin", "DE", "EUR")
NEXT_STREET = replace(HOME, lat=50.773)
ACROSS_TOWN = replace(HOME, lat=50.81)


def euros(amount):
    return Money(Decimal(amount), "EUR")


def phone(name):
    return f"+493023125{ord(name):03}"


def candidate(name, wish_score=0, state=OpenState.OPEN):
    business = Business(name, name, 50.77, 6.08)
    return Candidate(business, phone(name), 100, HOME.zone, Hours(state), wish_score=wish_score)


def call(name, outcome, price=None, *, days=7, errand="delivery", place=HOME):
    verdict = Verdict(outcome) if outcome in list(Verdict) else Verdict.NO_FIT
    why = message("verdicts.value", value="No lasagne.")
    judgement = Judgement(verdict, outcome, why, price=euros(price) if price else None)
    return PastCall(phone(name), NOW - timedelta(days=days), errand, place, judgement)


def rank(*past, candidates=None, budget=30):
    ordered, notes = order_by_history(
        candidates or [candidate(name) for name in "abc"],
        past,
        errand="delivery",
        place=HOME,
        budget=euros(budget) if budget else None,
        now=NOW,
    )
    return "".join(each.business.id for each in ordered), notes


def order(*past, **options):
    return rank(*past, **options)[0]


def test_no_history_changes_nothing():
    mixed = [candidate("c"), candidate("a", 2), candidate("b", 0, OpenState.UNKNOWN)]
    assert rank(candidates=mixed) == ("cab", {})


def test_a_business_that_fitted_comes_first():
    assert order(call("c", "fit", 25)) == "cab"


@pytest.mark.parametrize("outcome", ["does_not_deliver", "declined", "not_reached", "sold_out"])
def test_a_business_that_failed_goes_last(outcome):
    assert order(call("a", outcome)) == "bca"


def test_asking_to_be_rung_later_is_no_refusal():
    refusal = call("a", "declined")
    put_off = replace(refusal, judgement=replace(refusal.judgement, reason="call_back"))
    assert order(put_off) == "abc"


def test_an_old_price_is_held_against_todays_budget():
    past = [call("a", "fit", 45), call("c", "over_budget", 34)]
    assert order(*past, budget=35) == "cba"
    assert order(*past, budget=50) == "acb"
    assert order(call("a", "over_budget", 34), budget=30) == "bca"


def test_not_delivering_counts_less_the_further_away_the_address_was():
    here, near = call("a", "does_not_deliver"), call("b", "does_not_deliver", place=NEXT_STREET)
    assert order(here, near) == "cba"
    assert order(call("a", "does_not_deliver", place=ACROSS_TOWN))[0] == "a"


def test_evidence_fades_and_is_forgotten_after_a_year():
    assert order(call("b", "fit", 25, days=200), call("c", "fit", 25, days=2)) == "cba"
    assert order(call("a", "declined", days=2), call("b", "declined", days=200)) == "cba"
    assert rank(call("a", "does_not_deliver", days=400)) == ("abc", {})


def test_a_recent_fit_outweighs_an_old_refusal():
    assert order(call("c", "does_not_deliver", days=150), call("c", "fit", 25)) == "cab"


def test_not_picking_up_counts_most_at_the_same_hour():
    assert order(call("a", "not_reached", days=7), call("b", "not_reached", days=6.7)) == "cba"


def test_only_picking_up_and_talking_carry_over_from_other_errands():
    assert order(call("a", "not_reached", errand="table")) == "bca"
    assert order(call("a", "declined", errand="table")) == "bca"
    assert order(call("a", "does_not_deliver", errand="other"))[0] == "a"


@pytest.mark.parametrize("outcome", ["skipped", "unverified", "may_stand"])
def test_an_inconclusive_call_teaches_nothing(outcome):
    assert rank(call("a", outcome)) == ("abc", {})


def test_history_never_outranks_a_wish_or_known_hours():
    listed = [candidate("a", 1), candidate("b"), candidate("c", 0, OpenState.UNKNOWN)]
    past = [call("a", "does_not_deliver"), call("b", "declined"), call("c", "fit", 20)]
    assert order(*past, candidates=listed) == "abc"


def test_among_matches_what_was_learned_can_outweigh_the_better_match():
    listed = [candidate("a", 6), candidate("b", 3), candidate("c")]
    assert order(candidates=listed) == "abc"
    assert order(call("a", "does_not_deliver"), call("b", "fit", 20), candidates=listed) == "bac"


@pytest.mark.parametrize(
    ("past", "english"),
    [
        (call("a", "does_not_deliver"), "Did not deliver here on 3 March."),
        (
            call("a", "does_not_deliver", place=NEXT_STREET),
            "Did not deliver to another of your addresses on 3 March.",
        ),
        (call("a", "fit", 25), "Was a fit on 3 March."),
        (call("a", "fit", 45), "Asked €45.00 on 3 March, which is over this budget."),
        (call("a", "over_budget", 28), "Asked €28.00 on 3 March, which is within this budget."),
        (call("a", "estimate"), "Gave no firm price on 3 March."),
        (call("a", "item_missing"), "Was no fit on 3 March: No lasagne."),
        (call("a", "declined"), "Would not deal with the call on 3 March."),
        (call("a", "not_reached"), "Could not be reached on 3 March at 19:00."),
        (call("a", "fit", errand="table"), "Has answered the phone before."),
    ],
)
def test_says_why_in_the_persons_own_time(past, english):
    _, notes = rank(past)
    assert {name: Translator("en")(note) for name, note in notes.items()} == {"a": english}


OUTCOMES = [*Verdict, "over_budget", "no_price", "estimate", "does_not_deliver"]


@settings(max_examples=60)
@given(
    st.lists(
        st.builds(
            call,
            st.sampled_from("abcdez"),
            st.sampled_from(OUTCOMES),
            st.sampled_from([None, 20, 40]),
            days=st.floats(-2, 500),
        )
    ),
    st.sampled_from([None, 30]),
)
def test_any_history_keeps_everyone_and_explains_in_both_languages(past, budget):
    listed = [candidate("a", 1), candidate("b", 1), *map(candidate, "cde")]
    names, notes = rank(*past, candidates=listed, budget=budget)
    assert (sorted(names[:2]), sorted(names[2:])) == (list("ab"), list("cde"))
    assert all(Translator(each)(note) for each in LANGUAGES for note in notes.values())


def test_saves_calls_in_the_simulation_and_costs_none_at_first(aachen_home):
    aachen = simulation.Aachen(aachen_home)
    worlds = [simulation.World(simulation.TOWNS[0], seed) for seed in range(15)]
    first, later = zip(*(simulation.one_person(aachen, each) for each in worlds), strict=True)
    assert all(each.learned == each.nearest for each in first)
    assert simulation.mean(later).learned < 0.75 * simulation.mean(later).nearest


def test_a_doubtful_price_teaches_nothing_about_prices():
    misheard = call("a", "over_budget", "2850")
    assert order(misheard) == "bca"
    why = message("verdicts.value", value="?")
    facts = (Fact("price", why, why, doubt=why),)
    ordered, notes = rank(replace(misheard, judgement=replace(misheard.judgement, facts=facts)))
    assert ordered == "abc"
    assert "2,850" not in Translator("en")(notes["a"])
