"""How often a run's page asks for news, and whether there is any."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from muster.engine.model.run import RunState
from muster.web.views.run import RunView

QUICK_SECONDS, SLOW_SECONDS = 1, 5


@dataclass(frozen=True)
class Polling:
    view: RunView
    follow_ups: list[RunView]
    seen: str = ""
    """The version that the page has."""

    @property
    def seconds(self) -> int | None:
        """None once nothing on the page can change by itself or from another tab."""
        family = [each.run for each in (self.view, *self.follow_ups)]
        if any(not run.at_rest and not run.scheduled(self.view.now) for run in family):
            return QUICK_SECONDS
        waiting = (RunState.WAITING, RunState.NEEDS_YOU)
        return SLOW_SECONDS if any(run.state in waiting for run in family) else None

    @cached_property
    def version(self) -> str:
        """Changes when the page would, so that a poll can be answered without rendering."""
        under_way = self.view.run.under_way
        speech = [(call.state, call.progress.phase, call.progress.captions) for call in under_way]
        return f"{self._answers}-{_digest(speech)}"

    @property
    def has_answers(self) -> bool:
        """Whether the page is up to date but for the calls under way."""
        return self.seen.startswith(f"{self._answers}-")

    @cached_property
    def _answers(self) -> str:
        run = self.view.run
        calls = [(call.position, call.ended_at, call.resolution) for call in run.calls]
        headlines = [each.headline for each in (self.view, *self.follow_ups)]
        return _digest((run.state, run.halt, run.note, calls, headlines))


def _digest(shown: object) -> str:
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:12]
