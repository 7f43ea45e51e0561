"""How often a story's page asks for news, and whether there is any."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from muster.engine.planning import LiveCall
from muster.web.views.story import StoryView

QUICK_SECONDS, SLOW_SECONDS = 1, 5


@dataclass(frozen=True)
class Polling:
    view: StoryView
    live_calls: Sequence[LiveCall]
    seen: str = ""
    """The version that the page has."""

    @property
    def seconds(self) -> int | None:
        """None once nothing on the page can change by itself."""
        runs = self.view.story.open_runs
        if any(not run.at_rest and not run.scheduled(self.view.now) for run in runs):
            return QUICK_SECONDS
        return SLOW_SECONDS if runs else None

    @cached_property
    def version(self) -> str:
        """Changes when the page would, so that a poll can be answered without rendering."""
        calls = (call for run in self.view.story.runs for call in run.under_way)
        speech = [
            (call.activity, call.progress.captions, call.hanging_up, call.unattended(self.view.now))
            for call in calls
        ]
        lost = [len(run.lost_calls(self.view.now)) for run in self.view.story.runs]
        questions = [each.question for each in self.live_calls]
        return f"{self._answers}-{digest((speech, questions, lost))}"

    @property
    def has_answers(self) -> bool:
        """Whether the page is up to date but for the calls under way."""
        return self.seen.startswith(f"{self._answers}-")

    @cached_property
    def _answers(self) -> str:
        runs = [
            (
                run.state,
                run.halt,
                run.note,
                [(c.ended_at, c.verdict, c.resolution) for c in run.calls],
            )
            for run in self.view.story.runs
        ]
        return digest((runs, self.view.headline))


def digest(shown: object) -> str:
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:12]
