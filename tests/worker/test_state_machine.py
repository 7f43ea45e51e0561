"""Any order of outcomes, faults, crashes, stops and decisions keeps Muster's promises."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from itertools import combinations

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from muster.engine.ledger.tables import metadata
from tests.support.calle import StandIn
from tests.support.conversation import Conversation
from tests.support.processes import Tripwire
from tests.support.simulation import Fault
from tests.support.standin import cut_off, fits, too_dear
from tests.support.world import NO_ANSWER, A, B, C, medicine, pizza

CEILING, LINES, CALL_SECONDS = 3, 2, 40
BRIEFS = {"order": pizza(), "order in English": pizza(language="en"), "survey": medicine()}
ORDERS = {"fits": fits(), "over budget": fits("41,00"), "cut off": cut_off()}
CONVERSATIONS = ORDERS | {"too dear": too_dear(), "no answer": NO_ANSWER}
CONVERSATIONS["lost"] = Conversation("submission_unknown")
FAULTS = [
    Fault("timeout", served=True),
    Fault("html_502"),
    Fault("creation_in_progress", served=True, times=2),
    Fault("account_concurrency_exceeded", times=2),
    Fault("account_concurrency_exceeded", stored=True),
    Fault("insufficient_balance"),
    Fault("recipient_blocked"),
    Fault("stuck", seconds=700),
    Fault("html_502", on="get", times=2),
    Fault("call_cannot_cancel", on="cancel"),
]


class Crash(BaseException):
    """Passes every handler, as a kill does. An open transaction is rolled back either way."""


class Errands(RuleBasedStateMachine):
    """The stand-in's rings are the truth, against which the ledger is held."""

    def __init__(self, world, wire):
        super().__init__()
        self.world, self.wire, self.muster = world, wire, world.muster
        self.began = world.now
        self.runs, self.stopped_at, self.answers = [], {}, {}
        self.orders_allowed = 1
        with self.muster.ledger.transaction(write=True) as connection:
            for table in reversed(metadata.sorted_tables):
                connection.execute(table.delete())
        world.calle = StandIn(self.converse, clock=lambda: world.now, call_seconds=CALL_SECONDS)
        wire.transport = world.calle.transport()

    def converse(self, body):
        return CONVERSATIONS[self.answers[body["phone"]]]

    def is_order(self, ring):
        return "committed" in ring.body["result_schema"]["properties"]

    @initialize(
        answers=st.tuples(*[st.sampled_from(sorted(CONVERSATIONS))] * 3),
        faults=st.lists(st.sampled_from(FAULTS), max_size=3),
    )
    def begin(self, answers, faults):
        self.answers = dict(zip((A, B, C), answers, strict=True))
        self.world.calle.inject(*faults)
        self.start("order", [A, B, C])

    @rule(brief=st.sampled_from(sorted(BRIEFS)), phones=st.permutations([A, B, C]))
    def start(self, brief, phones):
        if len(self.runs) < 4:
            self.runs.append(self.world.start(BRIEFS[brief], only=phones))

    @rule(fault=st.sampled_from(FAULTS))
    def fail(self, fault):
        self.world.calle.inject(fault)

    @rule(seconds=st.sampled_from([31, 61, 61, 620]))
    def work_and_wait(self, seconds):
        self.world.work()
        self.wait(seconds)

    @rule(point=st.integers(0, 7))
    def crash(self, point):
        countdown = iter(range(point, -1, -1))

        def passing(_):
            if next(countdown, None) == 0:
                raise Crash

        self.wire.passing = passing
        with suppress(Crash):
            self.world.work()
        self.wire.passing = lambda point: None
        self.wait(61)

    @rule(index=st.integers(0, 3))
    def stop(self, index):
        run_id = self.runs[index % len(self.runs)]
        if self.muster.stop(run_id).stop_requested:
            self.stopped_at.setdefault(run_id, len(self.world.calle.requests))

    @rule(choice=st.integers(0, 2))
    def decide(self, choice):
        for run in filter(lambda run: run.choices, map(self.muster.run, self.runs)):
            chosen = run.choices[choice % len(run.choices)]
            knowingly = run.halt.cause in ("may_stand", "already_agreed") and chosen == "carry_on"
            self.orders_allowed += knowingly
            self.muster.decide(run.id, chosen, halt_id=run.halt.id)
            return

    def wait(self, seconds):
        # Every example stays within the six hours, so that no second ring is a lawful one.
        assert self.world.now - self.began < timedelta(hours=6)
        self.world.wait(seconds=seconds)

    @invariant()
    def no_number_is_rung_twice_with_one_request(self):
        rings = Counter((ring.phone, self.is_order(ring)) for ring in self.world.calle.rings)
        assert max(rings.values(), default=0) <= 1

    @invariant()
    def nothing_is_ordered_twice_without_the_person_s_word(self):
        rings = filter(self.is_order, self.world.calle.rings)
        assert sum(self.answers[ring.phone] in (*ORDERS, "lost") for ring in rings) <= (
            self.orders_allowed
        )

    @invariant()
    def the_ceiling_holds(self):
        assert len(self.world.calle.rings) <= CEILING

    @invariant()
    def a_key_is_only_ever_sent_with_one_body(self):
        for one, other in combinations(self.world.creates, 2):
            assert one.key != other.key or one.body == other.body

    @invariant()
    def nothing_is_sent_once_every_run_is_stopped(self):
        if self.runs and len(self.stopped_at) == len(self.runs):
            since = self.world.calle.requests[max(self.stopped_at.values()) :]
            assert "create" not in [request.route for request in since]

    def teardown(self):
        """Left alone, every run comes to rest, and owns up to every ring."""
        self.world.settle()
        runs = [self.muster.run(run_id) for run_id in self.runs]
        assert all(run.at_rest for run in runs)
        self.world.wait(minutes=20)
        self.no_number_is_rung_twice_with_one_request()
        self.nothing_is_ordered_twice_without_the_person_s_word()
        self.the_ceiling_holds()
        self.nothing_is_sent_once_every_run_is_stopped()
        told = {
            (call.candidate.phone, not run.is_survey): call
            for run in runs
            for call in run.calls
            if call.verdict != "skipped"
        }
        for ring in self.world.calle.rings:
            call = told[ring.phone, self.is_order(ring)]
            if self.is_order(ring) and self.answers[ring.phone] in ORDERS:
                assert call.verdict in ("fit", "may_stand")


def test_the_promises_hold_over_outcomes_crashes_and_stops(world):
    with Tripwire(world.transport).on_commits() as wire:
        world.transport = wire
        world.restart(max_calls_per_day=CEILING, lines=LINES, poll_seconds=30)
        run_state_machine_as_test(
            seed(20261225)(lambda: Errands(world, wire)),
            settings=settings(
                max_examples=25, stateful_step_count=14, suppress_health_check=list(HealthCheck)
            ),
        )
