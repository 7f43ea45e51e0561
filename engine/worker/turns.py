"""Whose turn it is: recording the next call, or finding what is in its way."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from muster.discovery import Exclusion, exclusion_message
from muster.engine.ledger import QUIET_PERIOD, Agreement, InFlight, Transaction
from muster.engine.providers import Steerable, closed_gates, unserved_call, unserved_number
from muster.engine.runs import Call, Earlier, Halt, Mode, RunStatus, Upcoming
from muster.engine.scripts import Purpose
from muster.engine.settings import Settings
from muster.engine.verdicts import Judgement, Verdict
from muster.engine.worker.gates import dial_search, exclusion_now, phone_hours_of, provider_of
from muster.engine.worker.lost_calls import lost_calls
from muster.engine.worker.moves import Move, Wait, rehearsed_enough, wait_for_calls
from muster.engine.worker.timetable import Timetable
from muster.locales import Message, message

PATIENCE = timedelta(hours=1)
"""A run that could not dial for this long asks before it goes on."""
LOOK_AGAIN_AFTER = timedelta(minutes=15)
"""How soon a run that pauses at the ceiling notices that it was raised."""
SCHEDULED_AT_ONCE = 300
"""Reading hours takes a few milliseconds for each business, while all other writers wait."""


def agreement_elsewhere(
    tx: Transaction, run: RunStatus, but: Iterable[Call] = ()
) -> Agreement | None:
    """The person's own open turn counts as an agreement too, but not against itself."""
    if not orders_once(run):
        return None
    watermark = tx.runs.agreement_watermark(run.id)
    own = [each.id for each in (run.your_call, *but) if each]
    return tx.limits.agreement(run.scope, run.plan.identity.subject, *watermark, but_calls=own)


def why_barred(tx: Transaction, run: RunStatus, call: Call, now: datetime) -> Message | None:
    """What has arisen since a call was recorded, and now forbids it."""
    if agreement := agreement_elsewhere(tx, run):
        return message("run.agreed_meanwhile", at=run.local(agreement.at))
    exclusion = exclusion_now(tx, run.plan, call.candidate, now)
    return exclusion_message(exclusion) if exclusion else None


def orders_once(run: RunStatus) -> bool:
    """Several places on waiting lists may stand together."""
    assignment = run.plan.assignment
    joins_a_list = run.is_survey or (assignment.purpose is Purpose.BOOK and assignment.several)
    return assignment.can_commit and not joins_a_list


@dataclass(frozen=True)
class Turns:
    tx: Transaction
    run: RunStatus
    settings: Settings
    now: datetime

    def take(self) -> Move | None:
        """Record the next call, or say what the run does instead. None has the run read anew."""
        tx, run, plan = self.tx, self.run, self.run.plan
        if plan.waits_for_hours and self._schedule_new():
            return Wait(until=self._soon) if tx.queue.unscheduled(run.id, plan, 1) else None
        while turn := tx.queue.next_due(run.id, plan, self.now):
            if obstacle := self._obstacle(turn):
                return obstacle
            if (plan.waits_for_hours and not self._schedule(turn)) or self._barred(turn):
                continue
            # An earlier answer may be all that the run needs.
            return None if self._answered(turn) else self._held_up() or self._record(turn)
        return self._wait_for_next()

    @property
    def _soon(self) -> datetime:
        return self.now + timedelta(seconds=self.settings.poll_seconds)

    def _obstacle(self, turn: Upcoming) -> Move | None:
        tx, run = self.tx, self.run
        provider = provider_of(run.plan, self.settings)
        if closed_gates(provider, self.settings):
            return Wait(message("run.waiting_for_gates"), self._soon)
        can_ask = provider.abilities.steerable is Steerable.FULLY
        if not can_ask and tx.steering.needs_approval(run.id):
            return Halt("cannot_ask", message("halt.cannot_ask", provider=provider.label))
        rehearsing = not run.live and turn.attempt == 1
        if rehearsing and (enough := rehearsed_enough(run, tx.calls.businesses_called(run.id))):
            return enough
        if self._blocked(turn, tx.limits.in_flight(run.scope)):
            return self._blocked_for_good(turn) or Wait(wait_for_calls(run).note, self._soon)
        return None

    def _blocked_for_good(self, turn: Upcoming) -> Halt | None:
        tx, run, ids = self.tx, self.run, []
        for call, halt in lost_calls(tx, run.scope, self.now) if not run.under_way else ():
            ids.append(call.id)
            if self._blocked(turn, tx.limits.in_flight(run.scope, ids)):
                return halt
        return None

    def _blocked(self, turn: Upcoming, lines: InFlight) -> bool:
        plan = self.run.plan
        # While another call may be ordering this very thing, ours could be the second order.
        rival = orders_once(self.run) and plan.identity.subject in lines.committing
        most = provider_of(plan, self.settings).abilities.lines(self.settings.lines)
        full = not plan.by_hand and len(lines.numbers) >= most
        return rival or full or lines.has(turn.candidate.phone)

    def _barred(self, turn: Upcoming) -> bool:
        """Skip the business if it must not be rung."""
        plan, settings, candidate = self.run.plan, self.settings, turn.candidate
        provider = provider_of(plan, settings)
        if exclusion := exclusion_now(self.tx, plan, candidate, self.now):
            self._exclude(turn, exclusion)
            return True
        if why := unserved_number(provider, candidate.phone or "", settings.extra_countries):
            self._skip(turn, "unserved", why)
        return why is not None

    def _answered(self, turn: Upcoming) -> bool:
        """Skip the business if it need not be rung."""
        if earlier := self._asked_recently(turn):
            why = message("run.asked_recently", at=self.run.local(earlier[1].at))
            judgement = Judgement(Verdict.SKIPPED, "asked_recently", why)
            self.tx.calls.skip(self.run, turn, judgement, self.now, earlier)
        return earlier is not None

    def _asked_recently(self, turn: Upcoming) -> tuple[int | None, Earlier] | None:
        run, plan, candidate = self.run, self.run.plan, turn.candidate
        earlier = self.tx.limits.asked(run.scope, plan.assignment, candidate, self.now)
        if earlier is None or earlier[1].run_id == run.id:
            return None  # Further attempts of its own were allowed with the confirmation.
        # The person can only have overruled a call that they knew of when the plan was made.
        # One that lies far ahead was made before the clock was put right.
        is_news = plan.created_at < earlier[1].at < self.now + QUIET_PERIOD
        return None if candidate.business.id in plan.again and not is_news else earlier

    def _held_up(self) -> Move | None:
        tx, run, ceiling = self.tx, self.run, self.settings.max_calls_per_day
        if agreement := agreement_elsewhere(tx, run):
            tx.runs.show_agreement(run.id, agreement.ring_id)
            return Halt(
                "already_agreed", message("halt.already_agreed", at=run.local(agreement.at))
            )
        if run.plan.mode is not Mode.AGENT or tx.limits.last_day(self.now) < ceiling:
            return None
        if run.under_way:
            # Halting would withdraw the calls for which there was still room.
            return wait_for_calls(run)
        room_at = tx.limits.room_at(ceiling, self.now)
        if run.plan.waits_for_hours and room_at:
            note = message("run.pause.ceiling", count=ceiling, at=run.local(room_at))
            return Wait(note, min(room_at, self.now + LOOK_AGAIN_AFTER))
        return Halt("ceiling", message("halt.ceiling", count=ceiling))

    def _record(self, turn: Upcoming) -> Move | None:
        tx, run, now = self.tx, self.run, self.now
        provider = provider_of(run.plan, self.settings)
        if provider.abilities.person_dials:
            tx.calls.offer(run, turn, provider.name, now)
            tx.restores.count_call(run)
        else:
            spec = run.plan.spec(turn.candidate, now)
            if why := unserved_call(provider, spec):
                return wait_for_calls(run) if run.under_way else Halt("unserved", why)
            request = provider.request(spec, turn.candidate.phone or "")
            tx.calls.record(run, turn, provider.name, request, now)
        deadline = run.deadline if run.plan.not_before else now + PATIENCE
        tx.runs.note_call(run, deadline)
        return None

    def _schedule_new(self) -> bool:
        new = self.tx.queue.unscheduled(self.run.id, self.run.plan, SCHEDULED_AT_ONCE)
        for turn in new:
            self._schedule(turn)
        return bool(new)

    def _schedule(self, turn: Upcoming) -> bool:
        """Give a call its time, or drop it if none is left. True if that time is now.

        It is asked again when the time comes, since the computer may have slept through it.
        """
        tx, run, plan, candidate = self.tx, self.run, self.run.plan, turn.candidate
        search, hours = dial_search(plan.assignment), phone_hours_of(tx, candidate)
        timetable = Timetable(candidate, plan.brief.place, search, hours, run.deadline)
        earlier = tx.calls.to_business(run, turn.position) if turn.attempt > 1 else ()
        asked_for = (
            earlier[-1].judgement.call_back_at if earlier and earlier[-1].judgement else None
        )
        if asked_for:
            at = timetable.next_attempt(max(asked_for, self.now), ())
        else:
            at = timetable.next_attempt(self._earliest(turn), [each.started_at for each in earlier])
        if at:
            urgent = bool(asked_for) or timetable.closes_soon(at)
            tx.queue.schedule(run.id, turn.position, at, urgent=urgent)
            return at <= self.now
        if earlier:
            tx.queue.remove(run.id, turn.position)
        else:
            self._exclude(turn, exclusion_now(tx, plan, candidate, self.now) or Exclusion.CLOSED)
        return False

    def _earliest(self, turn: Upcoming) -> datetime:
        """Another run's call that reached nobody is no answer, so wait until it does not count."""
        _, earlier = self._asked_recently(turn) or (None, None)
        missed = earlier and earlier.judgement and earlier.judgement.verdict is Verdict.NOT_REACHED
        if earlier and missed and earlier.at + QUIET_PERIOD < self.run.deadline:
            return earlier.at + QUIET_PERIOD
        return self.now

    def _wait_for_next(self) -> Wait | None:
        tx, run = self.tx, self.run
        if not (first := tx.queue.upcoming(run.id, run.plan, 1)):
            return None
        # Its time may stem from a clock that has been set back since.
        if self._schedule(turn := first[0]) or tx.queue.upcoming(run.id, run.plan, 1) != first:
            return None
        at = run.local(turn.at or self.now)
        note = message("run.next_up", name=turn.candidate.business.name, at=at)
        return Wait(None if run.under_way else note, at)

    def _exclude(self, turn: Upcoming, exclusion: Exclusion) -> None:
        self._skip(turn, str(exclusion), exclusion_message(exclusion))

    def _skip(self, turn: Upcoming, reason: str, why: Message) -> None:
        if turn.attempt > 1:
            # The earlier attempt stays what is known of this business.
            self.tx.queue.remove(self.run.id, turn.position)
        else:
            judgement = Judgement(Verdict.SKIPPED, reason, message("run.skipped", why=why))
            self.tx.calls.skip(self.run, turn, judgement, self.now)
