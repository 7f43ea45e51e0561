"""A story at one moment, arranged for its pages."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from muster.discovery import Candidate, format_phone
from muster.engine.errands import FIGURES, Question
from muster.engine.history import slots_in_words, usage_of
from muster.engine.runs import (
    Attempt,
    Call,
    Outcome,
    Run,
    Status,
    Story,
    TableSection,
    activity,
    headline,
    is_out_of_sight,
)
from muster.engine.scripts import Phase, Purpose
from muster.engine.verdicts import Fact, Standing
from muster.locales import Message
from muster.web.views.answers import by_sentence, columns
from muster.web.views.business import Contact
from muster.web.views.marks import Mark, mark_headline, mark_outcome

MOST_UNCALLED_SHOWN = 50


@dataclass(frozen=True)
class StoryView:
    story: Story
    now: datetime

    @cached_property
    def headline(self) -> Mark:
        return mark_headline(headline(self.story, self.now))

    def activity(self, run: Run) -> Mark:
        return mark_headline(activity(self.story, run, self.now))

    def mark(self, outcome: Outcome | Attempt) -> Mark:
        return mark_outcome(outcome, self.now)

    def contact(self, candidate: Candidate) -> Contact:
        return Contact(candidate)

    def local(self, when: date) -> date:
        return self.story.local(when) if isinstance(when, datetime) else when

    @property
    def live(self) -> bool:
        return self.story.first.live

    @property
    def purpose(self) -> Purpose:
        return self.story.assignment.purpose

    @property
    def ended(self) -> bool:
        return not self.story.open_runs

    @property
    def is_quiet(self) -> bool:
        """Nothing is happening, though a call may be scheduled."""
        return all(run.scheduled(self.now) for run in self.story.open_runs)

    @property
    def has_table(self) -> bool:
        return self.story.is_survey or self.story.assignment.only_listens

    @property
    def asks_one(self) -> bool:
        """Then there is nothing to compare, and its row is open from the start."""
        return len(self.story.first.plan.candidates) == 1

    @property
    def has_receipt(self) -> bool:
        winner = self.story.winner
        if winner is None or self.purpose not in (Purpose.ASK, Purpose.BOOK):
            return False
        if (self.story.assignment.several and winner.stands) or winner.status is Status.ANSWERED:
            return False
        if self.story.assignment.collects_offers:
            return winner.stands  # Until then the person chooses, and no offer is singled out.
        return winner.stands or self.story.first not in self.story.open_runs

    @cached_property
    def asking(self) -> Outcome | None:
        """The business whose question is all that the story waits for."""
        waits = all(run.halted_at_question for run in self.story.open_runs)
        return self.story.asking if waits else None

    def slots(self, outcome: Outcome) -> Message:
        return slots_in_words(outcome.slots)

    @cached_property
    def usage(self) -> Message | None:
        usage = usage_of(self.story.outcomes)
        return usage.in_words() if usage.calls else None

    def phone(self, e164: str) -> str:
        return format_phone(e164)

    @property
    def under_way(self) -> list[Outcome]:
        return [each for each in self.story.outcomes if each.under_way]

    def number(self, outcome: Outcome) -> int | None:
        """On its row and its marker: the calling order, or in a survey the rank if it has one."""
        return self._ranks.get(outcome.id) if self.has_table else outcome.position + 1

    @cached_property
    def _ranks(self) -> dict[str, int]:
        groups = () if self.story.assignment.only_listens else self.story.groups
        ranked = (each for group in groups if group.ranked for each in group.outcomes)
        return {each.id: rank for rank, each in enumerate(ranked, 1)}

    @property
    def receipt(self) -> list[Fact]:
        """The winner's answers. A survey's table follows with all of them, so there it is brief."""
        winner = self.story.winner
        facts = winner.deciding.facts if winner and winner.deciding else {}
        ranking = self.story.assignment.errand.ranking
        brief = self.story.is_survey and ranking.by and winner and not winner.stands
        weighty = {*ranking.names, ranking.like} if brief else facts
        groups = by_sentence(facts.values())
        return [fact for group in groups if any(f.name in weighty for f in group) for fact in group]

    def is_on_receipt(self, outcome: Outcome) -> bool:
        return self.has_receipt and outcome is self.story.winner

    def beyond_receipt(self, outcome: Outcome) -> list[Fact]:
        """Its answers, without those that the receipt has shown."""
        shown = self.receipt if self.is_on_receipt(outcome) else []
        return [fact for fact in outcome.facts.values() if fact not in shown]

    @property
    def uncalled(self) -> tuple[Outcome, ...]:
        return self.story.not_called[:MOST_UNCALLED_SHOWN]

    @property
    def on_map(self) -> list[Candidate]:
        """Those that have a row, and those that will get one as the story goes on."""
        left = self.uncalled if self.ended else self.story.not_called
        return [each.candidate for each in (*self.story.outcomes, *left)]

    @property
    def calls_saved(self) -> int:
        return len(self.story.not_called) if self.is_quiet and self.story.has_enough else 0

    @property
    def _asking(self) -> list[Run]:
        return [run for run in self.story.open_runs if run.plan.assignment.purpose is self.purpose]

    @property
    def will_ring_more(self) -> bool:
        return any(map(self.can_go_on, self._asking))

    @property
    def awaits_answers(self) -> bool:
        return self.will_ring_more or any(run.under_way or run.your_call for run in self._asking)

    def can_go_on(self, run: Run) -> bool:
        """Whether carrying on would ring anybody."""
        over = run.stop_requested or run.has_enough or run.plan.assignment.too_late(self.now)
        return bool(run.positions_left or run.upcoming) and not over

    def asks_what_was_agreed(self, run: Run) -> bool:
        """Whether it has halted only because the person's own words were spoken."""
        doubtful = self.story.doubt_in(run)
        if doubtful is None or doubtful.cancellation or doubtful.pending_cancellation:
            return False
        return doubtful.judgement is not None and doubtful.judgement.reason == "typed_words"

    def done_in(self, run: Run) -> int:
        """How many businesses it is finished with."""
        ahead = {each.position for each in run.upcoming}
        return sum(call.position not in ahead for call in run.latest_calls if call.verdict)

    def may_withdraw(self, run: Run) -> bool:
        """Whether a call under way may still be in the queue, where stopping can reach it."""
        return any(call.progress.phase is Phase.DIALLING for call in run.under_way)

    @property
    def left_standing(self) -> list[Outcome]:
        """What may stand and no run is asking about, and what could not be cancelled."""
        story = self.story
        asked = [story.doubt_in(run) for run in story.open_runs]
        return [
            each
            for each in story.what_stands
            if each not in asked and (each.status is Status.MAY_STAND or each.cancellation)
        ]

    def is_out_of_sight(self, call: Call) -> bool:
        return is_out_of_sight(call, self.now)

    def columns(self, group: TableSection) -> list[Question]:
        rows = [] if self.asks_one else [each.facts for each in group.outcomes]
        return columns(self.story.assignment.errand, rows, ranked=group.ranked)

    def figures(self, attempt: Attempt) -> list[Fact]:
        """For a short account: figures and all that is in question, or else what was heard."""
        questions = self.story.assignment.errand.questions
        names = {question.name for question in questions if question.kind in FIGURES}
        facts = [fact for fact in attempt.facts.values() if fact.name != "notes"]
        shown = [fact for fact in facts if fact.quote or fact.standing is not Standing.HEARD]
        sure = (Standing.HEARD, Standing.ENTERED)
        return [each for each in shown if each.name in names or each.standing not in sure] or shown
