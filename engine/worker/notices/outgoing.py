"""Writing notices with the run's own transaction, and sending them apart from any call."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta

from muster.engine.ledger import (
    LONGEST_WAIT,
    READER_LANGUAGE,
    Ledger,
    Notice,
    NoticeKind,
    Outgoing,
    Transaction,
)
from muster.engine.runs import RunStatus, Status
from muster.engine.scripts import Purpose
from muster.engine.settings import Settings
from muster.engine.worker.notices.channels import note_faults
from muster.engine.worker.notices.sending import deliver
from muster.locales import LANGUAGES

SUMMARY_EVERY = timedelta(days=1)
LEASE = timedelta(minutes=5)
"""Longer than several channels take to time out."""
FIRST_RETRY = timedelta(seconds=30)
STALE_AFTER = timedelta(days=1)


def announce(tx: Transaction, run_id: str, settings: Settings, now: datetime) -> None:
    """Tell of a run that has just halted or ended."""
    if settings.notify:
        tx.outbox.add(run_id, _news(tx, run_id), now)


def summarise(tx: Transaction, status: RunStatus, settings: Settings, now: datetime) -> None:
    """Tell how a long run is getting on: at most once a day, and only if there is news."""
    if not (settings.notify and status.plan.waits_for_hours) or status.plan.by_hand:
        return
    since = tx.runs.summarised_at(status.id) or status.created_at
    if now - since < SUMMARY_EVERY:
        return
    run = tx.runs.get(status.id)
    if any(call.ended_at and call.ended_at > since for call in run.calls):
        tx.outbox.add(run.id, replace(_news(tx, run.id), kind=NoticeKind.SUMMARY), now)
        tx.runs.note_summary(run.id, now)


def send_next(ledger: Ledger, settings: Settings, clock: Callable[[], datetime]) -> bool:
    """Send one notice to each channel that does not have it yet. False if none is due."""
    if not settings.notify:
        return False
    with ledger.reading() as tx:
        if not tx.outbox.any_due(clock()):
            return False
    with ledger.writing() as tx:
        if (outgoing := tx.outbox.lease(now := clock(), now + LEASE)) is None:
            return False
        asks = outgoing.notice.kind is NoticeKind.NEEDS_YOU
        if asks and _news(tx, outgoing.run_id).kind is not NoticeKind.NEEDS_YOU:
            # The person has seen to it in the meantime.
            tx.outbox.drop(outgoing.id)
            return True
    pending = [url for url in settings.notify if _receipt(outgoing, url) not in outgoing.delivered]
    faults = {url: deliver(outgoing.notice, url, settings) for url in pending}
    with ledger.writing() as tx:
        note_faults(tx, faults, clock())
        if any(faults.values()):
            reached = {_receipt(outgoing, url) for url in pending if not faults[url]}
            retry_at = _retry_at(outgoing, clock())
            tx.outbox.mark_failed(outgoing.id, outgoing.delivered | reached, retry_at)
        else:
            tx.outbox.mark_sent(outgoing.id, clock())
    return True


def _receipt(outgoing: Outgoing, url: str) -> str:
    """A channel's address holds its password."""
    return hashlib.sha256(f"{outgoing.run_id} {url}".encode()).hexdigest()[:12]


def _retry_at(outgoing: Outgoing, now: datetime) -> datetime | None:
    if now - outgoing.created_at > STALE_AFTER:
        return None
    return now + min(FIRST_RETRY * (1 << min(outgoing.tries, 10)), LONGEST_WAIT)


def _news(tx: Transaction, run_id: str) -> Notice:
    """Of the whole story, since a follow-up that finds nothing takes no earlier result away."""
    story = tx.history.story(run_id)
    run = next(each for each in story.runs if each.id == run_id)
    wanted = run.halt.cause if run.halt else story.left_undone(run)
    cancelled = run.plan.assignment.purpose is Purpose.CANCEL and run.winner
    rung = [each for each in story.outcomes if each.status is not Status.SKIPPED]
    chosen = tx.notes.get(READER_LANGUAGE, run_id)
    return Notice(
        NoticeKind.NEEDS_YOU if wanted else NoticeKind.DONE,
        story.id,
        run.live,
        cause=wanted or ("cancelled" if cancelled else run.state),
        found=story.winner is not None,
        called=len(rung),
        reached=sum(each.last_talk is not None for each in rung),
        left=len(run.upcoming or run.positions_left),
        language=next((each for each in LANGUAGES if each == chosen), run.plan.brief.language),
    )
