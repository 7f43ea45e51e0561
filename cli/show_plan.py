"""Candidates and plans, for reading in a terminal."""

from collections.abc import Sequence
from datetime import datetime

from muster.cli.session import Session
from muster.engine.model.places import Candidate, describe_exclusion, describe_hours, warnings
from muster.engine.model.plan import Plan, SearchResult
from muster.engine.scripts.authority import describe
from muster.locales import Message, message


def show_mode(session: Session, live: bool) -> None:
    mode = message("cli.live") if live else message("cli.rehearsal")
    session.out.say(mode, style="bold red" if live else "bold yellow")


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
    for number, candidate in enumerate(wanted, 1):
        facts = _facts(session, candidate, at)
        out.say(f"{number:>3}. ", (candidate.business.name, "bold"), (facts, "dim"))
        for remark in (*warnings(candidate), *_history(candidate, at, found)):
            out.say(remark, style="yellow", indent=5)
    if excluded:
        out.heading(message("cli.excluded", count=len(excluded)))
    for candidate in excluded:
        out.say("   - ", candidate.business.name, (_facts(session, candidate, at), "dim"))
        out.say(describe_exclusion(candidate), style="dim", indent=5)


def show_plan(session: Session, plan: Plan, found: SearchResult, command: str = "") -> None:
    """`command` is what starts it, where the token alone is not the way."""
    if session.as_json:
        session.print_json(session.documents.plan(plan, found))
        return
    out, muster = session.out, session.muster
    show_mode(session, plan.live)
    out.say(plan.assignment.errand.title, ": ", plan.assignment.title, style="bold")
    show_candidates(session, found.candidates, plan.created_at, found)
    if not plan.candidates:
        return
    authority = describe(plan.assignment)
    for heading, lines in (
        (message("cli.may_agree"), authority.may_agree),
        (message("cli.discloses"), authority.discloses),
    ):
        out.heading(heading)
        for line in lines:
            out.say("- ", _masked(session, line), indent=2)
    out.heading(message("cli.instructions"))
    for text in session.documents.instructions(plan).splitlines():
        out.say(text, indent=2)
    out.say()
    if plan.not_before:
        out.say(message("run.scheduled", at=plan.not_before))
    if plan.live:
        out.say(plan.estimate(muster.settings.lines))
    for caution in muster.planner.cautions(plan):
        out.say(caution, style="yellow")
    out.say(message("cli.token", token=plan.token), style="bold")
    out.command(command or f"muster confirm {plan.token}{' --live' if plan.live else ''}", indent=2)


def _masked(session: Session, line: Message) -> str:
    return session.documents.masked(session.t(line))


def _facts(session: Session, candidate: Candidate, at: datetime) -> str:
    distance = candidate.distance_m
    facts = (
        distance is not None and session.t.value(distance, "distance"),
        session.t(describe_hours(candidate, at)),
        session.documents.phone(candidate.phone),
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
