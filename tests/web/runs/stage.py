"""Real runs against a stand-in in this process, moved on step by step with a clock of our own."""

import csv
import io
import re
from dataclasses import replace
from datetime import timedelta
from html import unescape
from itertools import zip_longest
from zoneinfo import ZoneInfo

from muster.engine.scripts import Turn, call_spec
from muster.engine.settings import current_settings
from muster.engine.worker import Worker
from tests.support.calle import StandIn
from tests.support.conversation import Conversation, converse
from tests.support.errands import FINISHED, NOW, example, role
from tests.support.simulation import Fault

NAMES = ("Alba", "Bruno", "Carlo", "Dante", "Elsa", "Fiore", "Gino", "Hanna")
HOSTILE = ("{{ 7*7 }}", "${6*7}", "</script><b>x")
CALL_SECONDS = 100


class Clock:
    def __init__(self):
        self.now = NOW

    def __call__(self):
        return self.now

    def skip(self, **time):
        self.now += timedelta(**time)


def phone(position):
    return f"+49302312500{position}"


class Stage:
    """The business at each position plays the errand's role of that number, unless scripted."""

    def __init__(self, muster):
        self.muster, self.clock = muster, muster.clock
        self.calle = StandIn(self._converse, clock=self.clock, call_seconds=CALL_SECONDS)
        settings = current_settings(muster.settings)
        muster.worker = Worker(muster.ledger, settings, self.clock, self.calle.transport())
        self.scripts = {}
        self.takes_calls = None

    @property
    def rung(self):
        return [int(ring.phone[-1]) for ring in self.calle.rings]

    def find(self, errand="delivery", *, names=NAMES[:5], hours=(), language="en", **changes):
        listed = io.StringIO()
        rows = [
            (name, phone(n), open_, 50.776 + n / 900, 6.084 + (-1) ** n * n / 900, "Testweg 1")
            for n, (name, open_) in enumerate(zip_longest(names, hours, fillvalue="24/7"))
        ]
        header = ("name", "phone", "opening_hours", "lat", "lon", "address")
        csv.writer(listed).writerows([header, *rows])
        source = self.muster.sources.upload("list.csv", listed.getvalue().encode())
        document = example(errand, language, source=source, near="50.7753,6.0839", **changes)
        return self.muster.find(self.muster.brief(document))

    def plan(self, *args, live=True, by_hand=False, **options):
        found = self.find(*args, **options)
        picks = [each.business.id for each in sorted(found.candidates, key=lambda c: c.phone)]
        return self.muster.plan(found, live=live, by_hand=by_hand, picks=picks)

    def start(self, *args, **options):
        return self.muster.start(self.plan(*args, **options).token).id

    def finish(self, *args, **options):
        return self.drive(self.start(*args, **options)).id

    def rehearse(self, errand="delivery", language="en", **changes):
        """The example in the demo town."""
        plan = self.muster.plan(self.muster.brief(example(errand, language, **changes)))
        return self.drive(self.muster.start(plan.token).id).id

    def drive(self, run_id, until=lambda run: run.at_rest, seconds=CALL_SECONDS / 2):
        for _ in range(500):
            if until(run := self.muster.run(run_id)):
                return run
            if not self.muster.worker.step():
                self.clock.skip(seconds=seconds)
                if run.scheduled(self.clock()):
                    self.clock.now = run.due_at
        raise AssertionError(f"the run never got there: {run.state}")

    def drive_until_talking(self, run_id, captions=3):
        def talking(run):
            return any(len(call.progress.captions) >= captions for call in run.under_way)

        return self.drive(run_id, talking, seconds=4)

    def confirm(self, response):
        """Start the plan that a follow-up's button led to."""
        token = re.fullmatch(r"/plans/(\w+)", response.headers["location"])[1]
        return self.muster.start(token).id

    def order_over_budget(self, position):
        def careless(assignment):
            details = {**assignment.brief.details, "budget": "999.00"}
            return converse(
                replace(assignment, brief=replace(assignment.brief, details=details)), role(1)
            )

        self.scripts[position] = careless

    def play(self, position, number):
        self.scripts[position] = lambda assignment: converse(assignment, role(number))

    def end_with(self, position, outcome):
        self.scripts[position] = lambda _: Conversation(outcome)

    def ask_to_call_back(self, position):
        self.scripts[position] = self.call_back

    def refuse(self, fault):
        self.calle.inject(Fault(fault))

    def conversation(self, assignment, number, name):
        return converse(assignment, replace(role(number), name=name))

    def call_back(self, assignment):
        """Whatever the call is for, they ask to be rung again in half an hour."""
        at = (self.clock() + timedelta(minutes=32)).astimezone(ZoneInfo("Europe/Berlin"))
        spec = call_spec(assignment, role(1))
        turns = (
            Turn("business", "Hello?"),
            Turn("agent", spec.lines.opening),
            Turn("business", f"Not now, sorry. Please call back at {at:%H:%M}."),
            Turn("agent", "Thank you. Then nothing is ordered or booked. Goodbye."),
        )
        result = FINISHED | {"declined": "yes", "committed": "no", "call_back_at": f"{at:%H:%M}"}
        return Conversation("completed", turns, result)

    def unanswered(self, outcome):
        return Conversation(outcome)

    def dropped(self, conversation):
        """The line goes dead before the goodbyes, and no result comes."""
        return Conversation("call_failed", conversation.turns[:-2])

    def _converse(self, body):
        position = int(body["phone"][-1])
        run, call = next(
            (run, call)
            for run in self.muster.archive.open_runs()
            for call in run.under_way
            if call.candidate.phone == body["phone"]
        )
        if self.takes_calls:
            return self.takes_calls(run, call)
        if script := self.scripts.pop(position, None):
            return script(run.plan.assignment)
        return self.conversation(run.plan.assignment, position + 1, call.name)


def press(client, response, label):
    """Press the first button on a page whose text has `label`, without following the redirect."""
    for attributes, form in re.findall(r"<form\b([^>]*)>(.*?)</form>", response.text, re.DOTALL):
        if label in unescape(re.sub(r"<[^>]*>", "", form.partition("<button")[2])):
            fields = re.findall(r'name="(\w+)" value="([^"]*)"', form)
            url = unescape(re.search(r'action="([^"]*)"', attributes)[1])
            data = {name: unescape(value) for name, value in fields}
            return client.post(url, data=data, follow_redirects=False)
    raise AssertionError(f"no button {label!r}")
