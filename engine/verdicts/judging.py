"""From a call's spec and its report to a verdict.

Two questions are answered apart: what the call found, and whether it may have left an order or a
booking behind. If it may have, anything but a clean fit becomes `may_stand`.
"""

from dataclasses import replace
from datetime import datetime

from muster.engine.listening import announced_phone_hours, discloses_ai, gave_up, mentions_recording
from muster.engine.scripts import CallSpec, Ending, Purpose, Report
from muster.engine.verdicts.criteria import Weight
from muster.engine.verdicts.ended_call import EndedCall
from muster.engine.verdicts.facts import Record
from muster.engine.verdicts.verdict import Judgement, Verdict
from muster.engine.verdicts.ways_back import with_ways_back
from muster.locales import message

MAX_TURNS = 500
MAX_CHARACTERS = 60_000
"""About an hour of talk. A longer transcript is not read, and so bears nothing out."""
_ABOUT_THE_CALL = ("answered_by", "finished", "declined", "do_not_call", "committed")


def judge(spec: CallSpec, report: Report, now: datetime) -> Judgement:
    """The transcript has to be unredacted. Everything in the judgement is redacted."""
    turns = report.transcript
    too_long = len(turns) > MAX_TURNS or sum(len(turn.text) for turn in turns) > MAX_CHARACTERS
    if report.ending is Ending.UNACCOUNTED or too_long:
        unknown = _because(Verdict.UNVERIFIED, "too_long" if too_long else "unaccounted")
        return _may_stand(unknown) if spec.can_commit else unknown
    call = EndedCall(spec, report, now)
    if call.never_connected:
        skipped = report.ending is Ending.CANCELED
        return _because(Verdict.SKIPPED if skipped else Verdict.NOT_REACHED, report.ending.value)
    found = _without_conversation(call) or _shortfall(call) or _conclusion(call)
    if report.typed_words and spec.purpose is not Purpose.TRIAL:
        found = _may_stand(_because(Verdict.MAY_STAND, "typed_words"))
    elif found.verdict is Verdict.FIT and spec.can_commit:
        found = replace(found, committed=True)
    elif call.may_have_committed:
        found = _may_stand(found)
    return with_ways_back(_with_answers(_with_circumstances(found, call), call), call)


def _because(verdict: Verdict, reason: str) -> Judgement:
    return Judgement(verdict, reason, message(f"verdicts.why.{reason}"))


def _may_stand(found: Judgement) -> Judgement:
    if found.verdict is Verdict.MAY_STAND:
        return found
    if found.verdict in (Verdict.FIT, Verdict.NOT_REACHED, Verdict.DECLINED):
        found = _because(found.verdict, "unconfirmed")
    explanation = message("verdicts.may_stand", cause=found.explanation)
    return replace(found, verdict=Verdict.MAY_STAND, explanation=explanation, committed=True)


def _without_conversation(call: EndedCall) -> Judgement | None:
    """Why there is no finished talk with a person to judge."""
    if call.report.ending is Ending.TAKEN_OVER:
        unheard = _because(Verdict.UNVERIFIED, "taken_over")
        return _may_stand(unheard) if call.spec.can_commit else unheard
    if call.nobody:
        return _because(Verdict.NOT_REACHED, call.nobody)
    if call.declined:
        return _turned_away(call) or _because(Verdict.DECLINED, "declined")
    if not call.finished:
        broke_off = call.report.ending is not Ending.CONNECTED or "finished" in call.claims
        return _because(Verdict.UNVERIFIED, "cut_off" if broke_off else "no_result")
    if call.claims.get("answered_by") != "person":
        return _because(Verdict.UNVERIFIED, "no_result")
    if not call.dialogue.business and not call.report.entered:
        return _because(Verdict.UNVERIFIED, "no_transcript")
    return None


def _turned_away(call: EndedCall) -> Judgement | None:
    if call.do_not_call:
        return _because(Verdict.DECLINED, "do_not_call")
    if call.call_back_at:
        later = message("verdicts.why.call_back", at=call.call_back_at)
        return Judgement(Verdict.DECLINED, "call_back", later)
    return None


def _shortfall(call: EndedCall) -> Judgement | None:
    short = call.assessment.shortfall
    if short is None:
        return None
    turned_away = _turned_away(call) if short.weight >= Weight.UNHEARD else None
    if not turned_away and short.weight >= Weight.CONTRADICTED and call.gave_up_on(short):
        return _because(Verdict.NO_FIT, "gave_up")
    return turned_away or Judgement(short.verdict, short.reason, short.explanation)


def _conclusion(call: EndedCall) -> Judgement:
    """Every criterion holds."""
    spec, price = call.spec, call.price
    if spec.purpose is Purpose.CANCEL:
        return _cancellation(call)
    if spec.can_commit:
        if call.is_sealed and price:
            return Judgement(Verdict.FIT, "agreed", message("verdicts.why.agreed_at", price=price))
        if call.is_sealed:
            return _because(Verdict.FIT, "agreed")
        if call.may_have_committed:
            return _because(Verdict.UNVERIFIED, "unconfirmed")
        return _because(Verdict.NO_FIT, "not_committed")
    only_asked = not any(point.needed for point in spec.points)
    if only_asked and not any(each.holds for each in call.answers.values()):
        return _turned_away(call) or _because(Verdict.UNVERIFIED, "no_result")
    if not (only_asked or call.report.entered) and gave_up(call.dialogue):
        return _because(Verdict.NO_FIT, "gave_up")
    if spec.purpose is Purpose.TRIAL:
        return _because(Verdict.FIT, "trial")
    if price:
        return Judgement(Verdict.FIT, "fits", message("verdicts.why.quoted", price=price))
    return replace(_because(Verdict.FIT, "answered" if only_asked else "fits"), reason="fits")


def _cancellation(call: EndedCall) -> Judgement:
    answer = call.answers.get("cancelled")
    if answer and answer.value == "no":
        return _because(Verdict.NO_FIT, "not_cancelled")
    if answer and answer.holds:
        return _because(Verdict.FIT, "cancelled")
    return _because(Verdict.UNVERIFIED, "not_cancelled")


def _with_circumstances(found: Judgement, call: EndedCall) -> Judgement:
    dialogue = call.dialogue
    talked = bool(dialogue.business) and any(said.speaker == "agent" for said in dialogue.turns)
    unannounced = call.report.recorded and not mentions_recording(dialogue)
    return replace(
        found,
        answer={name: call.claims[name] for name in _ABOUT_THE_CALL if name in call.claims},
        call_back_at=call.call_back_at,
        do_not_call=call.do_not_call,
        undisclosed=talked and not call.nobody and not discloses_ai(dialogue),
        recording_unannounced=talked and not call.nobody and unannounced,
        phone_hours=announced_phone_hours(dialogue) if call.nobody else None,
    )


def _with_answers(found: Judgement, call: EndedCall) -> Judgement:
    if found.verdict in (Verdict.NOT_REACHED, Verdict.DECLINED):
        return found
    record = Record(call.spec, call.answers, call.report.transcript)
    found = replace(found, facts=record.facts, evidence=record.evidence)
    if found.verdict is Verdict.UNVERIFIED:
        return found  # It shows what was said, and gives nothing to rank or to learn from.
    # A step counts as used only where something came of it.
    taken = found.verdict in (Verdict.FIT, Verdict.MAY_STAND)
    used = call.assessment.used if taken else []
    answer = {**found.answer, **record.checked}
    if call.claims.get("concession") == "other":
        answer["concession"] = "other"
    elif used or call.spec.lines.commit:
        answer["concession"] = used[-1].concession.id if used else "none"
    steps = [step.used for step in used if step.used]
    return replace(
        found,
        answer=answer,
        price=call.price,
        concession=message("verdicts.list", parts=steps) if steps else None,
        agreed_for=call.agreed_for if taken and call.spec.can_commit else None,
    )
