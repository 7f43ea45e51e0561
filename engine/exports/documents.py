"""The JSON that scripts rely on. Keys are only ever added."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from muster.discovery import Candidate, Place, describe_exclusion, mask_phone
from muster.engine.ledger.refusals import DoNotCall
from muster.engine.model.plan import Earlier, Plan, SearchResult
from muster.engine.model.run import Call, Run
from muster.engine.model.verdict import Judgement
from muster.engine.privacy.redaction import redact
from muster.locales import Message, Translator

Document = dict[str, Any]


@dataclass(frozen=True)
class Documents:
    """Codes are stable. Keys that end in `_text` hold wording in the translator's language."""

    translate: Translator
    show_numbers: bool = False

    def candidate(self, candidate: Candidate) -> Document:
        business = candidate.business
        excluded = describe_exclusion(candidate) if candidate.excluded else None
        return {
            "id": business.id,
            "name": business.name,
            "phone": self.phone(candidate.phone),
            "lat": business.lat,
            "lon": business.lon,
            "distance_m": candidate.distance_m,
            "hours": str(candidate.hours.state),
            "excluded": str(candidate.excluded) if candidate.excluded else None,
            "excluded_text": self._text(excluded),
        }

    def candidates(self, place: Place, candidates: Iterable[Candidate]) -> Document:
        return {"place": asdict(place), "candidates": [self.candidate(each) for each in candidates]}

    def do_not_call(self, entry: DoNotCall) -> Document:
        return {"phone": self.phone(entry.phone), "name": entry.name, "asked": entry.asked}

    def plan(self, plan: Plan, found: SearchResult) -> Document:
        return {
            "candidates": [
                self.candidate(each)
                | {
                    "note_text": self._text(found.notes.get(each.business.id)),
                    "earlier": self._earlier(found.earlier.get(each.business.id)),
                }
                for each in found.candidates
            ],
            "token": plan.token,
            "rehearsal": not plan.live,
            "instructions": self.instructions(plan) if plan.candidates else None,
        }

    def instructions(self, plan: Plan) -> str:
        return self.masked(plan.script().task)

    def masked(self, text: str) -> str:
        """The person's callback number is masked like any other."""
        return text if self.show_numbers else redact(text)

    def run(self, run: Run) -> Document:
        halt = run.halt and {
            "cause": run.halt.cause,
            "cause_text": self._text(run.halt.explanation),
            "choices": [str(choice) for choice in run.choices],
        }
        return {
            "id": run.id,
            "errand": run.plan.brief.errand,
            "purpose": str(run.plan.assignment.purpose),
            "title_text": self._text(run.plan.assignment.title),
            "rehearsal": not run.live,
            "state": str(run.state),
            "halt": halt,
            "note_text": self._text(run.note),
            "created_at": _moment(run.created_at),
            "finished_at": _moment(run.finished_at),
            "winner": run.winner.name if run.winner else None,
            "calls": [self._call(call) | {"invented": not run.live} for call in run.ordered_calls],
            "not_called": [self.candidate(each) for each in run.not_called],
        }

    def phone(self, number: str | None) -> str | None:
        return number if self.show_numbers or number is None else mask_phone(number)

    def _call(self, call: Call) -> Document:
        return {
            "id": call.candidate.business.id,
            "name": call.name,
            "phone": self.phone(call.candidate.phone),
            **self._judgement(call.judgement),
            "undisclosed": bool(call.judgement and call.judgement.undisclosed),
            "stands": call.stands,
            "resolution": str(call.resolution) if call.resolution else None,
            "earlier": self._earlier(call.earlier),
            "started_at": _moment(call.started_at),
            "ended_at": _moment(call.ended_at),
            "transcript": [
                {"speaker": turn.speaker, "offset_seconds": turn.offset_seconds, "text": turn.text}
                for turn in call.transcript
            ],
        }

    def _judgement(self, judgement: Judgement | None) -> Document:
        if judgement is None:
            unknown = dict.fromkeys(("verdict", "reason", "reason_text"))
            return unknown | {"answer": {}, "quotes": {}}
        return {
            "verdict": str(judgement.verdict),
            "reason": judgement.reason,
            "reason_text": self._text(judgement.explanation),
            "answer": dict(judgement.answer),
            "quotes": {fact.name: fact.quote for fact in judgement.facts if fact.quote},
        }

    def _earlier(self, earlier: Earlier | None) -> Document | None:
        if earlier is None:
            return None
        where = {"at": _moment(earlier.at), "run": earlier.run_id}
        return where | self._judgement(earlier.judgement)

    def _text(self, what: Message | None) -> str | None:
        return self.translate(what) if what else None


def _moment(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="seconds") if moment else None
