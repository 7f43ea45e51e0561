"""A rehearsed call, through the SDK and the code that a live call to CALL-E would take."""

import hashlib
from collections.abc import Callable
from datetime import datetime

from muster.engine.providers.calle.client import CallE
from muster.engine.providers.calle.standin.service import StandIn
from muster.engine.providers.rehearsal.info import REHEARSAL, Scene
from muster.engine.providers.rehearsal.talking import converse


class Rehearsal(CallE):
    """Knows one call, so that a rehearsal outlives its process as a real call does."""

    info = REHEARSAL

    def __init__(self, scene: Scene, clock: Callable[[], datetime], call_seconds: float) -> None:
        self.stand_in = StandIn(
            lambda _: converse(scene.assignment, scene.business),
            clock=clock,
            call_seconds=call_seconds,
            most_fields=None,
        )
        if scene.sent_at:
            self.stand_in.restore(scene.key, scene.phone, scene.sent_at)
        transport = self.stand_in.transport()
        super().__init__("https://rehearsal.invalid", "no-key-needed", transport=transport)

    def account(self, key: str) -> str:
        return hashlib.sha256(repr(key).encode()).hexdigest()[:16]
