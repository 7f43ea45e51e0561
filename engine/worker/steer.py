"""Carrying the person's decisions into a call in progress, and its questions back to them."""

from dataclasses import replace
from typing import cast

from muster.engine.caller import Act, PersonAct
from muster.engine.ledger import Transaction
from muster.engine.providers import HoldsTheTalk, Steerable, TakesHints
from muster.engine.runs import TIME_TO_REPLY, Attention, Halt, Steering, TalkSoFar
from muster.engine.scripts import Report
from muster.engine.worker.step import CallStep
from muster.locales import message


def steer(step: CallStep, provider_id: str) -> Steering:
    """Pass on what the person has decided since the last step, and store how the call stands."""
    if step.abilities.steerable is Steerable.NO:
        return Steering()
    with step.ledger.reading() as tx:
        stored = tx.steering.get(step.call.id)
        steering, fresh = _take(step, tx, stored)
    if fresh:
        # Taken under the lock, a reply either beats the deadline or is refused. Committed before
        # they are passed on, words may be lost in a crash, and are never spoken twice.
        with step.writing() as tx:
            stored, fresh = _take(step, tx, tx.steering.get(step.call.id))
            tx.steering.put(step.call.id, steering := stored)
    if step.abilities.steerable is Steerable.BY_HINTS:
        steering = _hint(cast(TakesHints, step.provider), provider_id, steering, fresh)
    else:
        steering = _talk_on(step, provider_id, steering)
    if steering != stored:
        with step.writing() as tx:
            pending = tx.steering.get(step.call.id).pending
            tx.steering.put(step.call.id, replace(steering, pending=pending))
    return steering


def with_hints(step: CallStep, report: Report, steering: Steering) -> Report:
    """A hosted agent's report does not say that the person had a word in it."""
    hinted = step.abilities.steerable is Steerable.BY_HINTS and steering.has(Act.SAY)
    return replace(report, typed_words=True) if hinted else report


def halt_for_absence(step: CallStep, steering: Steering) -> Halt | None:
    """Without the person's tap, every further business would be rung for nothing."""
    if steering.person.waived_tap or not steering.has(Act.NO_REPLY):
        return None
    return Halt("no_reply", message("halt.no_reply", name=step.call.name))


def _take(
    step: CallStep, tx: Transaction, steering: Steering
) -> tuple[Steering, tuple[PersonAct, ...]]:
    """`steering` with its pending acts handed to the caller, and those acts."""
    question = steering.question
    if step.call.hanging_up and not steering.has(Act.HANG_UP):
        steering = steering.adding(Act.HANG_UP)
    elif question and steering.is_overdue(step.clock()):
        steering = steering.adding(Act.NO_REPLY, question.id)
    fresh = tuple(replace(each, after_turns=len(steering.talk.turns)) for each in steering.pending)
    if (approves := tx.steering.needs_approval(step.run.id)) is None:
        # The run may have been confirmed while another provider was chosen.
        approves = step.abilities.asks_first and step.run.plan.assignment.can_commit
    person = replace(
        steering.person,
        # Once somebody has been there, a reload must not make the caller give up on them.
        watching=steering.person.watching or approves or bool(tx.steering.attention(step.run)),
        waived_tap=not approves,
        acts=(*steering.person.acts, *fresh),
    )
    return replace(steering, pending=(), person=person), fresh


def _hint(
    provider: TakesHints, provider_id: str, steering: Steering, acts: tuple[PersonAct, ...]
) -> Steering:
    if not (words := " ".join(each.text for each in acts if each.act is Act.SAY)):
        return steering
    return replace(steering, undelivered="" if provider.hint(provider_id, words) else words)


def _talk_on(step: CallStep, provider_id: str, steering: Steering) -> Steering:
    with step.ledger.reading() as tx:
        reads_along = tx.steering.attention(step.run) is Attention.TAKING_PART
    provider = cast(HoldsTheTalk, step.provider)
    talk = provider.talk_on(provider_id, steering.talk, steering.person, reads_along=reads_along)
    if _asked(talk) != _asked(steering.talk):
        steering = replace(steering, reply_by=step.clock() + TIME_TO_REPLY)
    return replace(steering, talk=talk)


def _asked(talk: TalkSoFar) -> str | None:
    return talk.question.id if talk.question else None
