"""The verdict on a call that ended with the process which held its line.

Only the ledger is left to say how far it got. Its transcript may lack the last seconds, but the
read-back, the commit line and the person's own words are spoken only after it knows of them.
"""

from dataclasses import replace

from muster.engine.caller import Act, report_so_far
from muster.engine.listening import Dialogue, ended_early
from muster.engine.runs import Halt, Steering, TalkSoFar
from muster.engine.scripts import CallSpec, Ending, Purpose, Report
from muster.engine.verdicts import Judgement, Verdict
from muster.engine.worker.step import CallStep
from muster.locales import Message, message


def conclude_dropped(step: CallStep, *, crashed: bool = False) -> None:
    """A line that `crashed` under a living worker might do so with every further business."""
    with step.ledger.reading() as tx:
        steering = tx.steering.get(step.call.id)
    talk, spec = steering.talk, step.run.plan.spec(step.call.candidate, step.call.started_at)
    if talk.report:
        judgement, report = step.judge(talk.report)
    elif talk.turns or step.call.progress.shows_connection:
        so_far = report_so_far(spec, talk.turns, steering.person)
        judgement, report = step.judge(replace(so_far, ending=Ending.FAILED))
        judgement = replace(_by_the_ledger(spec, steering), do_not_call=judgement.do_not_call)
    else:
        report = Report(Ending.FAILED)
        judgement = Judgement(Verdict.NOT_REACHED, "dropped", message("line.dropped_ringing"))
    halt = Halt("speech", message("line.crashed")) if crashed else None
    with step.writing() as tx:
        step.conclude(tx, judgement, report, halt)


def _by_the_ledger(spec: CallSpec, steering: Steering) -> Judgement:
    if spec.purpose is not Purpose.TRIAL and (why := _what_may_stand(spec, steering)):
        explanation = message("verdicts.may_stand", cause=why)
        return Judgement(Verdict.MAY_STAND, "dropped", explanation, committed=True)
    why = message("line.dropped_before_commit" if spec.can_commit else "line.dropped")
    return Judgement(Verdict.UNVERIFIED, "dropped", why)


def _what_may_stand(spec: CallSpec, steering: Steering) -> Message | None:
    if steering.talk.commits:
        return message("line.dropped_after_commit")
    if any(each.act in (Act.SAY, Act.ANSWER) for each in steering.person.acts):
        return message("verdicts.why.typed_words")
    if spec.can_commit and not _ended_early(spec, steering.talk):
        return message("line.dropped_near_commit")
    return None


def _ended_early(spec: CallSpec, talk: TalkSoFar) -> bool:
    dialogue = Dialogue(spec, talk.turns)
    # A business can move a booking with any sentence, and its last one may be missing.
    if talk.reads_back or dialogue.moves_a_booking:
        return False
    return not dialogue.agent or ended_early(dialogue, finished=False)
