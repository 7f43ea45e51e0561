"""Confirming real calls, against a stand-in that counts the rings."""

from dataclasses import replace

import pytest

from tests.web.journey.visitor import MEDICINE, SHOPS, Screen, search, visit
from tests.web.runs.stage import Clock, Stage

COMMIT = "Ring up to 6 and commit to the first that fits"


@pytest.fixture
def settings(settings):
    return replace(settings, live=True, api_key="calle_test_5f1c0b7a9e")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(autouse=True)
def stage(muster):
    return Stage(muster)


def for_real(picking, values=None):
    return picking.press("Continue", values).press("Have the voice agent ring")


def test_a_plan_is_a_rehearsal_until_the_person_asks_for_real_calls(client, stage):
    rehearsal = search(client).press("Continue")
    assert "Rehearsal. No phone rings" in rehearsal.text
    stage.drive(rehearsal.press("Start the rehearsal").key)
    assert stage.rung == []


def test_the_page_says_who_what_and_how_much_and_the_button_names_the_consequence(client, stage):
    page = for_real(search(client))
    plan = stage.muster.planner.saved(page.key)
    assert "Rehearsal" not in page.text
    assert "Alba +49 30 23125000" in page.text.partition("Bruno")[0]
    for said in (
        "at most €30.00",
        "Erika Beispiel",
        "Estimate:",
        " ".join(plan.script().task.split()),
    ):
        assert said in page.text
    assert (stage.muster.archive.page(), stage.rung) == ([], [])
    stage.drive(page.press(COMMIT).key)
    assert stage.rung == [0, 1, 2]


def test_pressing_twice_starts_one_run_and_going_back_says_so(client, muster):
    page = for_real(search(client))
    assert page.press(COMMIT).key == page.press(COMMIT).key
    assert len(muster.archive.page()) == 1
    back = visit(client, page.response.url)
    assert (back.offers(COMMIT), "already been started" in back.text) == (False, True)


@pytest.mark.parametrize("button", [COMMIT, "Rehearse it first", "Check the trial call"])
def test_an_old_plan_starts_nothing_and_leads_back_to_the_picks(client, muster, clock, button):
    page = for_real(search(client))
    clock.skip(minutes=31)
    expired = page.press(button)
    assert (expired.status, muster.archive.page()) == (410, [])
    assert len(expired.follow("Back to your choice").names("picked")) == 6


def test_switching_mode_does_not_lengthen_a_plans_life(client, clock):
    rehearsal = search(client).press("Continue")
    clock.skip(minutes=20)
    real = rehearsal.press("Have the voice agent ring")
    clock.skip(minutes=11)
    assert real.press(COMMIT).status == 410


def test_the_demo_town_cannot_be_switched_to_real_calls(client):
    page = visit(client, "/").press("Try it in the demo town").press("Continue")
    assert not page.offers("Have the voice agent ring")
    assert client.submit(f"/plans/{page.key}/mode?to=agent").status_code == 400


def test_invented_answers_lead_to_no_real_booking(client, stage):
    muster = stage.muster
    run = muster.run(stage.finish("pharmacy", live=False, name="Erika", callback="0171 3920012"))
    plan = muster.follow_ups.book(run, run.winner.candidate.business.id)
    page = visit(client, f"/plans/{plan.token}")
    assert (page.offers("Start the rehearsal"), page.offers("Have the voice agent")) == (
        True,
        False,
    )
    assert client.submit(f"/plans/{plan.token}/mode?to=agent").status_code == 400


def test_a_trial_rings_the_persons_own_phone_once_and_nobody_else(client, stage):
    page = for_real(search(client))
    refused = page.press("Check the trial call", {"own_number": "030 23125000"})
    assert list(refused.errors) == ["own_number"]
    assert refused.follow("Deutsch").follow("English").offers(COMMIT)
    stage.drive(page.press("Check the trial call").press("Ring my own phone now").key)
    assert [ring.phone for ring in stage.calle.rings] == ["+491713920012"]


def test_every_answer_can_be_changed_without_retyping(client):
    page = search(client).press("Continue")
    form = page.follow("Change: Budget")
    assert (form.focused["name"], form["name"]) == ("details.budget", "Erika Beispiel")
    assert page.follow("Change: What the agent").focused["name"] == "concessions.longer_wait"
    assert page.follow("Change: What would").focused["name"] == "details.items.0.name"
    changed = form.press("Find businesses", {"details.budget": "45,50"}).press("Continue")
    assert "€45.50" in changed.text


def test_a_real_errand_is_repeated_for_real_with_what_history_says(client, stage, clock):
    stage.drive(for_real(search(client)).press(COMMIT).key)
    clock.skip(days=7)
    picking = visit(client, "/").press("Repeat")
    assert picking.names("picked")[0] == "Carlo"
    assert "Was a fit on" in picking.text
    assert picking.press("Continue").offers(COMMIT)


def test_a_fresh_answer_is_shown_with_its_age_and_rung_again_only_if_ticked(client, stage, clock):
    stage.drive(for_real(search(client, MEDICINE, "pharmacy", SHOPS[:2])).press("and ask").key)
    clock.skip(hours=2)
    picking = search(client, MEDICINE, "pharmacy", SHOPS[:2])
    assert picking.text.count("Asked the same 2 hours ago.") == 2
    page = picking.press("Continue", {"again": picking.id_of("Bruno")})
    assert "will not be rung again" in page.text
    stage.drive(page.press("and ask").key)
    assert stage.rung == [0, 1, 1]


def test_a_confirmation_that_was_replaced_starts_nothing(client, stage):
    rehearsal = search(client).press("Continue")
    first = rehearsal.press("Have the voice agent ring")
    changed = first.follow("Change: Budget").press("Find businesses", {"details.budget": "20"})
    assert (first.press(COMMIT).status, rehearsal.press("Start the rehearsal").status) == (410, 410)
    assert stage.muster.archive.page() == []
    assert changed.press("Continue").offers(COMMIT)


def test_the_trial_leads_back_to_the_prepared_plan(client, stage):
    prepared = for_real(search(client))
    trial = prepared.press("Check the trial call").press("Ring my own phone now")
    stage.drive(trial.key)
    back = visit(client, f"/runs/{trial.key}").follow("your preparations")
    assert (back.key, back.offers(COMMIT)) == (prepared.key, True)


def test_a_trial_that_is_done_again_stays_a_trial(client, muster, stage):
    prepared = for_real(search(client))
    first = prepared.press("Check the trial call").press("Ring my own phone now").key
    stage.drive(first)
    again = Screen(client, client.submit("/again", {"run": first}))
    second = again.press("Ring my own phone now").key
    stage.drive(second)
    assert [ring.phone for ring in stage.calle.rings] == ["+491713920012"] * 2
    assert visit(client, f"/runs/{second}").follow("your preparations").key == prepared.key
    changed = visit(client, f"/errands/delivery?repeat={first}").press("Find businesses")
    assert muster.drafts.get(changed.key).mode == "rehearsal"


def test_a_number_that_the_provider_does_not_serve_is_known_before_confirming(client, stage):
    french = ("Chez Test", "+33 1 99 00 00 01", "24/7", 50.7754, 6.084)
    mixed = for_real(search(client, shops=[french, *SHOPS[:3]]))
    assert "will leave out Chez Test" in mixed.text
    stage.drive(mixed.press("commit to the first").key)
    assert stage.rung == [0, 1, 2]
    alone = search(client, MEDICINE, "pharmacy", [french]).press("Continue")
    assert (alone.offers("Have the voice agent"), alone.offers("ring them myself")) == (False, True)
    assert "does not call numbers in this country" in alone.text
