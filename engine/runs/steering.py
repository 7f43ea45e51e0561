"""What passes between the person and a call in progress. The ledger holds it until the verdict."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import IntEnum

from muster.engine.caller import Act, LiveQuestion, Person, PersonAct
from muster.engine.scripts import Report, Turn

TIME_TO_REPLY = timedelta(minutes=1)
"""Nobody behind a counter holds the line for longer."""


class Attention(IntEnum):
    AWAY = 0
    WATCHING = 1
    """A page that would show a question is open."""
    TAKING_PART = 2
    """They are reading along on the call's own page."""


@dataclass(frozen=True, slots=True)
class TalkSoFar:
    """How far a conversation has got that Muster's own caller holds."""

    turns: tuple[Turn, ...] = ()
    """As the caller sees them: with stretches of silence, and not redacted."""
    question: LiveQuestion | None = None
    commits: bool = False
    """The commit line is next, or has been spoken. It waits until the ledger holds this."""
    report: Report | None = None
    next_at: datetime | None = None
    """When a simulated call goes on."""
    reads_back: bool = False
    """As `commits`, for the read-back on a real line: a business may take that for an order."""


@dataclass(frozen=True, slots=True)
class Steering:
    """The person only ever adds to `pending`. The rest belongs to the worker with the lease."""

    pending: tuple[PersonAct, ...] = ()
    person: Person = field(default_factory=Person)
    talk: TalkSoFar = TalkSoFar()
    reply_by: datetime | None = None
    undelivered: str = ""
    """The last words that the provider did not take, until it takes others."""

    @property
    def acts(self) -> tuple[PersonAct, ...]:
        return (*self.person.acts, *self.pending)

    @property
    def question(self) -> LiveQuestion | None:
        """The one that still waits for a reply."""
        asked = self.talk.question
        if asked is None or any(each.question_id == asked.id for each in self.acts):
            return None
        return None if self.has(Act.HANG_UP) else asked

    def is_overdue(self, now: datetime) -> bool:
        """Whether the time to reply is over, also on a clock that was set back."""
        asked_at = self.reply_by - TIME_TO_REPLY if self.reply_by else now
        return abs(now - asked_at) >= TIME_TO_REPLY

    def has(self, act: Act) -> bool:
        return any(each.act is act for each in self.acts)

    def adding(
        self, act: Act, question_id: str | None = None, text: str = "", option: int | None = None
    ) -> "Steering":
        added = PersonAct(act, len(self.talk.turns), question_id, text, option)
        return replace(self, pending=(*self.pending, added))
