"""What a run's page offers to do next, given the follow-up calls that were made already."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

from muster.engine.model.assignment import Purpose
from muster.engine.model.errand import MAX_RADIUS_KM
from muster.engine.model.run import Call
from muster.engine.service.muster import Muster
from muster.web.views.run import RunView


@dataclass(frozen=True)
class Offers:
    muster: Muster
    view: RunView

    @cached_property
    def follow_ups(self) -> list[RunView]:
        runs = self.muster.archive.follow_ups(self.view.run.id)
        return [RunView(run, self.view.now) for run in runs]

    @property
    def can_try_anew(self) -> bool:
        """It is over, and neither it nor its relatives found anything or left anything standing."""
        view = self.view
        pursued = any(each.counts for each in self.follow_ups if each.purpose is not Purpose.CANCEL)
        settled = view.counts or view.agreed_earlier or pursued
        return view.purpose in (Purpose.ASK, Purpose.BOOK) and not settled

    @property
    def can_retry(self) -> bool:
        """Once only. Some may have answered the retry, whose own page offers the rest."""
        plans = (each.run.plan for each in self.follow_ups if each.purpose is self.view.purpose)
        retried = any(plan.not_before is None for plan in plans)
        return self.muster.follow_ups.can_retry(self.view.run) and not retried

    @property
    def wider_radius_km(self) -> int | None:
        radius = self.view.run.plan.brief.radius_km
        return min(ceil(radius * 2), MAX_RADIUS_KM) if radius < MAX_RADIUS_KM else None

    @property
    def budget_field(self) -> str | None:
        """The field to raise, if somebody was refused for their price."""
        run = self.view.run
        errand = run.plan.assignment.errand
        budget = run.plan.brief.budget(errand)
        if budget is None or errand.price is None:
            return None
        prices = (call.conclusion.price for call in run.calls if call.conclusion)
        amounts = [each.amount for each in prices if each and each.currency == budget.currency]
        return errand.price.at_most if max(amounts, default=0) > budget.amount else None

    @property
    def has_booking(self) -> bool:
        return any(each.counts and each.purpose is Purpose.BOOK for each in self.follow_ups)

    def booking(self, call: Call) -> RunView | None:
        return self._made(call, Purpose.BOOK)

    def cancellation(self, call: Call) -> RunView | None:
        return self._made(call, Purpose.CANCEL)

    def can_book(self, call: Call) -> bool:
        return self.muster.follow_ups.can_book(self.view.run, call) and not self.booking(call)

    def can_cancel(self, call: Call) -> bool:
        agreed_for = call.judgement.agreed_for if call.judgement else None
        if agreed_for and agreed_for < self.view.now:
            return False
        return self.muster.follow_ups.can_cancel(call) and not self.cancellation(call)

    def can_call_back(self, call: Call) -> bool:
        possible = self.muster.follow_ups.can_call_back(self.view.run, call)
        return possible and not self._made(call, self.view.purpose)

    def _made(self, call: Call, purpose: Purpose) -> RunView | None:
        """A follow-up to this business that still counts, and so is not offered again."""
        for each in self.follow_ups:
            same = each.run.plan.candidates[0].business.id == call.candidate.business.id
            if same and each.counts and each.purpose is purpose:
                return each
        return None
