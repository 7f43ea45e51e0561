"""SIGKILL at every step of a cascade, with the rings counted in another process."""

import os
import signal
from collections import Counter
from itertools import count

import pytest

from tests.support.processes import Tripwire, in_children, network
from tests.support.simulation import Fault
from tests.support.standin import fits, too_dear
from tests.support.world import A, B, medicine, plan, verdicts


def killed_at(world, token, fatal):
    """Whether a process that starts and drives the run lived to be killed at point `fatal`."""

    def job():
        points = count()

        def passing(point):
            # A kill anywhere else leaves what a kill at the next of these leaves.
            if point in ("commit", "before POST") and next(points) == fatal:
                os.kill(os.getpid(), signal.SIGKILL)

        with Tripwire(network(), passing).on_commits() as world.transport:
            world.restart()
            world.settle(world.muster.start(token).id)

    [code] = in_children(world, job)
    assert code in (0, -signal.SIGKILL)
    return code != 0


def after_each_kill(world, served, answers, *faults):
    """The resumed run and the numbers rung before resuming, for a kill at each point in turn."""
    world.restart(max_calls_per_day=1000)
    world.use(served, network())
    # Here, so that no child has to import the provider's SDK or set up its account.
    served.reset()
    world.run(medicine(), only=[A])
    for fatal in count():
        served.reset()
        for phone, conversation in answers.items():
            served.script(phone, conversation)
        served.inject(*faults)
        world.wait(hours=7)
        token = plan(world.muster).token
        if not killed_at(world, token, fatal):
            return
        rung = len(served.rings)
        world.wait(minutes=1)
        yield world.settle(world.muster.start(token).id), rung


@pytest.mark.parametrize(
    ("database_url", "each_served"),
    [("postgresql", "_stand_in_process"), ("sqlite", "_retell_process")],
    ids=["calle", "retell"],
    indirect=True,
)
def test_a_kill_at_any_step_rings_nobody_twice_and_loses_no_result(world, each_served):
    kills = Counter()
    for run, rung_before in after_each_kill(world, each_served, {A: too_dear(), B: fits()}):
        kills[rung_before] += 1
        assert [ring.phone for ring in each_served.rings] == [A, B]
        assert (run.state, verdicts(run)) == ("done", ["no_fit", "fit"])
        assert [len(call.transcript) for call in run.calls] == [
            len(too_dear().turns),
            len(fits().turns),
        ]
    assert min(kills[0], kills[1], kills[2]) >= 3


def test_a_kill_amid_faults_never_hides_an_order_that_stands(file_world, each_served):
    faults = Fault("account_concurrency_exceeded", times=2), Fault("html_502", served=True)
    answers, kills = {A: fits("41,00"), B: fits()}, 0
    for run, _ in after_each_kill(file_world, each_served, answers, *faults):
        kills += 1
        assert [ring.phone for ring in each_served.rings] == [A]
        assert (run.state, run.halt.cause) == ("needs_you", "may_stand")
    assert kills >= 12
