"""The call that the person takes part in, at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from muster.engine.caller import Act, LiveQuestion
from muster.engine.planning import LiveCall
from muster.engine.runs import Attempt, Run
from muster.engine.scripts import Caption, Turn
from muster.web.views.polling import Polling, digest
from muster.web.views.story import StoryView


@dataclass(frozen=True)
class LiveView:
    view: StoryView
    calls: Sequence[LiveCall]
    wanted: int
    """The id of the call to show for as long as it lasts, unless another has a question."""

    @cached_property
    def live(self) -> LiveCall | None:
        first = (each for each in self.calls if each.question or each.call.id == self.wanted)
        return next(first, self.calls[0] if self.calls else None)

    @property
    def question(self) -> LiveQuestion | None:
        return self.live.question if self.live else None

    @property
    def seconds_left(self) -> int:
        reply_by = self.live and self.live.steering.reply_by
        return max(round((reply_by - self.view.now).total_seconds()), 0) if reply_by else 0

    @cached_property
    def last(self) -> Attempt | None:
        """The call that ended last."""
        attempts = (each for outcome in self.view.story.outcomes for each in outcome.attempts)
        ended = [each for each in attempts if each.judgement]
        return max(ended, key=lambda each: (each.call.ended_at, each.call.id), default=None)

    @property
    def halted_over_typed_words(self) -> Run | None:
        runs = () if self.live else self.view.story.open_runs
        return next(filter(self.view.asks_what_was_agreed, runs), None)

    @property
    def speech(self) -> Sequence[Caption | Turn]:
        if self.live:
            return self.live.call.progress.captions
        return self.last.call.transcript if self.last else ()

    @property
    def typed(self) -> str:
        """The person's last words to a hosted agent, which no caption may ever show."""
        acts = self.live.steering.acts if self.live and self.live.by_hints else ()
        return next((each.text for each in reversed(acts) if each.act is Act.SAY), "")

    @cached_property
    def polling(self) -> Polling:
        return Polling(self.view, self.calls)

    @property
    def version(self) -> str:
        steering = self.live and self.live.steering
        shown = steering and (steering.talk.commits, steering.undelivered, self.typed)
        return digest((self.polling.version, shown))
