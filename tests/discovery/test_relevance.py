"""Who comes first for an order, who is plausible at all, and why."""

from dataclasses import replace

import pytest

from muster.discovery import describe_relevance, screen
from muster.discovery.cuisines import vocabulary
from muster.locales import message
from tests.discovery.support import AACHEN, FOOD, NOON, at, english, german, shop
from tests.support.first_picks import ORDERS, TUNED_ON, eateries, tally

DELIVERY = replace(FOOD, services=("delivery",))


def eatery(name, metres=100, **tags):
    return shop(name, metres, **{"amenity": "restaurant"} | tags)


STREET = [
    eatery("Zum Anker", 100),
    eatery("Lotus", 200, cuisine="asian;thai", diet__vegan="yes"),
    eatery("Taste of Asia", 300, cuisine="indian"),
    eatery("Napoli", 400, cuisine="italian"),
    eatery("Roma", 500, cuisine="pizza"),
    eatery("Zorbas", 600, cuisine="greek"),
    eatery("Dönerhaus", 700),
    eatery("Hühnerhof", 800, cuisine="chicken"),
    eatery("Grünzeug", 900, cuisine="salad"),
    eatery("Langos Eck", 1000),
    eatery("Panda", 1100, cuisine="asian"),
]


def ranked(businesses, *order, now=NOON, unknown_too=False, **search):
    search = replace(DELIVERY, order=order, **search)
    found = screen(businesses, AACHEN, search, now, include_unknown_hours=unknown_too)
    return [each for each in found if not each.excluded]


def plausible(businesses, *order, **options):
    found = ranked(businesses, *order, **options)
    return [each.business.name for each in found if each.relevance.plausible]


@pytest.mark.parametrize(
    ("order", "names"),
    [
        (["Pizza Margherita"], ["Roma", "Napoli"]),
        (["Lasange"], ["Napoli", "Roma"]),
        (["Thunfischpizza"], ["Roma", "Napoli"]),
        (["Gyrosteller"], ["Zorbas"]),
        (["Pizza Gyros"], ["Roma", "Napoli"]),
        (["Türkische Pizza"], ["Dönerhaus"]),
        (["Döner mit Tzatziki"], ["Dönerhaus"]),
        (["Korma ohne Peperoni"], ["Taste of Asia"]),
        (["Chicken korma"], ["Taste of Asia"]),
        (["Chicken"], ["Hühnerhof"]),
        (["Calzone", "Salat", "Cola"], ["Roma", "Napoli"]),
        (["vegane Pizza"], ["Roma", "Napoli"]),
        (["etwas Veganes"], ["Lotus"]),
        (["Sushi"], ["Panda"]),
        (["Lángos mit Käse"], ["Langos Eck"]),
        (["Nummer 42 zum Mitnehmen"], []),
        (["Tacos"], []),
    ],
)
def test_the_plausible_come_first_and_nobody_is_excluded(order, names):
    assert plausible(STREET, *order) == names
    everyone = [each.business.name for each in ranked(STREET, *order)]
    assert (everyone[: len(names)], len(everyone)) == (names, len(STREET))


def test_delivering_counts_after_the_dish_and_before_the_distance():
    businesses = [
        eatery("Thai", 100, cuisine="thai", delivery="yes"),
        eatery("near", 200, cuisine="pizza"),
        eatery("far", 900, cuisine="pizza", delivery="yes"),
    ]
    found = ranked(businesses, "Pizza")
    assert [
        (each.business.name, list(map(german, describe_relevance(each)))) for each in found
    ] == [
        ("far", ["Pizza", "Liefert"]),
        ("near", ["Pizza"]),
        ("Thai", ["Liefert"]),
    ]


def test_a_wish_alone_makes_nobody_implausible():
    assert len(plausible(STREET, wishes=("Greek",))) == len(STREET)


def test_cuisines_do_not_judge_what_is_no_eatery_or_the_persons_own_choice():
    own = replace(eatery("own", cuisine="thai"), id="own/1")
    assert plausible([shop("florist", shop="florist"), own], "Pizza") == ["florist", "own"]
    assert plausible(STREET[:1], "Pizza", name="Anker") == ["Zum Anker"]


def test_a_match_with_unknown_hours_once_included_comes_before_the_implausible():
    businesses = [eatery("Thai", cuisine="thai"), eatery("Roma", hours=None, cuisine="pizza")]
    assert ranked(businesses, "Pizza", unknown_too=True)[0].business.name == "Roma"


def test_a_favourite_comes_first_with_unknown_hours_but_is_not_rung_at_night():
    favourite = eatery("Stammlokal", 900, hours=None)
    businesses, starred = [*STREET, favourite], frozenset({favourite.id})
    assert plausible(businesses, "Pizza", favourites=starred)[0] == "Stammlokal"
    at_night = plausible(businesses, "Pizza", favourites=starred, now=at("2027-03-01 03:00"))
    assert at_night == ["Roma", "Napoli"]


def test_every_cuisine_has_wording_and_refers_to_known_ones():
    cuisines = vocabulary().cuisines
    for id, cuisine in cuisines.items():
        assert english(message(f"cuisines.{id}"))
        assert set(cuisine.also_at.split()) <= set(cuisines)


def test_the_first_picks_in_a_real_town_are_plausible(shared, home):
    counts = tally(eateries(shared / "data", home, TUNED_ON), TUNED_ON, ORDERS["tuned_on"])
    assert counts["first"] >= 0.85 * counts["places"] > counts["nearest"]
