"""What the picking page ticks for an order, and how little it takes to read it."""

import pytest

from muster.locales import Translator
from muster.web.picking import wider_km
from tests.web.journey.visitor import ORDER, calling_order, row, search_in, submit, visit


def restaurant(number, name, cuisine, **tags):
    tags = {"opening_hours": "24/7", "phone": f"+49 30 23125{number:03}", **tags}
    tags |= {"amenity": "restaurant", "name": name, "cuisine": cuisine}
    position = {"lat": 50.776 + number / 5000, "lon": 6.084 + (-1) ** number / 900}
    return {"type": "node", "id": number, **position, "tags": tags}


TOWN = [
    *(restaurant(n, f"Lotus {n}", "thai") for n in range(1, 41)),
    *(restaurant(n, f"Closed Door {n}", "thai", opening_hours="off") for n in range(41, 61)),
    restaurant(61, "Napoli", "italian"),
    restaurant(62, "Roma", "pizza"),
    restaurant(63, "Vespa", "pizza", delivery="yes"),
    restaurant(64, "Vesuv", "pizza", opening_hours=""),
    restaurant(65, "Siam", "thai", opening_hours=""),
]
PIZZERIAS = ["Vespa", "Roma", "Napoli"]


@pytest.fixture(autouse=True)
def town(overpass):
    overpass.reply({"elements": TOWN})


def order(client, dish="2 x Pizza Margherita"):
    form = visit(client, "/errands/delivery")
    return form.press("Find businesses", ORDER | {"details.items.0.name": dish})


def test_only_the_plausible_are_ticked_and_each_says_why(client):
    picking = order(client)
    assert picking.names("picked") == PIZZERIAS
    assert "Vespa Pizza · Delivers ·" in picking.text
    assert picking.names("idle")[:2] == ["Vesuv", "Lotus 1"]
    assert picking.press("Include it").names("picked") == [*PIZZERIAS, "Vesuv"]


def test_when_nothing_matches_the_page_says_so_and_ticks_nobody(client):
    picking = order(client, "Tacos")
    assert picking.names("picked") == []
    assert "No name or cuisine within 3 km matches your order" in picking.text
    assert len(picking.press("Tick the nearest five").names("picked")) == 5


def test_ten_are_shown_and_more_leaves_the_ticks_as_they_are(client):
    picking = order(client)
    assert len(picking.names("picked") + picking.names("idle")) == 10
    more = picking.press("Show more", {"pick": [picking.id_of("Roma"), picking.id_of("Lotus 2")]})
    assert (more.names("picked"), len(more.names("idle"))) == (["Roma", "Lotus 2"], 28)
    assert more.focused["name"] == "pick"


def test_ticks_without_a_row_are_kept(client, muster):
    everyone = order(client).press("All open")
    hidden = "node/40"
    assert hidden not in [each["data-marker"] for each in everyone.rows]
    muster.picking.keep(everyone.key, muster.drafts.get(everyone.key).picks, again=[hidden])
    confirming = visit(client, f"/pick/{everyone.key}").press("Continue")
    plan = muster.planner.saved(confirming.key)
    assert (len(plan.candidates), plan.again) == (43, {hidden})


def test_the_holiday_and_the_source_are_said_once(client, clock, overpass):
    overpass.reply(
        {
            "elements": [
                restaurant(n, f"Roma {n}", "pizza", opening_hours="Mo-Su 00:00-23:00")
                for n in (1, 2)
            ]
        }
    )
    clock.skip(days=25)  # Good Friday
    text = order(client).text
    assert (text.count("public holiday"), text.count("from OpenStreetMap")) == (1, 1)


@pytest.mark.parametrize(
    ("km", "country", "wider"),
    [(3, "DE", "5 km"), (4.83, "DE", "10 km"), (4.83, "US", "5 mi"), (3, "US", "3 mi")],
)
def test_a_wider_search_is_a_round_figure_and_much_wider(km, country, wider):
    t = Translator("en", country)
    assert t.value(wider_km(km, t) * 1000, "distance").split() == wider.split()


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_phones_first_screen_has_the_map_and_the_first_picks(open_page, language):
    page = open_page(language, viewport={"width": 390, "height": 760})
    search_in(page, shops=None)
    fold = page.locator(".onward").bounding_box()["y"]
    for each in (page.locator(".map"), row(page, "Vespa"), row(page, "Roma")):
        box = each.bounding_box()
        assert 0 < box["y"] < box["y"] + box["height"] <= fold
    assert len(page.inner_text("body").split()) < 400
    assert "+49" not in page.inner_text("body")
    row(page, "Roma").locator("summary").click()
    assert "+49 30 23125062" in page.inner_text("body")


def test_ticks_survive_filtering_and_showing_more_in_a_browser(page):
    search_in(page, shops=None)
    row(page, "Roma").get_by_role("checkbox").uncheck()
    page.fill("[name=filter]", "lotus 33")
    row(page, "Lotus 33").get_by_role("checkbox").check()
    assert not row(page, "Vespa").is_visible()
    page.fill("[name=filter]", "")
    submit(page, "[value='more:offered']", "**/pick/*more*")
    assert calling_order(page) == ["Vespa", "Napoli", "Lotus 33"]
