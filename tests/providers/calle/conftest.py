from datetime import UTC, datetime, timedelta

import httpx
import pytest

from muster.engine.providers.calle.client import CallE
from muster.engine.scripts import Turn
from tests.support.calle import StandIn
from tests.support.conversation import Conversation

API_KEY = "calle_test_0123456789"
PHONE = "+493023125001"
BODY = {
    "task": "Ask whether they have soup.",
    "phone": PHONE,
    "region": "DE",
    "locale": "de-DE",
    "result_schema": {
        "type": "object",
        "additionalProperties": False,
        "properties": {"soup": {"type": "string"}},
    },
}
TURNS = (
    Turn("business", "Good evening, the Copper Kettle."),
    Turn("agent", "Hello, I am an AI assistant. Do you have soup?"),
    Turn("business", "Yes, it is 4.50 until 25.12.2026."),
)


class Service:
    """A stand-in whose calls take 100 s on a clock that the test moves, and an adapter to it."""

    def __init__(self, **options):
        self.now = datetime(2026, 6, 1, 12, tzinfo=UTC)
        self.conversation = Conversation("completed", TURNS, {"soup": "yes"})
        self.stand_in = StandIn(
            lambda body: self.conversation,
            clock=lambda: self.now,
            **{"call_seconds": 100} | options,
        )
        self.calle = CallE("http://calle.invalid", API_KEY, transport=self.stand_in.transport())

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    def start(self, key="key"):
        return self.calle.create(key, BODY).snapshot.id

    def rings(self):
        self.wait(100)
        return len(self.stand_in.rings)


@pytest.fixture
def service():
    return Service()


def answering(*bodies, status=200):
    """An adapter to a service that gives these JSON replies in turn, and then the last again."""
    waiting = list(bodies)

    def reply(request):
        return httpx.Response(status, json=waiting.pop(0) if len(waiting) > 1 else waiting[0])

    return CallE("http://calle.invalid", API_KEY, transport=httpx.MockTransport(reply))
