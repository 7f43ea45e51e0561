"""A run at one moment, arranged for its pages."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from muster.engine.model.assignment import Purpose
from muster.engine.model.errand import FIGURES, Question
from muster.engine.model.places import Candidate
from muster.engine.model.progress import Phase
from muster.engine.model.run import Call, Group, Run, RunState
from muster.engine.model.verdict import Fact
from muster.engine.worker.moves import local
from muster.web.views.business import Contact
from muster.web.views.marks import Mark, mark_call, mark_run

MOST_UNCALLED_SHOWN = 50
MOST_COLUMNS = 3


@dataclass(frozen=True)
class RunView:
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
        if not self.ended:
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
    def counts(self) -> bool:
        """It is still open, has succeeded, or may have left something standing."""
        return not self.ended or bool(self.run.winner or self.standing)

    @property
    def agreed_earlier(self) -> list[Call]:
        """Those who were skipped because an earlier run agreed this very thing with them."""
        return [c for c in self.run.calls if c.earlier and c.conclusion and c.conclusion.committed]

    def columns(self, group: Group) -> list[Question]:
        """What a section of the survey is compared by. Other answers go below each row."""
        errand = self.run.plan.assignment.errand
        answered = {fact.name for call in group.calls for fact in self.facts(call).values()}
        names = errand.ranking.names or [question.name for question in errand.questions]
        return [errand.question(name) for name in names if name in answered][:MOST_COLUMNS]

    def facts(self, call: Call) -> dict[str, Fact]:
        return {fact.name: fact for fact in call.conclusion.facts} if call.conclusion else {}

    def figures(self, call: Call) -> list[Fact]:
        """What a short account quotes: prices, amounts and times, or else whatever was heard."""
        questions = self.run.plan.assignment.errand.questions
        names = {question.name for question in questions if question.kind in FIGURES}
        heard = [fact for fact in self.facts(call).values() if fact.quote]
        return [fact for fact in heard if fact.name in names] or heard
