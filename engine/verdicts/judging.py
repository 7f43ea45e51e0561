"""From the agent's report to a verdict.

Two questions are answered apart: what the call found, and whether it may have left an order or a
booking behind. If it may have, anything but a clean fit becomes `may_stand`.
"""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from muster.engine.briefs.dates import read_moment, read_time
from muster.engine.briefs.values import typed
from muster.engine.model.assignment import Assignment, Purpose
from muster.engine.model.errand import Kind
from muster.engine.model.report import Ending, Report
from muster.engine.model.verdict import Fact, Judgement, Verdict
from muster.engine.scripts.result_fields import read_claims, result_fields
from muster.engine.scripts.terms import terms_of
from muster.engine.scripts.wording import in_both, plain
from muster.engine.speech import discloses_ai, read_number
from muster.engine.verdicts.commitment import asked_never_to_call, ended_before_request, last_word
from muster.engine.verdicts.criteria import Assessment
from muster.engine.verdicts.evidence import Evidence, free_text
from muster.locales import message

_NOT_CONNECTED = (Ending.NO_ANSWER, Ending.BUSY, Ending.REJECTED, Ending.UNREACHABLE)
_ABOUT_THE_CALL = ("answered_by", "finished", "declined", "do_not_call", "committed", "cancelled")
_LATEST_CALL_BACK = timedelta(days=14)


def judge(assignment: Assignment, report: Report, now: datetime) -> Judgement:
    """The transcript has to be unredacted. Everything in the judgement is redacted."""
    if report.ending is Ending.UNACCOUNTED:
        unknown = _because(Verdict.UNVERIFIED, "unaccounted")
        return _may_stand(unknown) if assignment.can_commit else unknown
    if report.ending is Ending.CANCELED and not report.transcript:
        return _because(Verdict.SKIPPED, "canceled")
    call = _Call(assignment, report, now)
    if call.never_connected:
        return _because(Verdict.NOT_REACHED, report.ending.value)
    found = call.finding()
    clean = found.verdict is Verdict.FIT and assignment.can_commit
    if not clean and call.may_have_committed:
        found = _may_stand(found)
    elif found.verdict not in (Verdict.FIT, Verdict.NO_FIT):
        found = Judgement(found.verdict, found.reason, found.explanation)
    return replace(
        found,
        answer={**call.about_itself, **found.answer},
        committed=clean or found.committed,
        call_back_at=call.call_back_at,
        do_not_call=call.do_not_call,
        undisclosed=call.undisclosed,
    )


def _because(verdict: Verdict, reason: str) -> Judgement:
    return Judgement(verdict, reason, message(f"verdicts.why.{reason}"))


def _may_stand(found: Judgement) -> Judgement:
    if found.verdict in (Verdict.FIT, Verdict.NOT_REACHED, Verdict.DECLINED):
        unconfirmed = message("verdicts.why.unconfirmed")
        found = replace(found, reason="unconfirmed", explanation=unconfirmed)
    explanation = message("verdicts.may_stand", cause=found.explanation)
    return replace(found, verdict=Verdict.MAY_STAND, explanation=explanation, committed=True)


class _Call:
    def __init__(self, assignment: Assignment, report: Report, now: datetime) -> None:
        self.assignment, self.ending, self.turns = assignment, report.ending, report.transcript
        self.terms = terms_of(assignment)
        self.claims = claims = read_claims(result_fields(assignment, self.terms), report.result)
        self.zone = ZoneInfo(assignment.brief.place.zone)
        self.machine = claims.get("answered_by") in ("voicemail", "menu")
        self.connected = report.ending is Ending.CONNECTED
        self.finished = self.connected and claims.get("finished") == "yes"
        self.declined = self.connected and claims.get("declined") == "yes"
        self.business_spoke = any(t.speaker == "business" and t.text.strip() for t in self.turns)
        self.last_word = last_word(assignment, self.turns)
        self.before_request = ended_before_request(assignment, self.turns)
        self.do_not_call = claims.get("do_not_call") == "yes" or asked_never_to_call(self.turns)
        later = None if self.do_not_call or self.machine else claims.get("call_back_at")
        self.call_back_at = _call_back_time(later, now.astimezone(self.zone)) if later else None

    @property
    def never_connected(self) -> bool:
        """The network's word outweighs a result, which CALL-E may fill with fallback values."""
        alone = all(turn.speaker == "agent" for turn in self.turns)
        unheard = (alone or self.before_request) and self.last_word != "placed"
        return self.ending in _NOT_CONNECTED and unheard

    @property
    def may_have_committed(self) -> bool:
        """False only where it is established that nothing was agreed."""
        if self.assignment.purpose in (Purpose.CANCEL, Purpose.TRIAL):
            return False
        if self.last_word == "placed":
            return True
        if not self.assignment.can_commit:
            return False
        committed = self.claims.get("committed")
        if self.machine:
            return committed == "yes" and not self.before_request
        if committed == "yes":
            return True
        # Someone who turns the call down has finished it, even by hanging up.
        reports_none = committed == "no" and (self.finished or self.declined)
        return not (reports_none or self.before_request)

    @property
    def undisclosed(self) -> bool:
        agent_spoke = any(turn.speaker == "agent" for turn in self.turns)
        talked = agent_spoke and self.business_spoke and not self.machine
        return talked and not discloses_ai(self.turns)

    @property
    def about_itself(self) -> dict[str, str]:
        return {name: self.claims[name] for name in _ABOUT_THE_CALL if name in self.claims}

    def finding(self) -> Judgement:
        """What the call found, leaving aside what it may have left standing."""
        if self.machine:
            return _because(Verdict.NOT_REACHED, self.claims["answered_by"])
        if self.declined:
            return self._turned_away() or _because(Verdict.DECLINED, "declined")
        if not self.finished:
            broke_off = not self.connected or self.claims.get("finished") == "no"
            return _because(Verdict.UNVERIFIED, "cut_off" if broke_off else "no_result")
        if self.claims.get("answered_by") != "person":
            return _because(Verdict.UNVERIFIED, "no_result")
        evidence = Evidence(self.assignment, self.claims, self.turns)
        assessment = Assessment(self.assignment, self.terms, evidence)
        found = self._conclusion(assessment)
        if assessment.shortfall and assessment.shortfall.is_open:
            found = self._turned_away() or found
        return self._with_answers(found, assessment)

    def _turned_away(self) -> Judgement | None:
        if self.do_not_call:
            return _because(Verdict.DECLINED, "do_not_call")
        if self.call_back_at:
            later = message("verdicts.why.call_back", at=self.call_back_at)
            return Judgement(Verdict.DECLINED, "call_back", later)
        return None

    def _conclusion(self, assessment: Assessment) -> Judgement:
        if short := assessment.shortfall:
            return Judgement(short.verdict, short.reason, short.explanation)
        if not self.business_spoke:
            return _because(Verdict.UNVERIFIED, "no_transcript")
        if self.assignment.purpose is Purpose.CANCEL:
            if self.claims.get("cancelled") == "yes":
                return _because(Verdict.FIT, "cancelled")
            refused = self.claims.get("cancelled") == "no"
            return _because(Verdict.NO_FIT if refused else Verdict.UNVERIFIED, "not_cancelled")
        if self.assignment.purpose is Purpose.TRIAL:
            return _because(Verdict.FIT, "trial")
        if self.assignment.can_commit:
            return self._agreement(assessment)
        if assessment.price:
            quoted = message("verdicts.why.quoted", price=assessment.price)
            return Judgement(Verdict.FIT, "fits", quoted)
        return _because(Verdict.FIT, "fits")

    def _agreement(self, assessment: Assessment) -> Judgement:
        """Every criterion holds. It is a fit if the report and the transcript agree on the deal."""
        committed = self.claims.get("committed")
        if committed == "no" and self.last_word != "placed":
            return _because(Verdict.NO_FIT, "not_committed")
        if committed != "yes" or self.last_word == "withdrawn":
            return _because(Verdict.UNVERIFIED, "unconfirmed")
        if assessment.price:
            agreed = message("verdicts.why.agreed_at", price=assessment.price)
            return Judgement(Verdict.FIT, "agreed", agreed)
        return _because(Verdict.FIT, "agreed")

    def _with_answers(self, found: Judgement, assessment: Assessment) -> Judgement:
        errand, brief = self.assignment.errand, self.assignment.brief
        answer, facts = dict(assessment.canonical), list(assessment.facts)
        # A step counts as used only where something came of it.
        taken = found.verdict is Verdict.FIT or self.may_have_committed
        used = assessment.used if taken else []
        if self.claims.get("concession") == "other":
            answer["concession"] = "other"
        elif used or self.assignment.commit_line:
            answer["concession"] = used[-1].concession.id if used else "none"
        if notes := free_text(self.claims.get("notes", "")):
            answer["notes"] = notes
            facts.append(Fact("notes", message("verdicts.notes"), plain(notes)))
        steps = [in_both(step.concession.used, errand, brief) for step in used]
        return replace(
            found,
            answer=answer,
            facts=tuple(facts),
            price=assessment.price,
            concession=message("verdicts.list", parts=steps) if steps else None,
            agreed_for=self._agreed_for(assessment)
            if taken and self.assignment.can_commit
            else None,
        )

    def _agreed_for(self, assessment: Assessment) -> datetime | None:
        """The time that was heard, on the day that was heard or else the day that was asked for."""
        errand, details = self.assignment.errand, self.assignment.brief.details
        heard = {
            point.kind: assessment.answers[point.name].value
            for point in reversed(self.terms.points)
            if point.name in assessment.answers
        }
        asked: list[date] = [
            typed(Kind.DATE, str(details[field.name])[:10])
            for field in errand.fields
            if field.kind is Kind.DATETIME and field.name in details
        ]
        day = heard.get(Kind.DATE) or next(iter(asked), None)
        if day is None or Kind.TIME not in heard:
            return None
        return datetime.combine(day, heard[Kind.TIME], self.zone)


def _call_back_time(text: str, now: datetime) -> datetime | None:
    moment = None
    if (clock := read_time(text)) is not None:
        moment = datetime.combine(now.date(), clock)
    elif re.match(r"(?i)in .*(min|hour|stunde)", text) and (minutes := read_number(text[3:])):
        wait = min(float(minutes), _LATEST_CALL_BACK.total_seconds() / 60)
        moment = (now.astimezone(UTC) + timedelta(minutes=wait)).replace(second=0, microsecond=0)
    else:
        moment = read_moment(text, now.date())
    if moment is None and ":" in text:
        with suppress(ValueError):
            moment = datetime.fromisoformat(text)
    if moment is None or abs(moment.year - now.year) > 1:
        return None
    moment = moment.astimezone(now.tzinfo) if moment.tzinfo else moment.replace(tzinfo=now.tzinfo)
    return moment if now < moment < now + _LATEST_CALL_BACK else None
