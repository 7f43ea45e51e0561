"""Looking back: past stories, the record of a business, and deleting a story."""

import time
from collections.abc import Iterator
from itertools import islice

from muster.discovery import numbers_of
from muster.engine.briefs import Brief
from muster.engine.by_hand import TYPED
from muster.engine.ledger import Filter, Ledger, Transaction
from muster.engine.planning import (
    DRAFTS,
    REMOVED_BRIEFS,
    SAVED_BRIEFS,
    forget_typed_forms,
    forget_unconfirmed,
)
from muster.engine.runs import OPEN, Attempt, Mode, Outcome, Run, Story, identity
from muster.engine.scripts import Assignment, Purpose
from muster.engine.search import forget_list
from muster.locales import BadInput, message

_BATCH = 100
_INDEXED_AT_ONCE = 200
"""Few enough that a worker does not wait long for its turn to write."""
_PATIENCE_SECONDS = 3


class Archive:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def run(self, run_id: str) -> Run:
        with self._ledger.reading() as tx:
            return tx.runs.get(run_id)

    def story(self, run_id: str) -> Story:
        """The whole story that this run begins or follows up."""
        with self._ledger.reading() as tx:
            return tx.history.story(run_id)

    def stories(
        self, wanted: Filter | None = None, *, before: str | None = None, batch: int = _BATCH
    ) -> Iterator[Story]:
        """Newest first, from the one after `before`. They are read `batch` at a time."""
        wanted = self._prepared(wanted)
        while True:
            with self._ledger.reading() as tx:
                read = [tx.history.story(id) for id in tx.history.story_ids(wanted, before, batch)]
            yield from filter(wanted.passes, read)
            if len(read) < batch:
                return
            before = read[-1].id

    def page(
        self, wanted: Filter | None = None, *, before: str | None = None, size: int = 20
    ) -> list[Run]:
        """Runs, newest first. The next page is the one `before` the last run of this page."""
        wanted = self._prepared(wanted)
        with self._ledger.reading() as tx:
            return [tx.runs.get(id) for id in tx.history.ids(wanted, before, size)]

    def every(self, wanted: Filter | None = None, *, batch: int = _BATCH) -> Iterator[Run]:
        before = None
        while runs := self.page(wanted, before=before, size=batch):
            yield from runs
            before = runs[-1].id

    def open_runs(self) -> list[Run]:
        """Those that are under way, scheduled, or waiting for the person."""
        return list(self.every(Filter(states=OPEN)))

    def last_real_mode(self) -> Mode:
        """How a business was last really rung. A rehearsal until one has been."""
        for run in self.every(Filter(live=True), batch=5):
            rang = any(Attempt(run, call).was_made for call in run.calls)
            if rang and run.plan.assignment.purpose is not Purpose.TRIAL:
                return run.plan.mode
        return Mode.REHEARSAL

    def record_of(self, business_id: str, size: int = 50) -> list[tuple[Story, Outcome]]:
        """How each story went with one business, newest first."""
        stories = self.stories(Filter(business_id=business_id), batch=size) if business_id else ()
        # The person's own phone is no business.
        real = (each for each in stories if each.assignment.purpose is not Purpose.TRIAL)
        found = ((each, outcome) for each in real if (outcome := each.outcome(business_id)))
        return list(islice(found, size)) or self._awaiting(business_id)

    def _awaiting(self, business_id: str) -> list[tuple[Story, Outcome]]:
        """Its phone hours matter most before its first call, so it has a record by then."""
        stories = self.stories(Filter(states=OPEN))
        waiting = (each for each in stories if each.assignment.purpose is not Purpose.TRIAL)
        return [(story, o) for story in waiting for o in story.not_called if o.id == business_id]

    def is_banned(self, story: Story, outcome: Outcome) -> bool:
        """Whether any of the business's numbers is on the do-not-call list."""
        listed = numbers_of(outcome.candidate.business.tags, story.assignment.brief.place.country)
        phones = {outcome.candidate.phone, *(number.e164 for number in listed)}
        with self._ledger.reading() as tx:
            return any(tx.do_not_call.has(phone) for phone in phones if phone)

    def enquiries(self, errand_id: str, *, live: bool = True) -> list[Attempt]:
        """Every call that was made for this kind of errand, follow-ups too, oldest first."""
        stories = self.stories(Filter(errand=errand_id, live=live))
        attempts = (each for story in stories for one in story.outcomes for each in one.attempts)
        made = (each for each in attempts if each.was_made and each.purpose is not Purpose.TRIAL)
        return sorted(made, key=lambda each: each.call.started_at)

    def delete(self, run_id: str) -> bool:
        """Delete a whole story, and its list if nothing else uses that. No further call is made.

        The hashes that prevent a redial stay until they expire. False if another reader kept
        copies from being wiped out of the database's log.
        """
        with self._ledger.writing() as tx:
            story = tx.history.story(run_id)
            if any(run.under_way or run.your_call for run in story.runs):
                raise BadInput(message("run.stop_before_deleting"))
            tx.search_index.forget(story.id)
            for run in reversed(story.runs):
                tx.notes.put(TYPED, run.id, None)
                tx.steering.forget(run)
                tx.runs.delete(run.id)
            _forget_request(tx, story.assignment)
            if (source := story.assignment.brief.source) and not _is_in_use(tx, source):
                forget_list(tx, source)
        return self._ledger.shred()

    def prepare_search(self) -> int:
        """Work on the index for a moment, and say how many runs it still lacks.

        After an upgrade it lacks them all. Each batch is committed, so an interruption loses none.
        """
        until = time.monotonic() + _PATIENCE_SECONDS
        while self._runs_behind():
            with self._ledger.writing() as tx:
                tx.search_index.catch_up(_INDEXED_AT_ONCE)
            if time.monotonic() >= until:
                return self._runs_behind()
        return 0

    def _prepared(self, wanted: Filter | None) -> Filter:
        while wanted and wanted.text and self.prepare_search():
            pass
        return wanted or Filter()

    def _runs_behind(self) -> int:
        with self._ledger.reading() as tx:
            return tx.search_index.runs_behind()


def _forget_request(tx: Transaction, assignment: Assignment) -> None:
    """Drafts and unconfirmed plans hold the request too, on the same or other terms."""
    subject = identity(assignment).subject

    def holds_it(brief: Brief) -> bool:
        other = Assignment(assignment.errand, brief, Purpose.ASK, assignment.today)
        return brief.errand == assignment.brief.errand and identity(other).subject == subject

    forget_typed_forms(tx, assignment.brief.errand)
    forget_unconfirmed(tx, holds_it)
    for key, removed in tx.notes.all(REMOVED_BRIEFS).items():
        if holds_it(removed.brief):
            tx.notes.put(REMOVED_BRIEFS, key, None)


def _is_in_use(tx: Transaction, source: str) -> bool:
    briefs = [each.brief for each in tx.notes.all(DRAFTS).values()]
    for kind in (SAVED_BRIEFS, REMOVED_BRIEFS):
        briefs += [each.brief for each in tx.notes.all(kind).values()]
    return any(each.source == source for each in briefs) or tx.plans.any_from(source)
