"""Who makes a plan's calls, and when a business may be rung."""

from dataclasses import replace
from datetime import datetime

from muster.discovery import Candidate, Exclusion, Search, check_dial
from muster.engine.ledger import PHONE_HOURS, Transaction
from muster.engine.providers import ProviderInfo, provider_for
from muster.engine.runs import Plan
from muster.engine.scripts import Assignment, Purpose
from muster.engine.settings import Settings


def provider_of(plan: Plan, settings: Settings) -> ProviderInfo:
    """Who makes the plan's next call. A call once sent stays with the provider that has it."""
    return provider_for(settings.provider, live=plan.live, by_hand=plan.by_hand)


def dial_search(assignment: Assignment) -> Search:
    """The rules for when a business may be rung about this assignment."""
    search = assignment.brief.search(assignment.errand, frozenset())
    # A booking can be cancelled whether or not its time still suits.
    return replace(search, wanted_at=None) if assignment.purpose is Purpose.CANCEL else search


def phone_hours_of(tx: Transaction, candidate: Candidate) -> str | None:
    hours = tx.notes.get(PHONE_HOURS, candidate.phone or "")
    return hours.text if hours else None


def exclusion_now(
    tx: Transaction, plan: Plan, candidate: Candidate, now: datetime
) -> Exclusion | None:
    """The gates that can close between confirming and dialling."""
    if tx.do_not_call.has(candidate.phone):
        return Exclusion.DO_NOT_CALL
    if plan.assignment.purpose is Purpose.TRIAL:
        return None  # The person's own phone has no opening hours.
    if plan.by_hand and plan.brief.short_number:
        return None  # A person may dial a number such as 116117, which no agent does.
    search, hours = dial_search(plan.assignment), phone_hours_of(tx, candidate)
    return check_dial(candidate, plan.brief.place, search, now, hours)
