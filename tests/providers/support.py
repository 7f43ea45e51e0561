"""Any provider with its stand-in, on a clock that the test moves. A call takes 100 seconds."""

from datetime import timedelta

import httpx

from muster.engine.caller import Act, Person, PersonAct
from muster.engine.providers import ProviderPool, Scene, Steerable, provider_info
from muster.engine.runs import TalkSoFar
from muster.engine.scripts import Turn, call_spec
from muster.engine.settings import Settings, current_settings
from tests.support.conversation import Conversation
from tests.support.errands import NOW, assign, role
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
    def __init__(self, name, home, **environment):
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
