"""Starting, stopping and answering a run. None of these reaches the network."""

from collections.abc import Callable, Collection
from datetime import datetime

from muster.engine.ledger import READER_LANGUAGE, Ledger, Transaction
from muster.engine.planning.follow_ups import openings_at
from muster.engine.planning.live_calls import asks_first, can_ask_for_approval
from muster.engine.planning.offers import Offers, Openings
from muster.engine.planning.what_stands import open_agreements
from muster.engine.providers import closed_agent_gates
from muster.engine.runs import (
    Attempt,
    Choice,
    GateClosed,
    Mode,
    Outcome,
    Plan,
    Resolution,
    Run,
    RunState,
    Status,
    Story,
)
from muster.engine.settings import CurrentSettings
from muster.engine.verdicts import Verdict, confirm_answers
from muster.engine.worker import PATIENCE, advance, give_up
from muster.locales import BadInput, Language, message


class Control:
    def __init__(
        self, ledger: Ledger, settings: CurrentSettings, clock: Callable[[], datetime]
    ) -> None:
        self._ledger = ledger
        self._settings = settings
        self._clock = clock

    def start(
        self,
        token: str,
        despite: Collection[str] | None = None,
        *,
        needs_approval: bool | None = None,
        language: Language | None = None,
    ) -> Run:
        """With `despite`, it agrees to nothing while any but those runs have an open agreement.

        With `needs_approval`, it agrees to nothing without the person's tap during the call.
        False waives the tap. A provider that asks first has to be told the one or the other.
        `language` is the person's own, for notices.
        """
        with self._ledger.writing() as tx:
            if started := tx.runs.started_by(token):
                return tx.runs.get(started)
            plan, now = tx.plans.get(token), self._clock()
            self._check_gates(tx, plan, now)
            needs_approval = self._checked_approval(plan, needs_approval)
            needed = _still_needed(tx, plan, now)
            if needed and despite is not None and plan.assignment.can_commit:
                _check_seen(tx, plan, despite, now)
            if needed and plan.origin and (origin := tx.runs.get(plan.origin)).halted_at_question:
                # Carried on later, it could order what this call has ordered.
                self._stop(tx, origin, now)
            run_id = tx.runs.add(plan, now, deadline=plan.expires_at or now + PATIENCE)
            tx.steering.set_needs_approval(run_id, needs_approval)
            tx.notes.put(READER_LANGUAGE, run_id, language)
            if plan.origin:
                tx.restores.hold_like(run_id, tx.history.story(plan.origin))
            if not needed:
                tx.runs.end(run_id, RunState.STOPPED, message("outcome.not_needed"), now)
            return self._advanced(tx, run_id, now)

    def stop(self, run_id: str) -> Run:
        with self._ledger.writing() as tx:
            return self._stop(tx, tx.runs.get(run_id), self._clock())

    def decide(self, run_id: str, choice: Choice, halt_id: str | None) -> Run:
        with self._ledger.writing() as tx:
            run, now = tx.runs.get(run_id), self._clock()
            if choice is Choice.GIVE_UP and (lost := run.lost_calls(now)):
                for call in lost:
                    give_up(tx, run, call, now)
                return self._advanced(tx, run_id, now)
            if halt_id is not None and (run.halt is None or run.halt.id != halt_id):
                return run
            if run.halt is None or choice not in run.choices:
                raise BadInput(message("run.no_such_choice"))
            if run.in_doubt:
                self._answer_doubt(tx, run, choice, now)
            elif run.plan.assignment.too_late(now):
                raise BadInput(message("outcome.too_late"))
            elif run.halt.cause == "restored":
                tx.restores.release(run_id)
            # A scheduled call may halt long before its time.
            tx.runs.reopen(run_id, deadline=max(now + PATIENCE, run.plan.expires_at or now))
            return self._advanced(tx, run_id, now)

    def settle(self, run_id: str, business_id: str, *, stands: bool) -> None:
        """Note what the person has found out or arranged for themselves, after the run's end."""
        with self._ledger.writing() as tx:
            story, now = tx.history.story(run_id), self._clock()
            outcome, agreement = _decided(story, business_id)
            if not outcome.stands or (stands and outcome.status is not Status.MAY_STAND):
                return
            if story.doubt_in(agreement.run) is outcome:
                raise BadInput(message("run.no_such_choice"))
            self._withdraw_cancellation(tx, outcome, now)
            resolution = Resolution.KEPT if stands else Resolution.CHECKED
            tx.calls.resolve(agreement.run.id, agreement.call.position, resolution)

    def confirm_answers(
        self, run_id: str, business_id: str, names: Collection[str] | None = None
    ) -> None:
        """The person vouches for these answers that the agent reported, or for all of them."""
        with self._ledger.writing() as tx:
            story, now = tx.history.story(run_id), self._clock()
            attempt = _decided(story, business_id)[0].attempts[-1]
            run, call = attempt.run, attempt.call
            reported = Offers(story, Openings(now)).confirmable(attempt)
            open_ = [name for name in reported if names is None or name in names]
            if not open_ and names is None:
                raise BadInput(message("errands.nothing_to_confirm", name=call.name))
            if not open_ or call.judgement is None:
                return  # A second tap on the same answer.
            spec = run.plan.spec(call.candidate, at=call.started_at)
            judgement = confirm_answers(spec, call.judgement, call.transcript, open_, now)
            tx.calls.rejudge(run.id, call.position, judgement)
            if call == run.in_doubt and judgement.verdict is Verdict.FIT:
                tx.runs.reopen(run.id, deadline=max(run.deadline, now + PATIENCE))
            self._advanced(tx, run.id, now)

    def hang_up(self, run_id: str, business_id: str) -> None:
        """End a call in progress, if its provider can. What it has agreed so far stands."""
        with self._ledger.writing() as tx:
            call = tx.runs.get(run_id).call_to(business_id)
            if call and call.can_hang_up:
                tx.calls.request_hang_up(run_id, call.position, self._clock())

    def _check_gates(self, tx: Transaction, plan: Plan, now: datetime) -> None:
        if plan.has_expired(now) or (plan.origin and tx.runs.find(plan.origin) is None):
            raise GateClosed(message("gate.token_unknown"))
        if plan.assignment.too_late(max(now, plan.not_before or now)):
            raise GateClosed(message("outcome.too_late"))
        if plan.mode is Mode.AGENT and (closed := closed_agent_gates(self._settings())):
            raise GateClosed.in_fields(closed)

    def _checked_approval(self, plan: Plan, wanted: bool | None) -> bool | None:
        """A waiver counts only for the provider that the person had in mind."""
        settings = self._settings()
        if wanted and not can_ask_for_approval(plan, settings):
            raise GateClosed(message("live.cannot_ask"))
        if not asks_first(plan, settings):
            return wanted or None
        if wanted is None:
            raise GateClosed(message("line.needs_your_tap", path=f"/plans/{plan.token}"))
        return wanted

    def _stop(self, tx: Transaction, run: Run, now: datetime) -> Run:
        if run.state in (RunState.DONE, RunState.STOPPED):
            return run
        if doubtful := run.in_doubt:
            tx.calls.resolve(run.id, doubtful.position, Resolution.LEFT)
        tx.runs.request_stop(run.id)
        tx.calls.poll_now(run.id, now)
        return self._advanced(tx, run.id, now)

    def _answer_doubt(self, tx: Transaction, run: Run, choice: Choice, now: datetime) -> None:
        if (call := run.in_doubt) is None:
            return
        outcome, _ = _decided(tx.history.story(run.id), call.candidate.business.id)
        self._withdraw_cancellation(tx, outcome, now)
        if choice is Choice.LOOK_AGAIN:
            tx.calls.reopen(run.id, call.position, now)
        elif outcome.status is Status.CANCELLED:
            tx.calls.resolve(run.id, call.position, Resolution.CANCELLED)
        else:
            resolution = Resolution.KEPT if choice is Choice.KEEP else Resolution.CHECKED
            tx.calls.resolve(run.id, call.position, resolution)

    def _withdraw_cancellation(self, tx: Transaction, outcome: Outcome, now: datetime) -> None:
        """The person has decided otherwise. Once that call is being made, it is too late to."""
        if (run := outcome.pending_cancellation) is None:
            return
        if run.under_way or run.your_call:
            raise BadInput(message("run.being_cancelled"))
        self._stop(tx, run, now)

    def _advanced(self, tx: Transaction, run_id: str, now: datetime) -> Run:
        advance(tx, run_id, self._settings(), now)
        return tx.runs.get(run_id)


def _check_seen(tx: Transaction, plan: Plan, despite: Collection[str], now: datetime) -> None:
    if any(each.run_id not in despite for each in open_agreements(tx, plan, now)):
        why = message("gate.more_stands" if despite else "gate.something_stands")
        raise GateClosed.in_fields({"despite": why})


def _still_needed(tx: Transaction, plan: Plan, now: datetime) -> bool:
    """A follow-up may have been overtaken while it waited for its confirmation, in another tab."""
    if plan.origin is None:
        return True
    return Offers(tx.history.story(plan.origin), openings_at(tx, now)).includes(plan)


def _decided(story: Story, business_id: str) -> tuple[Outcome, Attempt]:
    outcome = story.outcome(business_id)
    if outcome is None or outcome.deciding is None:
        raise BadInput(message("run.no_such_choice"))
    return outcome, outcome.deciding
