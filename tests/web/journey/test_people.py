"""Several people: choosing one, keeping their facts apart, and changing and removing them."""

import pytest

from muster.engine.planning import MOST_PEOPLE, KnownPerson
from tests.web.journey.visitor import CENTRE, MEDICINE, ORDER, SHOPS, as_csv, search, visit

FIND = "Find businesses"
LIST = {"list": ("shops.csv", as_csv(SHOPS))}
PIZZA = {name: ORDER[name] for name in ("details.items.0.name", "details.budget", "near")}
CHECK_UP = {
    "details.provider": "dentist",
    "details.concern": "Check-up",
    "details.last_day": "in 7 days",
    "near": CENTRE,
}
HERS = ("Erika", "4 May 1968", "AOK", "is deaf", "3920012")


def add(client, name, **values):
    return visit(client, "/people/new").press("Save", {"name": name, **values})


@pytest.fixture
def erika(muster):
    values = {
        "name": "Erika Beispiel",
        "callback": "+49 171 3920012",
        "details.address": "Testweg 1, Aachen",
        "details.insurance": "private",
        "say_unasked": "is deaf",
    }
    facts = {"": {"born": "4 May 1968"}, "appointment": {"insurer": "AOK"}}
    return muster.people.save(KnownPerson(values, facts))


@pytest.fixture
def household(erika, client):
    add(client, "Max Beispiel", address="Ring 2", callback="+491713920013", facts="born: 2001")


def drafted(muster, picking):
    return muster.drafts.get(picking.key).brief


def sent_to_the_agent(muster, picking):
    plan = muster.plan(drafted(muster, picking))
    return plan.script(plan.candidates[0]).task


def names(muster):
    return [each.name for each in muster.people.all().values()]


def test_somebody_who_calls_for_themselves_is_asked_nothing(client, muster):
    assert "For whom?" not in visit(client, "/errands/pharmacy").text
    assert search(client, MEDICINE | {"say_unasked": "is deaf"}, "pharmacy").rows
    assert search(client).rows
    brief = drafted(muster, search(client, PIZZA))
    assert (brief.name, brief.say_unasked) == ("Erika Beispiel", "is deaf")
    assert names(muster) == ["Erika Beispiel"]


def test_each_call_has_the_facts_of_its_own_person_only(client, muster, household):
    hers = search(client, CHECK_UP, "appointment")
    assert all(each in sent_to_the_agent(muster, hers) for each in HERS[:4])
    assert drafted(muster, search(client, PIZZA)).facts == {"born": "4 May 1968"}
    run_id = hers.press("Continue").press("Start the rehearsal").key
    for form in (
        visit(client, "/errands/appointment"),
        visit(client, f"/errands/appointment?repeat={run_id}"),
    ):
        his = form.press("Max Beispiel").press(FIND, CHECK_UP, files=LIST)
        assert [each for each in HERS if each in sent_to_the_agent(muster, his)] == []
        brief = drafted(muster, his)
        assert (brief.facts, brief.details.get("insurance")) == ({"born": "2001"}, None)


def test_choosing_loses_nothing_that_was_typed(client, household):
    typed = PIZZA | {"facts": "door code: 4711", "details.address": "Büro 3"}
    his = visit(client, "/errands/delivery").press("Max Beispiel", typed, files=LIST)
    assert {name: his[name] for name in PIZZA} == PIZZA
    assert (his["details.address"], his["facts"]) == ("Ring 2", "born: 2001")
    assert his["source"]
    hers = his.press("Somebody else", {"facts": "born: 2002"}).press("Erika Beispiel")
    assert {name: hers[name] for name in typed} == typed
    assert hers.press("Max Beispiel")["facts"] == "born: 2002"


def test_a_fact_typed_for_one_person_does_not_follow_to_the_next(client, erika):
    typed = {"facts": "allergy: latex", "say_unasked": "is blind", "details.insurance": "statutory"}
    form = visit(client, "/errands/appointment").press("Somebody else", typed)
    assert {form[name] for name in ("name", *typed)} == {""}


def test_a_name_typed_over_another_is_asked_about(client, muster, erika):
    typed = {"name": "Nora", "facts": "born: 4 May 1968\r\nallergy: latex"}
    asked = search(client, CHECK_UP | typed, "appointment")
    assert "Is Nora somebody else?" in asked.press(FIND).text
    form = asked.press("Yes, take out")
    assert (form["name"], form["facts"], form["say_unasked"]) == ("Nora", "allergy: latex", "")
    picking = form.press(FIND, {"callback": "0171 3920014"})
    assert [each for each in HERS if each in sent_to_the_agent(muster, picking)] == []
    assert names(muster) == ["Erika Beispiel", "Nora"]
    assert muster.people.all()[erika].values["callback"] == "+49 171 3920012"


def test_the_same_person_under_a_new_name_keeps_their_facts(client, muster, erika):
    picking = search(client, CHECK_UP | {"name": "Erika Muster"}, "appointment").press("No, it is")
    assert drafted(muster, picking).facts == {"born": "4 May 1968", "insurer": "AOK"}
    assert names(muster) == ["Erika Muster"]


def test_typing_a_remembered_name_leads_to_that_person(client, household):
    asked = search(client, PIZZA | {"name": "max beispiel", "facts": "", "say_unasked": ""})
    assert not asked.offers("same person")
    form = asked.press("Yes, take out")
    assert (form["details.address"], form["facts"]) == ("Ring 2", "born: 2001")


def test_an_errand_that_gives_no_name_is_still_one_person_s(client, muster, household):
    form = visit(client, "/errands/ask").press("Max Beispiel")
    picking = form.press(FIND, {"details.question": "Open?", "near": CENTRE}, files=LIST)
    assert "Max" not in sent_to_the_agent(muster, picking)
    muster.finish(picking.press("Continue").press("Start the rehearsal").key)
    assert drafted(muster, visit(client, "/").press("Repeat")).facts == {"born": "2001"}


def test_repeating_an_old_errand_overwrites_nothing(client, muster):
    run = muster.finish(search(client).press("Continue").press("Start the rehearsal").key)
    moved = {"address": "Neuweg 9", "callback": "0171 3920019"}
    visit(client, "/people").follow("Erika").press("Save", moved)
    before = muster.people.all()
    picking = visit(client, "/").press("Repeat")
    assert picking.follow("Change what you need").press(FIND, {"details.budget": "40"}).rows
    assert visit(client, f"/errands/delivery?repeat={run.id}").press(FIND).rows
    assert muster.people.all() == before
    assert visit(client, "/errands/delivery")["details.address"] == "Neuweg 9"
    assert visit(client, "/errands/pharmacy")["near"] == "Neuweg 9"


def test_a_removed_person_leaves_no_byte_and_no_repeat_brings_them_back(client, muster, home):
    muster.finish(search(client).press("Continue").press("Start the rehearsal").key)
    people = visit(client, "/people").follow("Erika").press("Save", {"facts": "born: Zwirbeltag"})
    page = people.follow("Erika")
    assert [page.press("Remove for good").status for _ in range(2)] == [200, 200]
    assert page.press("Save").status == 404
    assert not any(b"Zwirbeltag" in each.read_bytes() for each in home.glob("*.db*"))
    assert visit(client, "/").press("Repeat").rows
    assert names(muster) == []


@pytest.mark.parametrize(
    ("name", "typed", "why"),
    [
        ("name", "", "Enter a name"),
        ("name", "ERIKA  Beispiel", "already somebody"),
        ("callback", "soon", "number"),
        ("facts", "IBAN: DE89 3704 0044 0532 0130 00", "bank details"),
        ("facts", "born: 1\nborn: 2", "twice"),
        ("address", "x" * 999, "characters"),
    ],
)
def test_a_fault_in_a_person_is_named_and_nothing_is_lost(client, muster, erika, name, typed, why):
    values = {"name": "Max", "say_unasked": "is blind", name: typed}
    refused = visit(client, "/people/new").press("Save", values)
    assert why in refused.errors[name]
    assert (refused["say_unasked"], refused.press("Deutsch")[name]) == ("is blind", typed)
    assert names(muster) == ["Erika Beispiel"]


def test_there_is_room_for_a_few_and_an_errand_needs_none(client, muster):
    for number in range(MOST_PEOPLE):
        add(client, f"Kind {number}")
    assert "at most" in add(client, "One more").errors["name"]
    assert search(client).rows
    assert names(muster) == [f"Kind {number}" for number in range(MOST_PEOPLE)]


def test_a_returning_person_s_start_page_leads_with_all_their_saved_briefs(client, muster, clock):
    assert "Muster rings around" in visit(client, "/").text
    brief = drafted(muster, search(client))
    for number in range(7):
        muster.saved_briefs.save(f"Usual {number}", brief)
    start = visit(client, "/")
    order = [*(f"Usual {n}" for n in reversed(range(7))), "Erika", "What do you need?", "demo town"]
    assert sorted(order, key=start.text.index) == order
    assert start.press("Usual 0").rows


def test_removing_a_saved_brief_can_be_undone_for_a_while(client, muster, clock):
    muster.saved_briefs.save("Friday", drafted(muster, search(client)))
    before = muster.saved_briefs.all()
    removed = visit(client, "/history").press("Remove")
    assert (muster.saved_briefs.all(), "“Friday” is removed" in removed.text) == ({}, True)
    assert [removed.press("Undo").status for _ in range(2)] == [200, 200]
    assert muster.saved_briefs.all() == before
    removed = visit(client, "/history").press("Remove")
    clock.skip(days=3)
    assert removed.press("Undo").status == 404


def test_the_history_says_for_whom_once_there_are_several(client, muster):
    run = muster.finish(search(client).press("Continue").press("Start the rehearsal").key)
    muster.saved_briefs.save("Friday", run.plan.brief)
    assert "Erika" not in visit(client, "/history").text
    add(client, "Max Beispiel")
    assert visit(client, "/history").text.count("Erika Beispiel") == 2
