"""A run and its calls, as read from the ledger at one moment."""

import secrets
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property

from muster.discovery import Candidate, Place
from muster.engine.runs.plan import Earlier, Plan
from muster.engine.scripts import Progress, Purpose, Report, Turn
from muster.engine.verdicts import Judgement, Verdict, best, rank
from muster.locales import BadInput, Message, message


class UnknownRun(BadInput):
    """No run has this id, or it was deleted."""

    code = "unknown_run"


class RunState(StrEnum):
    RUNNING = "running"
    WAITING = "waiting"
    NEEDS_YOU = "needs_you"
    DONE = "done"
    STOPPED = "stopped"


UNFINISHED = (RunState.RUNNING, RunState.WAITING)
OPEN = (*UNFINISHED, RunState.NEEDS_YOU)
OPEN_QUESTION = "open_question"
"""The cause of a halt: a business asked something, and the next one has not been rung yet."""

_LONGEST_DELAY = timedelta(minutes=1)
_LOST_AFTER = timedelta(minutes=30)
"""Until then, a call that nobody follows may well still be going on."""
_PAUSES = ("run.next_up", "run.pause.ceiling", "run.pause.unreachable")


class CallState(StrEnum):
    RECORDED = "recorded"
    """In the ledger, and certainly not placed."""
    DEFERRED = "deferred"
    """The provider could not take it yet. Certainly not placed."""
    UNCERTAIN = "uncertain"
    """Sent at least once without a definite answer. Only its own key may be sent again."""
    ACCEPTED = "accepted"
    OFFERED = "offered"
    """It is the person's turn to dial. They may have done so already."""
    FINAL = "final"


class HangUp(StrEnum):
    POSSIBLE = "possible"
    REQUESTED = "requested"
    DONE = "done"


class Choice(StrEnum):
    """What the person can say to a halted run, besides stopping it or cancelling by phone."""

    KEEP = "keep"
    CARRY_ON = "carry_on"
    LOOK_AGAIN = "look_again"
    GIVE_UP = "give_up"
    """For a run with `lost_calls`, which need not have halted."""


class Resolution(StrEnum):
    """What became of something that was, or may have been, agreed."""

    KEPT = "kept"
    CHECKED = "checked"
    CANCELLED = "cancelled"
    LEFT = "left"


RULED_OUT = (Resolution.CHECKED, Resolution.CANCELLED)


@dataclass(frozen=True)
class Halt:
    cause: str
    """A stable code, such as `may_stand`, `ceiling` or `no_credit`."""
    explanation: Message
    """What happened, and the remedy."""
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    """A decision names it, so that a second click cannot answer a later halt unseen."""


@dataclass(frozen=True)
class Trouble:
    """Since when, and why, Muster cannot follow a call. The call itself may be going well."""

    since: datetime
    why: Message


@dataclass(frozen=True)
class Upcoming:
    """A call that a run has yet to make."""

    candidate: Candidate
    position: int
    attempt: int
    at: datetime | None = None
    """Not before this time. None is as soon as possible."""


@dataclass(frozen=True)
class Call:
    candidate: Candidate
    position: int
    """Its place in the plan, from 0."""
    state: CallState
    started_at: datetime
    ended_at: datetime | None = None
    progress: Progress = field(default_factory=Progress)
    judgement: Judgement | None = None
    transcript: tuple[Turn, ...] = ()
    resolution: Resolution | None = None
    earlier: Earlier | None = None
    """The recent call that made this one unnecessary."""
    traceable: bool = False
    """Its provider can be asked about it again, with no risk of dialling."""
    id: int = 0
    attempt: int = 1
    """The first, second or third call of its run to this business."""
    provider: str | None = None
    trouble: Trouble | None = None
    hang_up: HangUp | None = None
    report: Report | None = None
    """As it was judged at `ended_at`, but redacted. Release 1 did not keep it."""
    late: bool = False
    """Its request went out after Muster had given it up."""
    due_at: datetime | None = field(default=None, compare=False)
    """By when a worker should next have seen to it."""

    @property
    def name(self) -> str:
        return self.candidate.business.name

    @property
    def verdict(self) -> Verdict | None:
        """None while the call is under way."""
        return self.judgement.verdict if self.judgement else None

    @property
    def conclusion(self) -> Judgement | None:
        """What is known about this business: a fresh earlier answer, or this call's own."""
        return (self.earlier and self.earlier.judgement) or self.judgement

    @property
    def stands(self) -> bool:
        """Something was or may have been agreed, and nobody has ruled it out since."""
        agreed = self.judgement is not None and self.judgement.may_have_agreed
        return agreed and self.resolution not in RULED_OUT

    @property
    def made_or_passed_over(self) -> bool:
        """It is over, and it was not Muster that skipped it."""
        judgement = self.judgement
        return judgement is not None and (
            judgement.verdict is not Verdict.SKIPPED or judgement.reason == "passed_over"
        )

    @property
    def can_hang_up(self) -> bool:
        return self.state is CallState.ACCEPTED and self.hang_up is HangUp.POSSIBLE

    @property
    def hanging_up(self) -> bool:
        return self.judgement is None and self.hang_up in (HangUp.REQUESTED, HangUp.DONE)

    def unattended(self, now: datetime) -> bool:
        """Whether no worker is seeing to it, as when no process of Muster is running."""
        return self.due_at is not None and now - self.due_at > _LONGEST_DELAY

    @property
    def activity(self) -> Message:
        """What is happening on a call that has no verdict yet."""
        if self.trouble:
            unsent = self.state in (CallState.RECORDED, CallState.DEFERRED)
            key = "run.cannot_place" if unsent else "run.cannot_follow"
            return message(key, since=self.trouble.since, why=self.trouble.why)
        if self.state is CallState.OFFERED:
            return message("run.your_turn")
        if self.hanging_up:
            return message("run.hanging_up")
        if self.state is CallState.DEFERRED:
            return message("run.waiting_for_line")
        return message(f"run.phase.{self.progress.phase}")


@dataclass(frozen=True, slots=True)
class PastCall:
    """A real call that has ended, by an agent or by hand. A rehearsal teaches nothing."""

    phone: str
    at: datetime
    errand: str
    place: Place
    judgement: Judgement


@dataclass(frozen=True)
class RunStatus:
    """As much of a run as decides its next move, which does not grow with its length."""

    id: str
    plan: Plan
    state: RunState
    created_at: datetime
    deadline: datetime
    """After this, no further business is dialled without asking."""
    scope: str
    """Whose rings count against it: all real calls, or one rehearsal and its follow-ups."""
    calls: tuple[Call, ...] = ()
    """In calling order: those that are open, in doubt or enough to end it. A `Run` has all."""
    halt: Halt | None = None
    note: Message | None = None
    """What it is waiting for, or why it ended early."""
    stop_requested: bool = False
    finished_at: datetime | None = None
    root: str | None = None
    """For a follow-up, the id of the first run of its story."""
    due_at: datetime | None = field(default=None, compare=False)
    """When it next looks at what it is waiting for."""

    @property
    def live(self) -> bool:
        return self.plan.live

    @property
    def is_survey(self) -> bool:
        return self.plan.assignment.strategy == "survey"

    @property
    def under_way(self) -> tuple[Call, ...]:
        """The calls that a worker is seeing to."""
        open_ = (call for call in self.calls if call.judgement is None)
        return tuple(call for call in open_ if call.state is not CallState.OFFERED)

    def lost_calls(self, now: datetime) -> tuple[Call, ...]:
        """Those under way that no worker has seen to for so long that they can be given up."""
        return tuple(each for each in self.under_way if each.unattended(now - _LOST_AFTER))

    @property
    def your_call(self) -> Call | None:
        """The call that the person is to make now, or to tell Muster about."""
        return next((call for call in self.calls if call.state is CallState.OFFERED), None)

    @property
    def at_rest(self) -> bool:
        """Nothing more will happen unless the person acts."""
        return self.state not in UNFINISHED and not self.under_way

    def local(self, moment: datetime) -> datetime:
        """On the clock of the brief's place."""
        return self.plan.local(moment)

    def scheduled(self, now: datetime) -> bool:
        """Whether it waits for a later time: one that the person chose, or the end of a pause."""
        if self.state is not RunState.WAITING or self.under_way:
            return False
        if self.note and self.note.key in _PAUSES:
            return self.due_at is not None and now < self.due_at
        return self.plan.not_before is not None and now < self.plan.not_before

    @property
    def in_doubt(self) -> Call | None:
        """The call after which something may stand, until the person has decided."""
        doubtful = (call for call in self.calls if call.verdict is Verdict.MAY_STAND)
        return next((call for call in doubtful if call.resolution is None), None)

    @property
    def halted_at_question(self) -> bool:
        return self.halt is not None and self.halt.cause == OPEN_QUESTION

    @property
    def choices(self) -> tuple[Choice, ...]:
        if self.state is not RunState.NEEDS_YOU or self.your_call:
            return ()
        if (call := self.in_doubt) is None:
            return (Choice.CARRY_ON,)
        lost = call.traceable and call.judgement and call.judgement.reason == "unaccounted"
        return (Choice.KEEP, Choice.CARRY_ON, *([Choice.LOOK_AGAIN] if lost else []))

    @property
    def has_enough(self) -> bool:
        """Whether it needs no further call."""
        if not self.is_survey:
            return any(map(self._settles, self.calls))
        wanted = self.plan.brief.stop_after
        conclusions = filter(None, (call.conclusion for call in self.calls))
        good = sum(conclusion.verdict is Verdict.FIT for conclusion in conclusions)
        return wanted is not None and good >= wanted

    def _settles(self, call: Call) -> bool:
        if call.resolution is not None:
            return call.resolution is Resolution.KEPT
        # "Who has this part?" is settled by a fresh yes. An order is settled only by ordering.
        assignment = self.plan.assignment
        only_asks = assignment.purpose is Purpose.ASK and not assignment.can_commit
        judgement = call.conclusion if only_asks else call.judgement
        return judgement is not None and judgement.verdict is Verdict.FIT


@dataclass(frozen=True)
class Run(RunStatus):
    """A run with all its calls."""

    upcoming: tuple[Upcoming, ...] = ()
    """Who is next and when, soonest first, if the run waits for opening hours."""

    @cached_property
    def positions_left(self) -> tuple[int, ...]:
        called = {call.position for call in self.calls}
        return tuple(each for each in range(len(self.plan.candidates)) if each not in called)

    @property
    def not_called(self) -> tuple[Candidate, ...]:
        return tuple(self.plan.candidates[position] for position in self.positions_left)

    @cached_property
    def latest_calls(self) -> tuple[Call, ...]:
        """One for each business: its last attempt."""
        return tuple({call.position: call for call in self.calls}.values())

    @cached_property
    def winner(self) -> Call | None:
        """The cascade's fit or what the person chose to keep, or the head of a survey's table."""
        if self.is_survey:
            index = best(self.plan.assignment, self._conclusions)
            return None if index is None else self._judged[index]
        return next(filter(self._settles, self.calls), None)

    @property
    def ordered_calls(self) -> tuple[Call, ...]:
        """Every call. A survey's are ranked, with open calls and earlier attempts last."""
        if not self.is_survey:
            return self.calls
        sections = rank(self.plan.assignment, self._conclusions)
        in_order = (self._judged[index] for section in sections for index in section.indexes)
        ranked = {call.id: call for call in in_order}
        return (*ranked.values(), *(call for call in self.calls if call.id not in ranked))

    def call_to(self, business_id: str) -> Call | None:
        """The last call to this business."""
        return next((c for c in self.latest_calls if c.candidate.business.id == business_id), None)

    @cached_property
    def _judged(self) -> list[Call]:
        return [call for call in self.latest_calls if call.conclusion]

    @cached_property
    def _conclusions(self) -> list[Judgement]:
        return [call.conclusion for call in self.latest_calls if call.conclusion]
