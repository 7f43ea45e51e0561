"""A report read against its spec: what is claimed, what was said, and what may stand."""

from datetime import datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from muster.engine.errands import Kind
from muster.engine.listening import (
    Dialogue,
    Move,
    agent_committed,
    asked_never_to_call,
    call_back_time,
    ended_early,
    gave_up,
    is_sealed,
    nobody_answered,
    time_said_with,
    was_called_off,
)
from muster.engine.scripts import CallSpec, Ending, Purpose, Report
from muster.engine.verdicts.answers import Answers
from muster.engine.verdicts.claims import claims_of
from muster.engine.verdicts.criteria import Assessment, Shortfall, Weight
from muster.engine.verdicts.slots import first_slot, one_of_several
from muster.locales import Money

_NOT_CONNECTED = (
    Ending.NO_ANSWER, Ending.BUSY, Ending.REJECTED, Ending.UNREACHABLE, Ending.CANCELED,
)  # fmt: skip
_BY_HAND = {"answered_by": "person", "finished": "yes"}


class EndedCall:
    def __init__(self, spec: CallSpec, report: Report, now: datetime) -> None:
        self.spec, self.report, self._now = spec, report, now.astimezone(ZoneInfo(spec.zone))
        self.dialogue = Dialogue(spec, report.transcript)
        claims = claims_of(spec, report.result)
        self.by_hand = (
            bool(report.entered and not report.transcript) and {*claims} <= report.entered
        )
        self.claims = _BY_HAND | claims if self.by_hand else claims
        claims = claims | first_slot(self.dialogue, claims)
        self.answers = Answers(self.dialogue, {} if self.nobody else claims, report.entered)
        self.answers |= one_of_several(self.dialogue, self.answers)
        refused = any(said.does(Move.GIVE_UP) for said in self.dialogue.agent)
        self.assessment = Assessment(spec, self.answers, gave_up=refused)

    def says(self, name: str) -> bool:
        return self.claims.get(name) == "yes"

    def gave_up_on(self, short: Shortfall) -> bool:
        """Giving up outweighs a doubtful yes, and explains a question that was never asked."""
        asked = any(short.field in said.points for said in self.dialogue.agent)
        return gave_up(self.dialogue) and not (asked and short.weight is Weight.UNANSWERED)

    @property
    def finished(self) -> bool:
        connected = self.report.ending is Ending.CONNECTED
        return connected and self.says("finished") and not self.dialogue.breaks_off

    @property
    def declined(self) -> bool:
        return self.report.ending is Ending.CONNECTED and self.says("declined")

    @cached_property
    def nobody(self) -> str | None:
        """What answered in place of a person: `voicemail`, `menu` or `on_hold`."""
        return self._machine or nobody_answered(self.dialogue)

    @cached_property
    def do_not_call(self) -> bool:
        return self.says("do_not_call") or asked_never_to_call(self.dialogue)

    @cached_property
    def call_back_at(self) -> datetime | None:
        if self.do_not_call or self.nobody or "call_back_at" not in self.claims:
            return None
        return call_back_time(self.spec, self.claims["call_back_at"], self._now)

    @property
    def price(self) -> Money | None:
        price = self.answers.get("price")
        return price.value if price and price.holds and price.price_kind == "exact" else None

    @property
    def agreed_for(self) -> datetime | None:
        """The time that was heard, on the day that was heard or else the day that was asked for."""
        heard = {
            point.kind: answer.value
            for point in reversed(self.spec.points)
            if (answer := self.answers.get(point.name)) and answer.holds
        }
        day = heard.get(Kind.DATE) or self.spec.day
        clock = heard.get(Kind.TIME)
        timed = (point for point in self.spec.points if point.kind is Kind.TIME)
        if Kind.DATE in heard and not any(each.line or each.name in self.answers for each in timed):
            clock = time_said_with(self.dialogue, heard[Kind.DATE])
        return datetime.combine(day, clock, self._now.tzinfo) if day and clock else None

    @property
    def never_connected(self) -> bool:
        """The ending says so, and no event, speech or result says otherwise."""
        if self.report.ending not in _NOT_CONNECTED:
            return False
        if self.spec.can_commit:
            someone = self.claims.get("answered_by") == "person" or self.says("committed")
            return not (self.report.connected or self.dialogue.turns or someone)
        unanswered = all(said.is_recording for said in self.dialogue.business)
        return unanswered and not agent_committed(self.dialogue)

    @property
    def is_sealed(self) -> bool:
        """The report and the transcript both show a deal."""
        entered = "committed" in self.report.entered
        return self.says("committed") and (entered or is_sealed(self.dialogue))

    @cached_property
    def may_have_committed(self) -> bool:
        """False only on positive evidence that nothing was agreed."""
        spec, dialogue = self.spec, self.dialogue
        if spec.purpose in (Purpose.CANCEL, Purpose.TRIAL):
            return False
        if self.by_hand or "committed" in self.report.entered:
            left_open = "committed" not in self.claims and not self.assessment.shortfall
            return self.says("committed") or (spec.can_commit and left_open and not self._sent_away)
        # Someone who turns the call down has finished it, even by hanging up.
        # After a commitment, an agent that is not sure that it was heard has not been.
        committed = agent_committed(dialogue)
        sure = self.claims.get("committed") == "no" or not committed
        heard_out = (self.finished or self.declined) and sure
        called_off = was_called_off(dialogue, finished=heard_out)
        if not spec.can_commit:
            return self.says("committed") or (committed and not called_off)
        if self.report.ending in _NOT_CONNECTED:
            return True  # A report that contradicts itself is evidence of nothing.
        if not dialogue.turns:
            return self.says("committed") or not self._machine
        finished = self.says("finished") and not self._sent_away
        machine = bool(self._machine)
        early = ended_early(dialogue, finished=finished, sent_away=self._sent_away, machine=machine)
        if self.says("committed"):
            return not (early and nobody_answered(dialogue) == "voicemail")
        return not (called_off or early)

    @property
    def _machine(self) -> str | None:
        answered_by = self.claims.get("answered_by")
        return answered_by if answered_by in ("voicemail", "menu") else None

    @property
    def _sent_away(self) -> bool:
        return bool(self.declined or self.do_not_call or self.call_back_at or self._machine)
