"""A run with its follow-ups, and where things stand.

Every page, export and command shows this, and works out nothing for itself.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from muster.engine.runs.outcome import SETTLED, STANDS, UNDONE, Attempt, Outcome, Status, outcome_of
from muster.engine.runs.run import OPEN_QUESTION, Call, Run, RunState, Upcoming
from muster.engine.scripts import Assignment, Purpose
from muster.engine.verdicts import Judgement, Verdict, closest, rank, tally
from muster.locales import Message, message

_AGREEMENTS = (*STANDS, *UNDONE)
_GOOD_ANSWERS = (Status.FIT, Status.ANSWERED)


@dataclass(frozen=True)
class TableSection:
    """One section of a survey's table."""

    name: str
    title: Message
    ranked: bool
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True)
class Story:
    runs: tuple[Run, ...]
    """The first run, then its follow-ups in the order in which they were confirmed."""

    @property
    def first(self) -> Run:
        return self.runs[0]

    @property
    def id(self) -> str:
        return self.first.id

    @property
    def follow_ups(self) -> tuple[Run, ...]:
        return self.runs[1:]

    @property
    def assignment(self) -> Assignment:
        return self.first.plan.assignment

    @property
    def is_survey(self) -> bool:
        return self.first.is_survey

    def local(self, moment: datetime) -> datetime:
        """On the clock of the brief's place."""
        return self.first.local(moment)

    @cached_property
    def outcomes(self) -> tuple[Outcome, ...]:
        """One for each business that has had its turn, in the order of their first calls."""
        attempts: dict[str, list[Attempt]] = defaultdict(list)
        made = (Attempt(run, call) for run in self.runs for call in run.calls)
        for attempt in sorted(made, key=lambda each: each.call.started_at):
            attempts[attempt.call.candidate.business.id].append(attempt)
        return tuple(
            outcome_of(calls[0].call.candidate, self._positions[id], calls, self._next_runs.get(id))
            for id, calls in attempts.items()
        )

    @cached_property
    def not_called(self) -> tuple[Outcome, ...]:
        called = self._by_id
        return tuple(
            Outcome(each, position, next_run=self._next_runs.get(each.business.id))
            for position, each in enumerate(self.first.plan.candidates)
            if each.business.id not in called
        )

    def outcome(self, business_id: str) -> Outcome | None:
        """None unless it has had its turn."""
        return self._by_id.get(business_id)

    @property
    def ordered(self) -> tuple[Outcome, ...]:
        """`outcomes`, with those of a survey in the order of its table."""
        if not self.is_survey:
            return self.outcomes
        rest = (each for each in self.outcomes if each.status is Status.UNDER_WAY)
        return (*(each for group in self.groups for each in group.outcomes), *rest)

    @property
    def what_stands(self) -> list[Outcome]:
        """Where an order, booking or hold exists, or may."""
        return [each for each in self.outcomes if each.stands]

    @cached_property
    def winner(self) -> Outcome | None:
        """What was agreed or else, unless something was cancelled or may stand, the best answer."""
        if settled := self._with(*SETTLED):
            return settled[-1]
        return None if self._with(Status.MAY_STAND, Status.CANCELLED) else self.best

    @cached_property
    def best(self) -> Outcome | None:
        """The head of a survey's table, or the answer at which a cascade stopped asking."""
        if self.is_survey:
            return next((group.outcomes[0] for group in self.groups if group.ranked), None)
        return next(iter(self._with(*_GOOD_ANSWERS)), None)

    @property
    def closest(self) -> Outcome | None:
        """What came nearest, when nothing fits."""
        answers = self._answers
        index = None if self.winner else closest(self.assignment, list(answers.values()))
        return None if index is None else list(answers)[index]

    @cached_property
    def groups(self) -> tuple[TableSection, ...]:
        """Every answer, from whichever run, ranked within its section."""
        outcomes, judgements = list(self._answers), list(self._answers.values())
        return tuple(
            TableSection(
                each.name, each.title, each.ranked, tuple(outcomes[i] for i in each.indexes)
            )
            for each in rank(self.assignment, judgements)
        )

    @property
    def tally(self) -> Message:
        """Such as `1 booked, 2 quoted, 1 not reached`."""
        named = self.assignment.errand.fit_label and Status.AGREED
        own = [each for each in _AGREEMENTS if each is not named]
        counts = Counter(each.status for each in self.outcomes)
        parts = [self._counted(status, counts[status]) for status in own if counts[status]]
        rest = [judgement for each, judgement in self._answers.items() if each.status not in own]
        if rest or not parts:
            parts.append(tally(self.assignment, rest))
        return message("outcome.list", parts=parts)

    @property
    def has_enough(self) -> bool:
        """Whether it needs no further business asked."""
        if not self.is_survey:
            return self.winner is not None
        wanted = self.still_wanted
        settled = bool(self._with(*SETTLED)) and not self.assignment.several
        return settled or (wanted is not None and wanted <= 0)

    @property
    def still_wanted(self) -> int | None:
        """How many more good answers a survey stops after, if it stops early at all."""
        wanted = self.assignment.brief.stop_after
        good = sum(each.verdict is Verdict.FIT for each in self._answers.values())
        return None if wanted is None else wanted - good

    @cached_property
    def open_runs(self) -> tuple[Run, ...]:
        """Those that wait for the person, then those under way or scheduled."""
        open_ = (run for run in self.runs if not run.at_rest or run.state is RunState.NEEDS_YOU)
        return tuple(sorted(open_, key=lambda run: run.state is not RunState.NEEDS_YOU))

    @property
    def open_turns(self) -> list[Call]:
        return [run.your_call for run in self.runs if run.your_call]

    @property
    def state(self) -> RunState:
        states = {run.state for run in self.open_runs}
        for state in (RunState.NEEDS_YOU, RunState.RUNNING, RunState.WAITING):
            if state in states:
                return state
        resumed = any(run.plan.assignment.purpose is Purpose.ASK for run in self.follow_ups)
        finished = self.has_enough or (resumed and not self.not_called)
        return RunState.DONE if finished else self.first.state

    def doubt_in(self, run: Run) -> Outcome | None:
        """What this run has halted over, unless a later call has cleared it up."""
        outcome = run.in_doubt and self.outcome(run.in_doubt.candidate.business.id)
        return outcome if outcome and outcome.status is Status.MAY_STAND else None

    def left_undone(self, run: Run) -> str | None:
        """Why a run that has ended needs the person: it failed at what they take as settled."""
        if run.finished_at is None or not run.plan.candidates:
            return None
        assignment = run.plan.assignment
        outcome = self.outcome(run.plan.candidates[0].business.id)
        stands = outcome is not None and outcome.stands
        if assignment.purpose is Purpose.CANCEL:
            return "not_cancelled" if stands else None
        if self.asking:
            return OPEN_QUESTION
        # Such as moving or cancelling a booking: there is nobody else to ask.
        with_one = assignment.purpose is Purpose.BOOK or assignment.errand.find.whom == "one"
        taken_care_of = stands or (self.what_stands and not assignment.several)
        return "not_agreed" if with_one and assignment.can_commit and not taken_care_of else None

    @property
    def asking(self) -> Outcome | None:
        """The business that was last held up by a question, while nothing has been found."""
        held_up = (e for e in reversed(self.outcomes) if e.last_talk and e.last_talk.is_held_up)
        return None if self.winner or self.what_stands else next(held_up, None)

    def _counted(self, status: Status, count: int) -> Message:
        if status is Status.BOOKED and (label := self.assignment.agreed_label):
            return message("errands.tally", label=label, number=count)
        return message(f"outcome.tally.{status}", count=count)

    def _with(self, *statuses: Status) -> list[Outcome]:
        return [each for each in self.outcomes if each.status in statuses]

    @cached_property
    def _by_id(self) -> dict[str, Outcome]:
        return {each.id: each for each in self.outcomes}

    @cached_property
    def _positions(self) -> dict[str, int]:
        ids = (each.business.id for run in self.runs for each in run.plan.candidates)
        return {id: position for position, id in enumerate(dict.fromkeys(ids))}

    @cached_property
    def _next_runs(self) -> dict[str, Run]:
        return {
            candidate.business.id: run
            for run in self.open_runs
            if run is not self.first
            for candidate in (*run.not_called, *(each.candidate for each in _ahead(run)))
        }

    @cached_property
    def _answers(self) -> dict[Outcome, Judgement]:
        return {each: judgement for each in self.outcomes if (judgement := _ranked_by(each))}


def _ahead(run: Run) -> tuple[Call | Upcoming, ...]:
    return (*(call for call in run.calls if call.judgement is None), *run.upcoming)


def _ranked_by(outcome: Outcome) -> Judgement | None:
    """A quote keeps its place when it is booked or cancelled, and loses it when it is withdrawn."""
    if outcome.status not in _AGREEMENTS or outcome.answer is None:
        return outcome.judgement
    judgement = outcome.answer.judgement
    if judgement and outcome.answer.status is Status.MAY_STAND is not outcome.status:
        return replace(judgement, verdict=Verdict.UNVERIFIED)
    return judgement
