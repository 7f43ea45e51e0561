"""A run with what its pages need besides: its family, its marks and what can be done next."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from math import ceil

from muster.discovery import Candidate
from muster.engine.calle import Phase
from muster.engine.deciding import Purpose
from muster.engine.errands import MAX_RADIUS_KM
from muster.engine.errands.model import FIGURES, Question
from muster.engine.muster import Muster
from muster.engine.run import Call, Group, Run, RunState
from muster.engine.verdict import Fact
from muster.engine.worker.moves import local
from muster.web.views.business import Contact
from muster.web.views.marks import Mark, mark_call, mark_run

MOST_UNCALLED_SHOWN = 50
MOST_COLUMNS = 3
QUICK_POLL_SECONDS, SLOW_POLL_SECONDS = 1, 5


@dataclass(frozen=True)
class RunView:
    muster: Muster
    run: Run
    now: datetime

    @cached_property
    def headline(self) -> Mark:
        return mark_run(self.run, self.now)

    def mark(self, call: Call) -> Mark:
        return mark_call(self.run, call)

    def contact(self, candidate: Candidate) -> Contact:
        return Contact(candidate)

    def local(self, moment: datetime) -> datetime:
        return local(self.run, moment)

    @property
    def purpose(self) -> Purpose:
        return self.run.plan.assignment.purpose

    @cached_property
    def follow_ups(self) -> list["RunView"]:
        runs = self.muster.archive.follow_ups(self.run.id)
        return [RunView(self.muster, run, self.now) for run in runs]

    @property
    def poll_seconds(self) -> int | None:
        """None once nothing on the page can change by itself or from another tab."""
        family = [self.run, *(each.run for each in self.follow_ups)]
        if any(not run.at_rest and not run.scheduled(self.now) for run in family):
            return QUICK_POLL_SECONDS
        waiting = (RunState.WAITING, RunState.NEEDS_YOU)
        return SLOW_POLL_SECONDS if any(run.state in waiting for run in family) else None

    @cached_property
    def version(self) -> str:
        """Changes when the page would, so that a poll can be answered without rendering."""
        speech = [
            (call.state, call.progress.phase, call.progress.captions) for call in self.run.under_way
        ]
        return f"{self._answers_version}-{_digest(speech)}"

    def has_same_answers_as(self, version: str) -> bool:
        """Whether nothing but the calls under way has changed since that version."""
        return version.startswith(f"{self._answers_version}-")

    @cached_property
    def _answers_version(self) -> str:
        run = self.run
        calls = [(call.position, call.ended_at, call.resolution) for call in run.calls]
        family = [each.headline for each in self.follow_ups]
        return _digest((run.state, run.halt, run.note, self.headline, calls, family))

    def number(self, call: Call) -> int | None:
        """On its row and its marker: the calling order, or in a survey the rank if it has one."""
        return self._ranks.get(call.position) if self.run.is_survey else call.position + 1

    @cached_property
    def _ranks(self) -> dict[int, int]:
        ranked = (call for group in self.run.groups if group.ranked for call in group.calls)
        return {call.position: rank for rank, call in enumerate(ranked, 1)}

    @property
    def receipt(self) -> list[Fact]:
        """The winner's answers. A survey's table follows with all of them, so there it is brief."""
        winner = self.run.winner
        facts = self.facts(winner) if winner else {}
        ranking = self.run.plan.assignment.errand.ranking
        weighty = {*ranking.names, ranking.like} if self.run.is_survey and ranking.by else facts
        return [fact for name, fact in facts.items() if name in weighty]

    @property
    def uncalled(self) -> list[tuple[int, Candidate]]:
        """The first of those not called, each with its number in the calling order."""
        positions = self.run.positions_left[:MOST_UNCALLED_SHOWN]
        return [(position + 1, self.run.plan.candidates[position]) for position in positions]

    @property
    def on_map(self) -> list[Candidate]:
        """Those that have a row, and those that will get one as the run goes on."""
        run = self.run
        if not run.at_rest or run.state is RunState.NEEDS_YOU:
            return list(run.plan.candidates)
        return [call.candidate for call in run.calls] + [each for _, each in self.uncalled]

    @property
    def calls_saved(self) -> int:
        return len(self.run.positions_left) if self.run.at_rest and self.run.has_enough else 0

    @property
    def can_go_on(self) -> bool:
        """Whether carrying on would ring anybody."""
        run = self.run
        return bool(run.positions_left) and not (run.stop_requested or run.has_enough)

    @property
    def may_withdraw(self) -> bool:
        """Whether a call under way may still be in the queue, where stopping can reach it."""
        return any(call.progress.phase is Phase.DIALLING for call in self.run.under_way)

    @property
    def ended(self) -> bool:
        return self.run.at_rest and self.run.state is not RunState.NEEDS_YOU

    @property
    def standing(self) -> list[Call]:
        """Agreements that may exist, besides the one on the receipt."""
        return [call for call in self.run.calls if call.stands and call is not self.run.winner]

    @property
    def came_up_empty(self) -> bool:
        """It is over with nothing found and nothing standing, so trying anew is safe to offer."""
        asks = self.purpose in (Purpose.ASK, Purpose.BOOK)
        settled = self.counts or self.agreed_earlier or self.pursued_elsewhere
        return asks and not settled

    @property
    def counts(self) -> bool:
        """It is still open, has succeeded, or may have left something standing."""
        return not self.ended or bool(self.run.winner or self.standing)

    @property
    def pursued_elsewhere(self) -> bool:
        return any(each.counts and each.purpose is not Purpose.CANCEL for each in self.follow_ups)

    @property
    def agreed_earlier(self) -> list[Call]:
        """Those who were skipped because an earlier run agreed this very thing with them."""
        return [c for c in self.run.calls if c.earlier and c.finding and c.finding.committed]

    @property
    def has_booking(self) -> bool:
        return any(each.counts and each.purpose is Purpose.BOOK for each in self.follow_ups)

    @property
    def wider_radius_km(self) -> int | None:
        radius = self.run.plan.brief.radius_km
        return min(ceil(radius * 2), MAX_RADIUS_KM) if radius < MAX_RADIUS_KM else None

    @property
    def budget_field(self) -> str | None:
        """The field to raise, if somebody was refused for their price."""
        assignment = self.run.plan.assignment
        budget, price = assignment.brief.budget(assignment.errand), assignment.errand.price
        if budget is None or price is None:
            return None
        quoted = (call.finding.price for call in self.run.calls if call.finding)
        dearer = any(
            q and q.currency == budget.currency and q.amount > budget.amount for q in quoted
        )
        return price.at_most if dearer else None

    def columns(self, group: Group) -> list[Question]:
        """What a section of the survey is compared by. Other answers go below each row."""
        errand = self.run.plan.assignment.errand
        answered = {fact.name for call in group.calls for fact in self.facts(call).values()}
        names = errand.ranking.names or [question.name for question in errand.questions]
        return [errand.question(name) for name in names if name in answered][:MOST_COLUMNS]

    def facts(self, call: Call) -> dict[str, Fact]:
        return {fact.name: fact for fact in call.finding.facts} if call.finding else {}

    def figures(self, call: Call) -> list[Fact]:
        """What a short account quotes: prices, amounts and times, or else whatever was heard."""
        questions = self.run.plan.assignment.errand.questions
        names = {question.name for question in questions if question.kind in FIGURES}
        heard = [fact for fact in self.facts(call).values() if fact.quote]
        return [fact for fact in heard if fact.name in names] or heard

    def follow_up(self, call: Call, purpose: Purpose) -> "RunView | None":
        """A follow-up to this business that is open or has succeeded. It is not offered twice."""
        for view in self.follow_ups:
            same = view.run.plan.candidates[0].business.id == call.candidate.business.id
            if same and view.counts and view.purpose is purpose:
                return view
        return None

    def booking(self, call: Call) -> "RunView | None":
        return self.follow_up(call, Purpose.BOOK)

    def cancellation(self, call: Call) -> "RunView | None":
        return self.follow_up(call, Purpose.CANCEL)

    def can_book(self, call: Call) -> bool:
        return self.muster.follow_ups.can_book(self.run, call) and not self.booking(call)

    def can_cancel(self, call: Call) -> bool:
        past = call.judgement and (call.judgement.agreed_for or self.now) < self.now
        offered = self.muster.follow_ups.can_cancel(call) and not past
        return offered and not self.cancellation(call)

    def can_call_back(self, call: Call) -> bool:
        offered = self.muster.follow_ups.can_call_back(self.run, call)
        return offered and not self.follow_up(call, self.purpose)

    @property
    def can_retry(self) -> bool:
        """Once only. Some may have answered the retry, whose own page offers the rest."""
        plans = (each.run.plan for each in self.follow_ups if each.purpose is self.purpose)
        retried = any(plan.not_before is None for plan in plans)
        return self.muster.follow_ups.can_retry(self.run) and not retried


def _digest(shown: object) -> str:
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:12]
