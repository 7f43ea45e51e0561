"""Candidates and plans, for reading in a terminal."""

from collections.abc import Sequence
from datetime import datetime

from muster.cli.session import Session
from muster.discovery import (
    Candidate,
    credits_for,
    describe_exclusion,
    describe_hours,
    describe_origin,
    describe_relevance,
    warnings,
)
from muster.engine.planning import Review
from muster.engine.runs import Mode, Plan
from muster.engine.search import SearchResult
from muster.locales import Message, message


def show_mode(session: Session, mode: Mode) -> None:
    style = "bold red" if mode is Mode.AGENT else "bold yellow"
    session.out.say(message(f"cli.mode.{mode}"), style=style)


def show_credits(session: Session, candidates: Sequence[Candidate]) -> None:
    if credits := credits_for([each.business for each in candidates]):
        session.out.heading(message("cli.credits", sources=list(map(str, credits))), style="dim")


def show_candidates(
    session: Session,
    candidates: Sequence[Candidate],
    at: datetime,
    found: SearchResult | None = None,
) -> None:
    out = session.out
    wanted = [each for each in candidates if not each.excluded]
    excluded = [each for each in candidates if each.excluded]
    if found and found.stale_since:
        out.say(message("cli.stale", age=at - found.stale_since), style="yellow")
    if not wanted:
        out.heading(message("cli.all_excluded") if excluded else message("cli.nothing_found"))
    else:
        out.heading(message("cli.calling_order", count=len(wanted)))
    unlikely = next((each for each in wanted if not each.relevance.plausible), None)
    for number, candidate in enumerate(wanted, 1):
        if candidate is unlikely:
            out.say(message("find.unlikely"), style="yellow")
        why = "".join(f" · {session.t(each)}" for each in describe_relevance(candidate))
        facts = _facts(session, candidate, at)
        out.say(f"{number:>3}. ", (candidate.business.name, "bold"), why, (facts, "dim"))
        for remark in (*warnings(candidate), *_history(candidate, at, found)):
            out.say(remark, style="yellow", indent=5)
    if excluded:
        out.heading(message("cli.excluded", count=len(excluded)))
    for candidate in excluded:
        out.say("   - ", candidate.business.name, (_facts(session, candidate, at), "dim"))
        out.say(describe_exclusion(candidate), style="dim", indent=5)
    if found and found.might_answer:
        out.say(message("cli.might_answer"), style="yellow")


def show_plan(session: Session, plan: Plan, found: SearchResult, command: str = "") -> None:
    """`command` is what starts it, where the token alone is not the way."""
    out = session.out
    review = session.muster.reviews.of(plan) if plan.candidates else None
    if session.as_json:
        session.print_json(session.documents.plan(plan, found, review))
        return
    show_mode(session, plan.mode)
    out.say(plan.assignment.errand.title, ": ", plan.assignment.title, style="bold")
    show_candidates(session, found.candidates, plan.created_at, found)
    if review is None:
        return
    _show_authority(session, review)
    out.say()
    if plan.not_before:
        out.say(message("run.scheduled", at=plan.not_before))
    if persistence := plan.persistence():
        out.say(persistence)
    if plan.live and review.estimate:
        out.say(review.estimate.in_words())
    if review.where_audio_goes:
        out.say(review.where_audio_goes)
    if review.asks_first:
        how = message("cli.how_to_waive", path=f"/plans/{plan.token}")
        out.say(message("line.asks_first"), " ", how, style="yellow")
    danger = review.authority.warning or review.authority.emergency
    for caution in filter(None, (danger, *review.cautions)):
        out.say(caution, style="yellow")
    out.say(message("cli.token", token=plan.token), style="bold")
    live = " --live" if plan.mode is Mode.AGENT else ""
    out.command(command or f"muster confirm {plan.token}{live}", indent=2)


def _show_authority(session: Session, review: Review) -> None:
    out, plan, authority = session.out, review.plan, review.authority

    def section(heading: Message, lines: list[str], bullet: str = "- ") -> None:
        out.heading(heading)
        for line in session.documents.masked(plan, "\n".join(lines)).splitlines():
            out.say(bullet, line, indent=2)

    may_agree = list(map(session.t, authority.may_agree))
    if plan.by_hand:
        section(message("cli.your_limits"), may_agree)
        return
    section(message("cli.may_agree"), may_agree)
    section(message("cli.discloses"), list(map(session.t, authority.discloses)))
    section(message("cli.instructions"), [review.instructions], bullet="")


def _facts(session: Session, candidate: Candidate, at: datetime) -> str:
    distance = candidate.distance_m
    facts = (
        distance is not None and session.t.value(distance, "distance"),
        session.t(describe_hours(candidate, at)),
        session.documents.phone(candidate.phone),
        (origin := candidate.phone_origin)
        and origin != candidate.business.origin
        and session.t(describe_origin(origin)),
        candidate.business.id,
    )
    return "".join(f" · {fact}" for fact in facts if fact)


def _history(candidate: Candidate, at: datetime, found: SearchResult | None) -> list[Message]:
    if found is None:
        return []
    note = found.notes.get(candidate.business.id)
    remarks = [note] if note else []
    if earlier := found.earlier.get(candidate.business.id):
        remarks.append(earlier.describe(at))
    return remarks
