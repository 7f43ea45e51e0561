"""The soak's person. Asked to check, they learn the truth from the stand-in, and answer truly.

They know nothing unless Muster halts to ask, so every second order is Muster's doing.
"""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random

from bench.live_town import Town
from muster.engine import BadInput
from muster.engine.runs import Run, RunState
from tests.support.standin import ServedStandIn, fits, too_dear

FOLLOWS_UP, STOPS, ENTERS = 0.5, 0.03, 0.1
"""Shares of the ended runs, of the starts, and of the looks at an open turn."""


def request_in(text: object) -> str:
    return re.findall(r"(?:Beispielweg|Probe) \d+", str(text))[0]


@dataclass
class Person:
    town: Town
    service: ServedStandIn
    ordering: Collection[str]
    """The numbers at which a call places an order."""
    random: Random
    tally: Counter[str] = field(default_factory=Counter)
    by_hand: dict[str, datetime] = field(default_factory=dict)
    """When they entered an order, by its request."""
    again: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The further rings that they asked for, by request and number."""
    given_up: set[str] = field(default_factory=set)
    """The requests whose runs they stopped."""
    forgotten: set[str] = field(default_factory=set)
    """The requests that a restore lost calls of."""
    _followed_up: set[str] = field(default_factory=set)

    def attend(self) -> bool:
        """Answer every halt, and follow ended runs up. False if nothing needed them."""
        muster = self.town.muster
        halted = list(map(muster.run, self.town.in_state(RunState.NEEDS_YOU)))
        for run in halted:
            if run.your_call:
                self._dial(run)
            elif run.halt:
                self._decide(run, run.halt.cause, run.halt.id)
        ended = set(self.town.in_state(RunState.DONE)) - self._followed_up
        self._followed_up |= ended
        for run in map(muster.run, sorted(ended)):
            if not (run.plan.origin or run.plan.by_hand) and self.random.random() < FOLLOWS_UP:
                self._retry(run)
        return bool(halted or ended)

    def stop(self, run_id: str) -> None:
        run = self.town.muster.run(run_id)
        self.given_up.add(request_in(run.plan.brief.details))
        self.town.muster.stop(run_id)

    def _decide(self, run: Run, cause: str, halt_id: str) -> None:
        request = request_in(run.plan.brief.details)
        self.tally[f"halts: {cause}"] += 1
        if cause == "may_stand" and self._is_ordered(request):
            self.town.muster.decide(run.id, "keep", halt_id=halt_id)
        elif (cause == "already_agreed" and self._is_ordered(request)) or (
            cause == "restored" and request in self.forgotten
        ):
            self.stop(run.id)
        else:
            self.town.muster.decide(run.id, "carry_on", halt_id=halt_id)
            self.tally["carried on"] += 1

    def _dial(self, run: Run) -> None:
        """A turn stays open for a while, as it does on the phone."""
        muster, request = self.town.muster, request_in(run.plan.brief.details)
        if self.random.random() > ENTERS:
            return
        self.tally["calls by hand"] += 1
        if self._is_ordered(request) or request in self.forgotten:
            self.given_up.add(request)
            muster.by_hand.stop(run.id)
        elif self.random.random() < 0.5:
            muster.answer(run.id, fits().result)
            self.by_hand[request] = datetime.now(UTC)
        else:
            muster.answer(run.id, too_dear().result)

    def _retry(self, run: Run) -> None:
        request = request_in(run.plan.brief.details)
        if request in self.forgotten:
            return
        try:
            plan = self.town.muster.follow_up(run.id, "retry")
        except BadInput:
            return
        self.again.update((request, each.phone or "") for each in plan.candidates)
        self.town.muster.start(plan.token)
        self.tally["follow-ups"] += 1

    def _is_ordered(self, request: str) -> bool:
        rings = (each for each in self.service.rings if each.phone in self.ordering)
        return request in self.by_hand or any(request_in(each.body) == request for each in rings)
