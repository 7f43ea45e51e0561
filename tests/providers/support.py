"""Any provider with its stand-in, on a clock that the test moves. A call takes 100 seconds."""

import threading
from datetime import timedelta

import httpx

from muster.engine.caller import Act, Person, PersonAct
from muster.engine.providers import Accepted, ProviderPool, Scene, Steerable, provider_info
from muster.engine.runs import TalkSoFar
from muster.engine.scripts import Turn, call_spec
from muster.engine.settings import Settings, current_settings
from tests.support.conversation import Conversation
from tests.support.errands import NOW, assign, role
from tests.support.sip.household import until
from tests.support.standin import HOSTED, environment_for, stand_in_for

KEY = "key_00001"
PHONE = "+493023125001"
TURNS = (
    Turn("business", "Good evening, the Copper Kettle."),
    Turn("agent", "Hello, I am an AI assistant. Do you deliver?"),
    Turn("business", "Yes, we do, until ten."),
)
ASSIGNMENT = assign("delivery")
SPEC = call_spec(ASSIGNMENT, role(0))


class Line:
    def __init__(self, name, home, /, **environment):
        self.now = NOW
        self.info = provider_info(name)
        self.conversation = Conversation("completed", TURNS, {"delivers": "yes"})
        self.request = self.info.request(SPEC, PHONE)
        self.answer = lambda request: self.stand_in.handle(request)
        self._home = home
        self._sent_at = None
        self.talk, self._person = TalkSoFar(), Person()
        if name in HOSTED:
            self.stand_in = stand_in_for(
                name, lambda _: self.conversation, clock=lambda: self.now, call_seconds=100
            )
        self.restart(**environment)

    def restart(self, **environment):
        """As a new process would find things."""
        name = self.info.name
        account = environment_for(name, "https://service.invalid") if name in HOSTED else {}
        usual = {"MUSTER_HOME": str(self._home), "MUSTER_REHEARSAL_SECONDS": "100"}
        self.settings = Settings.from_environment(account | usual | environment)
        transport = httpx.MockTransport(lambda request: self.answer(request))
        self._pool = ProviderPool(current_settings(self.settings), lambda: self.now, transport)

    def __getattr__(self, method):
        """Each step opens the provider afresh, as the worker does."""

        def step(*arguments):
            scene = Scene(ASSIGNMENT, role(0), self._sent_at)
            with self._pool.open(self.info, scene) as provider:
                if self.info.abilities.steerable is Steerable.FULLY and self._sent_at:
                    self._follow(provider, hangs_up=method == "hang_up")
                return getattr(provider, method)(*arguments)

        return step

    def _follow(self, provider, *, hangs_up):
        """Twice, since the commit line waits for the ledger."""
        if hangs_up:
            self._person = Person(acts=(PersonAct(Act.HANG_UP, len(self.talk.turns)),))
        for _ in range(2):
            self.talk = provider.talk_on("id", self.talk, self._person)

    def send(self, key=KEY, **options):
        reply = self.create(key, self.request, *options.values())
        self._sent_at = self._sent_at or self.now
        return reply

    def start(self):
        return self.send().snapshot.id

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    def report(self, id, *seen):
        """Poll until there is one."""
        for _ in range(40):
            if report := self.get(id, *seen).report:
                return report
            self.wait(5)
        raise AssertionError("the call never ended")

    def rings(self):
        self.wait(100)
        return len(self.stand_in.rings)


class SipLine(Line):
    """The own line, whose time cannot be moved. Instead the far end waits for the test's clock."""

    def __init__(self, household, home):
        self._household, self._id = household, None
        self._picks_up, self._replies = threading.Event(), threading.Event()
        self._shop = household.restaurant(PHONE, on={"Do you": self._reply})
        household.server.phones[PHONE] = self._ring
        super().__init__("line", home, **household.environment)

    def restart(self, **environment):
        """Its calls end with its process, so they are not made to outlast it."""
        if environment:
            super().restart(**environment)

    def close(self):
        self._pool.close()
        self._picks_up.set()
        self._replies.set()

    def send(self, key=KEY, **options):
        assert self.prepare(key, SPEC) is None
        reply = self.create(key, self.request, *options.values())
        self._id = reply.snapshot.id if isinstance(reply, Accepted) else None
        return reply

    def hang_up(self, id):
        self._person = Person(acts=(PersonAct(Act.HANG_UP, len(self.talk.turns)),))
        answer = self.__getattr__("hang_up")(id)
        self._follow_until(lambda: self.talk.report)
        return answer

    def wait(self, seconds):
        super().wait(seconds)
        if self.now - NOW >= timedelta(seconds=30):
            self._picks_up.set()
            self._follow_until(lambda: self.talk.turns)
        if self.now - NOW >= timedelta(seconds=120):
            self._replies.set()
            self._follow_until(lambda: self.talk.report)

    def rings(self):
        self._household.server.is_registered()  # It has passed on whatever came before.
        return len(self._household.server.rung)

    def _follow_until(self, happens):
        def follow():
            self.talk = self.talk_on(self._id, self.talk, self._person)
            return happens()

        until(follow)

    def _ring(self, call):
        call.respond(180)
        self._picks_up.wait()
        if not call.has_ended():
            self._shop(call)

    def _reply(self, _):
        self._replies.wait()
        return "No, we don't."
