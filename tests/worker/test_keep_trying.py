"""Runs that last for days: phone hours, further attempts, pauses and restarts."""

from collections import defaultdict
from dataclasses import replace
from datetime import timedelta
from itertools import combinations
from random import Random
from zoneinfo import ZoneInfo

import pytest

from muster.engine import Translator
from muster.engine.scripts import Turn
from muster.engine.worker import conclusion
from tests.support.conversation import Conversation
from tests.support.simulation import Fault
from tests.support.standin import cut_off, fits, too_dear
from tests.support.world import (
    NO_ANSWER,
    PHONES,
    A,
    B,
    C,
    in_stock,
    medicine,
    pizza,
    plan,
    verdicts,
)

DAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
BUSY = Conversation("busy")


def local(moment):
    return moment.astimezone(ZoneInfo("Europe/Berlin"))


def minute_of_day(moment):
    return local(moment).hour * 60 + local(moment).minute


def times(world, phone):
    return [f"{local(ring.time):%a %H:%M}" for ring in world.calle.rings if ring.phone == phone]


def days(count=14):
    return medicine(keep_trying_days=count)


def test_a_fortnight_over_forty_practices_keeps_to_their_hours_and_the_limits(file_world):
    world, random, ceiling = file_world, Random(12), 12
    phones = PHONES[:40]
    windows = {
        phone: (
            random.sample(range(5), random.randint(1, 3)),
            random.randrange(7, 13) * 60 + 50,
            random.choice([10, 10, 25, 60]),
        )
        for phone in phones
    }
    world.businesses(phones, "Mo-Fr 08:00-18:00")
    world.serve(call_seconds=100)
    world.restart(max_calls_per_day=ceiling, poll_seconds=60)
    for phone, (weekdays, start, length) in windows.items():
        span = "-".join(f"{minute // 60:02}:{minute % 60:02}" for minute in (start, start + length))
        world.muster.phone_hours.enter(
            phone, f"{','.join(DAYS[d] for d in sorted(weekdays))} {span}"
        )
    world.answers = {
        phone: random.choice([in_stock(), in_stock(), BUSY, NO_ANSWER]) for phone in phones
    }
    confirmed = plan(world.muster, days())
    run_id = world.muster.start(confirmed.token).id
    while world.pass_time():
        if random.random() < 0.04:
            world.restart()
            world.wait(minutes=random.choice([0, 0, 7, 300]))  # The laptop was shut.

    run, rings = world.muster.run(run_id), world.calle.rings
    by_phone = defaultdict(list)
    for ring in rings:
        weekdays, start, length = windows[ring.phone]
        assert local(ring.time).weekday() in weekdays
        assert start <= minute_of_day(ring.time) < start + length
        assert local(ring.time).date() <= confirmed.last_day
        assert (
            sum(timedelta(0) <= ring.time - each.time < timedelta(days=1) for each in rings)
            <= ceiling
        )
        by_phone[ring.phone].append(ring.time)
    assert set(by_phone) == set(phones)
    for phone, rung in by_phone.items():
        assert len(rung) <= (3 if world.answers[phone] in (BUSY, NO_ANSWER) else 1)
    assert max(map(len, by_phone.values())) == 3
    assert len(rings) == len(run.calls) <= confirmed.most_calls
    assert (run.at_rest, run.halt, len(run.latest_calls)) == (True, None, 40)


def test_the_confirmation_states_the_most_calls_and_the_last_day(file_world):
    text = Translator("en")(plan(file_world.muster, days(3)).persistence())
    assert "at most 9 calls" in text
    assert "10" in text.partition(". ")[0]
    assert plan(file_world.muster).persistence() is None


@pytest.mark.parametrize("hours", ["Mo-Fr 08:00-18:00", "Mo-Su 11:30-12:30"])
def test_whoever_does_not_answer_is_rung_three_times_at_different_times_of_day(world, hours):
    world.businesses([A], hours)
    run = world.run(days())
    assert (run.state, [call.attempt for call in run.calls]) == ("done", [1, 2, 3])
    minutes = [minute_of_day(ring.time) for ring in world.calle.rings]
    apart = 120 if "18:00" in hours else 3
    assert all(abs(one - other) >= apart for one, other in combinations(minutes, 2))
    assert len({ring.key for ring in world.calle.rings}) == 3


def test_a_later_attempt_is_what_counts(file_world):
    run_id = file_world.start(days(), only=[A])
    for _ in range(2):
        file_world.work()
        file_world.wait(seconds=5)
    run = file_world.muster.finish(run_id)
    [next_up] = run.upcoming
    assert (next_up.attempt, f"{local(next_up.at):%H:%M}") == (2, "14:00")
    assert "Next: Laden 000" in Translator("en")(run.note)
    file_world.answers = {A: in_stock()}
    run = file_world.settle(run_id)
    assert (verdicts(run), run.winner.attempt) == (["not_reached", "fit"], 2)


@pytest.mark.parametrize(
    "conversation",
    [too_dear(), cut_off(), Conversation("declined"), Conversation("submission_unknown")],
    ids=["refused", "in doubt", "rejected", "unaccounted"],
)
def test_nobody_is_rung_again_after_a_refusal_or_a_doubt(file_world, conversation):
    file_world.answers = {A: conversation}
    run = file_world.run(pizza(keep_trying_days=5), only=[A])
    if run.halt:
        run = file_world.decide(run, "carry_on")
    assert (run.state, file_world.rung) == ("done", [A])


def test_a_cascade_stops_trying_once_it_has_its_order(file_world):
    file_world.answers = {B: fits()}
    run = file_world.run(pizza(keep_trying_days=5))
    assert (run.state, run.upcoming, file_world.rung) == ("done", (), [A, B])


def test_an_order_placed_elsewhere_days_later_is_put_to_the_person(file_world):
    world = file_world
    world.muster.phone_hours.enter(A, "Fr 09:00-10:00")
    patient = world.start(pizza(keep_trying_days=5), only=[A])
    world.answers = {A: fits(), B: fits()}
    world.start(only=[B])
    assert (world.settle(patient).halt.cause, world.rung) == ("already_agreed", [B])


def test_closing_time_and_the_ceiling_pause_it(world):
    phones = PHONES[:6]
    world.businesses(phones, "Mo-Fr 08:00-12:20")
    world.serve(call_seconds=120)
    world.restart(max_calls_per_day=4, poll_seconds=60)
    world.answers = dict.fromkeys(phones, in_stock())
    run = world.run(days())
    assert (run.state, verdicts(run)) == ("done", ["fit"] * 6)
    assert {local(ring.time).day for ring in world.calle.rings} >= {8, 9}


def test_a_plan_for_when_they_open_rings_each_once_in_its_own_hours(file_world):
    world = file_world
    world.muster.phone_hours.enter(A, "We 09:00-09:10")
    world.muster.phone_hours.enter(B, "Tu 15:00-16:00")
    draft = replace(plan(world.muster, days(), only=[A, B]), token="when-open")
    later = replace(draft, not_before=world.now, expires_at=world.now + timedelta(days=1))
    assert world.follow(world.muster.planner.keep(later)).state == "done"
    assert (times(world, B), times(world, A)) == (["Tue 15:00"], ["Wed 09:00"])


def test_a_short_phone_hour_goes_before_those_that_are_open_all_day(file_world):
    world = file_world
    world.serve(call_seconds=600)
    world.restart(poll_seconds=120)
    world.answers = dict.fromkeys((A, B, C), in_stock())
    world.muster.phone_hours.enter(C, "Tu 12:00-12:10")
    world.run(days(2))
    assert world.rung == [C, A, B]


def test_announced_hours_are_used_unless_the_person_entered_others(file_world, monkeypatch):
    world, judge = file_world, conclusion.judge
    announced = {"phone_hours": "Th 07:50-08:00"}
    monkeypatch.setattr(conclusion, "judge", lambda *call: replace(judge(*call), **announced))
    world.muster.phone_hours.enter(B, "Mo-Su 12:00-12:30")
    world.run(days(3), only=[A, B])
    assert times(world, A) == ["Tue 12:00", "Thu 07:50"]
    assert [each[4:6] for each in times(world, B)] == ["12"] * 3


def test_hours_entered_while_it_waits_take_effect_at_once(file_world):
    world = file_world
    world.businesses([A], "Fr 09:00-12:00")
    world.answers = {A: in_stock()}
    run_id = world.start(days())
    world.muster.phone_hours.enter(A, "Mi 7.50-8 Uhr")
    world.settle(run_id)
    assert times(world, A) == ["Wed 07:50"]


def test_a_business_that_does_not_open_in_time_is_skipped(file_world):
    file_world.businesses([A], "Fr 09:00-12:00")
    assert (verdicts(file_world.run(days(2))), file_world.rung) == (["skipped"], [])


def test_a_computer_that_wakes_after_the_last_day_rings_nobody(file_world):
    run_id = file_world.start(days(2))
    file_world.wait(days=2)
    run = file_world.settle(run_id)
    assert (run.state, run.note.key, file_world.creates) == ("stopped", "run.out_of_time", [])


def test_a_computer_that_wakes_without_a_network_tries_again_later(file_world):
    file_world.answers = {A: in_stock()}
    file_world.calle.inject(Fault("no_connection", times=12))
    assert verdicts(file_world.run(days(), only=[A])) == ["fit"]


def test_a_decision_does_not_shorten_the_days(file_world):
    file_world.calle.inject(Fault("insufficient_balance"))
    run = file_world.decide(file_world.run(days(), only=[A]), "carry_on")
    assert (run.state, file_world.rung) == ("done", [A] * 3)


def test_the_script_of_a_later_day_knows_that_day(file_world):
    file_world.businesses([A], "Fr 09:00-12:00")
    run = file_world.run(days())
    first = run.calls[0]
    assert run.plan.spec(first.candidate, first.started_at).today == local(first.started_at).date()


def test_a_clock_set_back_does_not_stall_it(file_world):
    file_world.answers = dict.fromkeys((A, B, C), in_stock())
    run_id = file_world.start(days())
    file_world.set_clock(hours=-3)
    began = file_world.now
    assert file_world.settle(run_id).finished_at - began < timedelta(minutes=1)


def test_a_plain_survey_that_meets_closing_time_can_ring_the_rest(file_world):
    world = file_world
    world.businesses([A, B, C], "Mo-Fr 08:00-12:17")
    world.serve(call_seconds=150)
    world.restart(poll_seconds=60)
    run = world.run(medicine())
    assert verdicts(run) == ["not_reached", "skipped", "skipped"]
    assert world.follow(world.muster.follow_ups.ring_rest(run)).state == "done"
    assert [times(world, phone)[0][:6] for phone in (A, B, C)] == ["Tue 12", "Wed 08", "Wed 08"]


def asks_to_be_rung(at):
    turns = (Turn("business", "Apotheke. Gerade ist es schlecht, rufen Sie später an."),)
    result = {"answered_by": "person", "finished": "yes", "declined": "yes", "call_back_at": at}
    return Conversation("completed", turns, result)


@pytest.mark.parametrize(
    ("at", "rung"),
    [
        ("09:30", ["Tue 12:00", "Wed 09:30", "Thu 09:30"]),
        ("in 20 minutes", ["Tue 12:00", "Tue 12:20", "Tue 12:40"]),
        ("19:00", ["Tue 12:00", "Wed 08:00", "Thu 08:00"]),
        ("2027-06-20 09:30", ["Tue 12:00"]),
    ],
)
def test_a_call_back_is_taken_up_within_the_hours_days_and_calls_allowed(file_world, at, rung):
    file_world.businesses([A], "Mo-Fr 08:00-18:00")
    file_world.answers = {A: asks_to_be_rung(at)}
    assert file_world.run(days(5)).state == "done"
    assert times(file_world, A) == rung
