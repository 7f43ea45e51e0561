"""Taking part in a call, through the ledger: every step is taken by a process started afresh."""

from dataclasses import replace
from datetime import timedelta

import pytest

from muster.engine import Muster
from muster.engine.caller import Act
from muster.engine.runs import Attention
from muster.engine.settings import Settings
from muster.locales import BadInput
from tests.support.errands import NOW, english, example
from tests.support.simulation import Fault
from tests.support.standin import fits
from tests.support.world import A, plan


class Rehearsed:
    """One call to the demo's third business, which is the one that fits."""

    def __init__(self, home, errand, *, asks, attention=Attention.AWAY, language="en"):
        self.now, self.attention = NOW, attention
        self.settings = replace(Settings(home), rehearsal_seconds=20)
        self.muster = self.process()
        found = self.muster.find(self.muster.brief(example(errand, language)))
        third = [e.business for e in found.candidates if e.business.tags.get("muster:role") == "3"]
        fourth = [e.business for e in found.candidates if e.business.tags.get("muster:role") == "4"]
        self.plan = self.muster.plan(found, picks=[third[0].id, fourth[0].id])
        self.id = self.muster.control.start(self.plan.token, needs_approval=asks).id
        self.commit = self.plan.spec().lines.commit

    def process(self):
        return Muster(self.settings, clock=lambda: self.now)

    @property
    def live(self):
        calls = self.muster.live_calls.of(self.muster.archive.story(self.id), self.attention)
        return calls[0] if calls else None

    @property
    def call(self):
        return self.muster.run(self.id).calls[0]

    def step(self):
        with self.process() as worker:
            if not worker.worker.step():
                self.now += timedelta(seconds=3)

    def until(self, reached):
        for _ in range(200):
            live = self.live
            if live and reached(live):
                return live
            self.step()
        raise AssertionError("the call never got there")

    def question(self):
        return self.until(lambda live: live.question).question

    def reply(self, act, option=None):
        question = self.question()
        self.muster.live_calls.reply(self.id, self.call.id, question.id, act, option)

    def end(self):
        """What the agent said on the call."""
        for _ in range(200):
            if self.call.judgement:
                return " ".join(e.text for e in self.call.transcript if e.speaker == "agent")
            self.live, self.step()
        raise AssertionError("the call never ended")


@pytest.fixture
def rehearse(home):
    made = []
    yield lambda *a, **options: made.append(Rehearsed(home, *a, **options)) or made[-1]
    for each in made:
        each.muster.close()


def test_the_order_waits_for_the_tap_and_the_ledger_knows_before_it_is_spoken(rehearse):
    order = rehearse("delivery", asks=True)
    assert english(order.question().text).startswith("Agree to")
    assert {fact.name for fact in order.live.settled} >= {"price"}
    order.reply(Act.AGREE)
    noted = order.until(lambda live: live.steering.talk.commits).steering.talk
    assert not any(order.commit in turn.text for turn in noted.turns)
    order.end()
    assert (order.call.verdict, order.call.judgement.committed) == ("fit", True)


def test_a_no_agrees_to_nothing(rehearse):
    order = rehearse("delivery", asks=True)
    order.reply(Act.REFUSE)
    assert "Alex" not in order.end()
    assert not order.call.stands


def test_after_a_minute_nothing_is_agreed_and_nobody_else_is_rung(rehearse):
    order = rehearse("delivery", asks=True)
    question, asked_at = order.question(), order.now
    order.until(lambda live: not live.question)
    assert 60 <= (order.now - asked_at).total_seconds() <= 66
    with pytest.raises(BadInput):
        order.muster.live_calls.reply(order.id, order.call.id, question.id, Act.AGREE)
    said = order.end()
    assert "Alex" not in said
    assert said.count("One moment") == 1
    assert said.count("still checking") >= 4
    run = order.muster.run(order.id)
    assert (run.halt.cause, len(run.calls), order.call.stands) == ("no_reply", 1, False)


@pytest.mark.parametrize("seconds", [60, 600, -600])
def test_the_minute_runs_out_while_no_worker_is_there(rehearse, seconds):
    order = rehearse("delivery", asks=True)
    question = order.question()
    order.now += timedelta(seconds=seconds)
    with pytest.raises(BadInput) as refused:
        order.muster.live_calls.reply(order.id, order.call.id, question.id, Act.AGREE)
    assert "no longer open" in english(refused.value.reason)
    assert order.live.question is None
    assert ("Alex" in order.end(), order.call.stands) == (False, False)


def test_a_tap_counts_only_for_the_question_that_is_open(rehearse):
    order = rehearse("delivery", asks=True)
    question, calls = order.question(), order.muster.live_calls
    for call_id, id, act, option in [
        (order.call.id, "another", Act.AGREE, None),
        (order.call.id + 1, question.id, Act.AGREE, None),
        (order.call.id, question.id, Act.CHOOSE, 0),
        (order.call.id, question.id, Act.NO_REPLY, None),
    ]:
        with pytest.raises(BadInput):
            calls.reply(order.id, call_id, id, act, option)
    for _ in range(2):
        calls.reply(order.id, order.call.id, question.id, Act.REFUSE)
    with pytest.raises(BadInput):
        calls.reply(order.id, order.call.id, question.id, Act.AGREE)
    assert [each.act for each in order.live.steering.acts] == [Act.REFUSE]


@pytest.mark.parametrize("turns", [0, 3, 8])
def test_hanging_up_before_the_order_leaves_nothing_standing(rehearse, turns):
    order = rehearse("delivery", asks=False)
    order.until(lambda live: live.call.can_hang_up and len(live.call.progress.captions) >= turns)
    order.muster.control.hang_up(order.id, order.call.candidate.business.id)
    assert "Alex" not in order.end()
    assert not order.call.stands


def test_typed_words_are_spoken_once_and_are_gone_from_the_notes_afterwards(rehearse):
    order = rehearse("delivery", asks=False)
    order.until(lambda live: len(live.call.progress.captions) >= 3)
    for _ in range(2):
        order.muster.live_calls.say(order.id, order.call.id, " Please ring\nthe bell\0twice. ")
    assert order.end().count("Please ring the bell twice.") == 1
    assert order.call.verdict == "may_stand"
    assert "steering" not in order.muster.personal_data.export(english)["remembered"]


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_appointment_demo_asks_whoever_is_watching(rehearse, language):
    visit = rehearse("appointment", asks=False, attention=Attention.WATCHING, language=language)
    question = visit.question()
    assert question.kind == "open"
    visit.muster.live_calls.say(visit.id, visit.call.id, "Musterkasse", question.id)
    assert len(visit.question().options) == 2
    visit.reply(Act.CHOOSE, 1)
    assert "Musterkasse" in visit.end()
    assert (visit.call.stands, visit.call.judgement.answer["time"]) == (True, "11:30")


def test_unattended_it_asks_nobody_and_books(rehearse):
    visit = rehearse("appointment", asks=False)
    assert "One moment" not in visit.end()
    assert visit.call.verdict == "fit"


def test_deleting_the_run_leaves_no_note_of_it(rehearse):
    order = rehearse("delivery", asks=True, attention=Attention.TAKING_PART)
    order.reply(Act.AGREE)
    order.end()
    order.muster.archive.delete(order.id)
    assert order.id not in str(order.muster.personal_data.export(english))


def talking(world):
    world.answers = {A: fits()}
    world.serve(call_seconds=100)
    run_id = world.start()
    while not any(e.progress.shows_connection for e in world.muster.run(run_id).under_way):
        world.pass_time()
    return run_id, world.muster.run(run_id).calls[0].id


@pytest.mark.parametrize("fault", [None, "timeout"])
def test_retell_is_given_the_words_once_and_a_doubt_is_shown(retell_world, fault):
    world = retell_world
    run_id, call_id = talking(world)
    world.calle.inject(*[Fault(fault, on="hint", served=True)] if fault else [])
    world.muster.live_calls.say(run_id, call_id, 'Gate "B" {{task}}')
    world.restart()
    world.work()
    [live] = world.muster.live_calls.of(world.muster.archive.story(run_id))
    assert bool(live.steering.undelivered) is bool(fault)
    run = world.settle(run_id)
    [hint] = [each.body["call_control"] for each in world.calle.requests if each.route == "hint"]
    assert hint["trigger_response"]
    assert 'Gate \\"B\\"' in hint["additional_context"]
    assert "{{" not in hint["additional_context"]
    assert run.calls[0].verdict == "may_stand"


def test_a_hosted_agent_cannot_be_made_to_ask_first(retell_world):
    token = plan(retell_world.muster).token
    with pytest.raises(BadInput, match="cannot ask"):
        retell_world.muster.control.start(token, needs_approval=True)
    assert retell_world.settle() is None
    assert retell_world.rung == []
