"""From a call's spec and its report to a verdict.

Two questions are answered apart: what the call found, and whether it may have left an order or a
booking behind. If it may have, anything but a clean fit becomes `may_stand`.
"""

from dataclasses import replace
from datetime import datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from muster.discovery.text import one_line
from muster.engine.model.assignment import Assignment, Purpose
from muster.engine.model.errand import Kind
from muster.engine.model.report import Ending, Report
from muster.engine.model.shown import plain
from muster.engine.model.spec import CallSpec
from muster.engine.model.verdict import Evidence, Fact, Judgement, Standing, Verdict
from muster.engine.privacy.redaction import redact
from muster.engine.scripts.spec import call_spec
from muster.engine.verdicts import circumstances, commitment
from muster.engine.verdicts.answers import LONGEST_QUOTE, Price, hear_answers
from muster.engine.verdicts.claims import claims_of
from muster.engine.verdicts.criteria import Assessment, Weight
from muster.engine.verdicts.dialogue import Dialogue
from muster.engine.verdicts.facts import Record
from muster.locales import Money, message

MAX_TURNS = 1000
MAX_CHARACTERS = 100_000
"""About two hours of talk. A longer transcript is not read, and so bears nothing out."""
_NOT_CONNECTED = (Ending.NO_ANSWER, Ending.BUSY, Ending.REJECTED, Ending.UNREACHABLE)
_ABOUT_THE_CALL = ("answered_by", "finished", "declined", "do_not_call", "committed", "cancelled")
_BY_HAND = {"answered_by": "person", "finished": "yes"}


def judge(spec: CallSpec | Assignment, report: Report, now: datetime) -> Judgement:
    """The transcript has to be unredacted. Everything in the judgement is redacted."""
    if isinstance(spec, Assignment):
        spec = call_spec(spec, "")
    turns = report.transcript
    too_long = len(turns) > MAX_TURNS or sum(len(turn.text) for turn in turns) > MAX_CHARACTERS
    if report.ending is Ending.UNACCOUNTED or too_long:
        unknown = _because(Verdict.UNVERIFIED, "too_long" if too_long else "unaccounted")
        return _may_stand(unknown) if spec.can_commit else unknown
    call = _Call(spec, report, now)
    if call.never_connected:
        skipped = report.ending is Ending.CANCELED
        return _because(Verdict.SKIPPED if skipped else Verdict.NOT_REACHED, report.ending.value)
    found = call.finding()
    clean = found.verdict is Verdict.FIT and spec.can_commit
    if not clean and call.may_have_committed:
        found = _may_stand(found)
    return call.completed(replace(found, committed=clean or found.committed))


def _because(verdict: Verdict, reason: str) -> Judgement:
    return Judgement(verdict, reason, message(f"verdicts.why.{reason}"))


def _may_stand(found: Judgement) -> Judgement:
    if found.verdict in (Verdict.FIT, Verdict.NOT_REACHED, Verdict.DECLINED):
        unconfirmed = message("verdicts.why.unconfirmed")
        found = replace(found, reason="unconfirmed", explanation=unconfirmed)
    explanation = message("verdicts.may_stand", cause=found.explanation)
    return replace(found, verdict=Verdict.MAY_STAND, explanation=explanation, committed=True)


class _Call:
    def __init__(self, spec: CallSpec, report: Report, now: datetime) -> None:
        self.spec, self.report = spec, report
        self.dialogue = dialogue = Dialogue(spec, report.transcript)
        claims = claims_of(spec, report.result)
        self.by_hand = (
            bool(report.entered) and not dialogue.turns and claims.keys() <= report.entered
        )
        self.claims = claims = _BY_HAND | claims if self.by_hand else claims
        connected = report.ending is Ending.CONNECTED
        self.finished = connected and claims.get("finished") == "yes" and not dialogue.breaks_off
        self.declined = connected and claims.get("declined") == "yes"
        self.machine = claims.get("answered_by") in ("voicemail", "menu")
        self.nobody = (
            claims["answered_by"] if self.machine else circumstances.nobody_answered(dialogue)
        )
        self.do_not_call = claims.get("do_not_call") == "yes" or (
            circumstances.asked_never_to_call(dialogue)
        )
        later = None if self.do_not_call or self.nobody else claims.get("call_back_at")
        local = now.astimezone(ZoneInfo(spec.zone))
        self.call_back_at = circumstances.call_back_time(later, local) if later else None
        self.answers = {} if self.nobody else hear_answers(dialogue, claims, report.entered)
        self.assessment = Assessment(spec, self.answers, claims.get("concession"))
        self.record = Record(spec, self.answers, report.transcript)

    @property
    def never_connected(self) -> bool:
        """The ending says so, and no event, speech or result says otherwise."""
        report, claims = self.report, self.claims
        if report.ending not in (*_NOT_CONNECTED, Ending.CANCELED):
            return False
        someone = claims.get("answered_by") == "person" or claims.get("committed") == "yes"
        if not self.dialogue.turns:
            return not (self.spec.can_commit and (report.connected or someone))
        unanswered = all(said.is_recording for said in self.dialogue.business)
        early = commitment.ended_early(self.dialogue, finished=False)
        return unanswered and early and claims.get("committed") != "yes"

    @cached_property
    def may_have_committed(self) -> bool:
        """False only on positive evidence that nothing was agreed."""
        spec, dialogue, committed = self.spec, self.dialogue, self.claims.get("committed")
        if spec.purpose in (Purpose.CANCEL, Purpose.TRIAL):
            return False
        if self.by_hand or "committed" in self.report.entered:
            gave_up = self.assessment.shortfall or self.declined or self.machine
            return committed == "yes" or (spec.can_commit and committed is None and not gave_up)
        # Someone who turns the call down has finished it, even by hanging up.
        called_off = commitment.was_called_off(dialogue, finished=self.finished or self.declined)
        if not spec.can_commit:
            return commitment.agent_committed(dialogue) and not called_off
        if not dialogue.turns:
            return not self.machine or committed == "yes"
        early = commitment.ended_early(
            dialogue, finished=self.claims.get("finished") == "yes" and not self._sent_away
        )
        if committed == "yes":
            return not (
                early and self.nobody and circumstances.nobody_answered(dialogue) == "voicemail"
            )
        return not (called_off or early)

    @property
    def _sent_away(self) -> bool:
        return bool(self.declined or self.do_not_call or self.call_back_at or self.machine)

    def finding(self) -> Judgement:
        """What the call found, leaving aside what it may have left standing."""
        if self.nobody:
            return _because(Verdict.NOT_REACHED, self.nobody)
        if self.declined:
            return self._turned_away() or _because(Verdict.DECLINED, "declined")
        if not self.finished:
            broke_off = self.report.ending is not Ending.CONNECTED or "finished" in self.claims
            return _because(Verdict.UNVERIFIED, "cut_off" if broke_off else "no_result")
        if self.claims.get("answered_by") != "person":
            return _because(Verdict.UNVERIFIED, "no_result")
        if not self.dialogue.business and not self.report.entered:
            return _because(Verdict.UNVERIFIED, "no_transcript")
        if short := self.assessment.shortfall:
            turned_away = self._turned_away() if short.weight >= Weight.UNHEARD else None
            return turned_away or Judgement(short.verdict, short.reason, short.explanation)
        return self._conclusion()

    def _turned_away(self) -> Judgement | None:
        if self.do_not_call:
            return _because(Verdict.DECLINED, "do_not_call")
        if self.call_back_at:
            later = message("verdicts.why.call_back", at=self.call_back_at)
            return Judgement(Verdict.DECLINED, "call_back", later)
        return None

    def _conclusion(self) -> Judgement:
        """Every criterion holds."""
        spec = self.spec
        if spec.purpose is Purpose.CANCEL:
            return self._cancellation()
        if not any(point.needed for point in spec.points) and not spec.can_commit:
            if not any(each.holds or each.said for each in self.answers.values()):
                return self._turned_away() or _because(Verdict.UNVERIFIED, "no_result")
        if spec.purpose is Purpose.TRIAL:
            return _because(Verdict.FIT, "trial")
        if spec.can_commit:
            committed = self.claims.get("committed")
            if committed != "yes" and not self.may_have_committed:
                return _because(Verdict.NO_FIT, "not_committed")
            sealed = "committed" in self.report.entered or commitment.is_sealed(self.dialogue)
            if committed != "yes" or not sealed:
                return _because(Verdict.UNVERIFIED, "unconfirmed")
        reason = "agreed" if spec.can_commit else "fits"
        if self._price:
            priced = "verdicts.why.agreed_at" if spec.can_commit else "verdicts.why.quoted"
            return Judgement(Verdict.FIT, reason, message(priced, price=self._price))
        only_asked = not spec.can_commit and not any(point.needed for point in spec.points)
        return Judgement(
            Verdict.FIT, reason, message(f"verdicts.why.{'answered' if only_asked else reason}")
        )

    def _cancellation(self) -> Judgement:
        heard, said = commitment.hear_cancellation(self.dialogue)
        spoken = None if heard is None else "yes" if heard else "no"
        claim = self.claims.get("cancelled") or spoken
        if claim is None:
            return _because(Verdict.UNVERIFIED, "not_cancelled")
        standing = Standing.HEARD if claim == spoken else Standing.REPORTED
        standing = Standing.CONTRADICTED if spoken and claim != spoken else standing
        standing = Standing.ENTERED if "cancelled" in self.report.entered else standing
        if claim == "no":
            found = _because(Verdict.NO_FIT, "not_cancelled")
        elif standing in (Standing.HEARD, Standing.ENTERED):
            found = _because(Verdict.FIT, "cancelled")
        else:
            found = _because(Verdict.UNVERIFIED, "not_cancelled")
        label, value = message("verdicts.cancelled"), message(f"verdicts.{claim}")
        fact = Fact("cancelled", label, value, self.record.quote(said), standing)
        return replace(found, facts=(fact,), evidence={"cancelled": Evidence(claim, standing)})

    @property
    def _price(self) -> Money | None:
        price = self.answers.get("price")
        firm = isinstance(price, Price) and price.holds and price.kind == "exact"
        return price.money if firm and isinstance(price, Price) else None

    def completed(self, found: Judgement) -> Judgement:
        """With the answers, and all that the call shows about itself."""
        claims, dialogue = self.claims, self.dialogue
        talked = bool(dialogue.business) and any(each.speaker == "agent" for each in dialogue.turns)
        found = replace(
            found,
            answer={name: claims[name] for name in _ABOUT_THE_CALL if name in claims},
            call_back_at=self.call_back_at,
            do_not_call=self.do_not_call,
            undisclosed=talked and not self.nobody and not circumstances.discloses_ai(dialogue),
            phone_hours=circumstances.phone_hours(dialogue) if self.nobody else None,
        )
        if found.verdict in (Verdict.NOT_REACHED, Verdict.DECLINED):
            return found
        found = self._with_evidence(found)
        # An unverified call shows what was said, and gives nothing to rank or to learn from.
        return found if found.verdict is Verdict.UNVERIFIED else self._with_answers(found)

    def _with_evidence(self, found: Judgement) -> Judgement:
        facts, evidence = (
            [*found.facts, *self.record.facts],
            {**found.evidence, **self.record.evidence},
        )
        for name in ("concession", "notes"):
            if text := one_line(
                redact(self.claims.get(name, ""), self.spec.references), LONGEST_QUOTE
            ):
                entered = name in self.report.entered
                evidence[name] = Evidence(text, Standing.ENTERED if entered else Standing.REPORTED)
        if notes := evidence.get("notes"):
            facts.append(
                Fact("notes", message("verdicts.notes"), plain(notes.value), None, notes.standing)
            )
        return replace(found, facts=tuple(facts), evidence=evidence)

    def _with_answers(self, found: Judgement) -> Judgement:
        answer = {**found.answer, **self.record.checked}
        # A step counts as used only where something came of it.
        taken = found.verdict in (Verdict.FIT, Verdict.MAY_STAND)
        used = self.assessment.used if taken else []
        if self.claims.get("concession") == "other":
            answer["concession"] = "other"
        elif used or self.spec.lines.commit:
            answer["concession"] = used[-1].concession.id if used else "none"
        for name in ("notes", "cancelled"):
            if name in found.evidence:
                answer[name] = found.evidence[name].value
        steps = [step.used for step in used if step.used]
        return replace(
            found,
            answer=answer,
            price=self._price,
            concession=message("verdicts.list", parts=steps) if steps else None,
            agreed_for=self._agreed_for if taken and self.spec.can_commit else None,
        )

    @property
    def _agreed_for(self) -> datetime | None:
        """The time that was heard, on the day that was heard or else the day that was asked for."""
        heard = {
            point.kind: answer.value
            for point in reversed(self.spec.points)
            if (answer := self.answers.get(point.name)) and answer.holds
        }
        day = heard.get(Kind.DATE) or self.spec.day
        if day is None or Kind.TIME not in heard:
            return None
        return datetime.combine(day, heard[Kind.TIME], ZoneInfo(self.spec.zone))
