"""Writing notices with the run's own transaction, and sending them apart from any call."""

import hashlib
from collections.abc import Callable
from datetime import datetime, timedelta

from muster.engine.ledger import LONGEST_WAIT, Ledger, Notice, NoticeKind, Outgoing, Transaction
from muster.engine.runs import Run, RunState, RunStatus
from muster.engine.settings import Settings
from muster.engine.verdicts import Verdict
from muster.engine.worker.notices.channels import note_faults
from muster.engine.worker.notices.sending import deliver

SUMMARY_EVERY = timedelta(days=1)
LEASE = timedelta(minutes=5)
"""Longer than several channels take to time out."""
FIRST_RETRY = timedelta(seconds=30)
STALE_AFTER = timedelta(days=1)


def announce(
    tx: Transaction, run_id: str, kind: NoticeKind, settings: Settings, now: datetime
) -> None:
    if settings.notify:
        tx.outbox.add(run_id, _notice(tx.runs.get(run_id), kind), now)


def summarise(tx: Transaction, status: RunStatus, settings: Settings, now: datetime) -> None:
    """Tell how a long run is getting on: at most once a day, and only if there is news."""
    if not (settings.notify and status.plan.waits_for_hours) or status.plan.by_hand:
        return
    since = tx.runs.summarised_at(status.id) or status.created_at
    if now - since < SUMMARY_EVERY:
        return
    run = tx.runs.get(status.id)
    if any(call.ended_at and call.ended_at > since for call in run.calls):
        tx.outbox.add(run.id, _notice(run, NoticeKind.SUMMARY), now)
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
        answered = tx.runs.status(outgoing.run_id).state is not RunState.NEEDS_YOU
        if outgoing.notice.kind is NoticeKind.NEEDS_YOU and answered:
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


def _notice(run: Run, kind: NoticeKind) -> Notice:
    verdicts = [call.verdict for call in run.latest_calls if call.verdict is not Verdict.SKIPPED]
    return Notice(
        kind,
        run.root or run.id,
        run.live,
        cause=run.halt.cause if run.halt else run.state,
        found=run.winner is not None,
        called=len(verdicts),
        reached=sum(verdict not in (None, Verdict.NOT_REACHED) for verdict in verdicts),
        left=len(run.upcoming or run.positions_left),
        language=run.plan.brief.language,
    )
