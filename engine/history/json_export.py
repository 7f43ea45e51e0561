"""The JSON that scripts rely on. Keys are only ever added."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from muster.discovery import (
    Candidate,
    Place,
    credits_for,
    describe_exclusion,
    describe_relevance,
    mask_phone,
    website_of,
)
from muster.engine.briefs import brief_schema
from muster.engine.by_hand import EnteredCheck
from muster.engine.errands import Errand
from muster.engine.history.usage import usage_of
from muster.engine.history.ways_back import shown_contact
from muster.engine.languages import redact
from muster.engine.ledger import DoNotCall
from muster.engine.planning import Review
from muster.engine.runs import Call, Earlier, Outcome, Plan, Run, Story
from muster.engine.scripts import CallSpec, Report, Turn, redact_turns
from muster.engine.search import SearchResult
from muster.engine.verdicts import Judgement
from muster.locales import Message, Money, Translator, message

Document = dict[str, Any]


@dataclass(frozen=True)
class Documents:
    """Codes are stable. Keys that end in `_text` hold wording in the translator's language."""

    translate: Translator
    show_numbers: bool
    story_of: Callable[[str], Story]
    """From a run's id to its whole story."""

    def candidate(self, candidate: Candidate) -> Document:
        business = candidate.business
        excluded = describe_exclusion(candidate) if candidate.excluded else None
        return {
            "id": business.id,
            "name": business.name,
            "phone": self.phone(candidate.phone),
            "phone_source": candidate.phone_origin,
            "website": website_of(business),
            "lat": business.lat,
            "lon": business.lon,
            "distance_m": candidate.distance_m,
            "hours": str(candidate.hours.state),
            "excluded": str(candidate.excluded) if candidate.excluded else None,
            "excluded_text": self._text(excluded),
            "plausible": candidate.relevance.plausible,
            "reasons_text": list(map(self.translate, describe_relevance(candidate))),
        }

    def candidates(self, place: Place, candidates: Sequence[Candidate]) -> Document:
        return {
            "place": asdict(place),
            "candidates": [self.candidate(each) for each in candidates],
            "credits": _credits(candidates),
        }

    def errand(self, errand: Errand, *, summary: bool = False) -> Document:
        described = {
            "id": errand.id,
            "title_text": self.translate(errand.title),
            "summary_text": self.translate(errand.summary),
        }
        return described if summary else described | {"schema": brief_schema(errand)}

    def do_not_call(self, entry: DoNotCall) -> Document:
        return {"phone": self.phone(entry.phone), "name": entry.name, "asked": entry.asked}

    def plan(self, plan: Plan, found: SearchResult, review: Review | None) -> Document:
        """A plan with nobody to call has no review."""
        return {
            "candidates": [
                self.candidate(each)
                | {
                    "note_text": self._text(found.notes.get(each.business.id)),
                    "earlier": self._earlier(found.earlier.get(each.business.id)),
                }
                for each in found.candidates
            ],
            "credits": _credits(found.candidates),
            "token": plan.token,
            "rehearsal": not plan.live,
            "mode": str(plan.mode),
            "most_calls": plan.most_calls,
            "last_day": plan.last_day.isoformat() if plan.last_day else None,
            **self._review(plan, review),
        }

    def masked(self, plan: Plan, text: str) -> str:
        """The person's callback number is masked like any other."""
        return text if self.show_numbers else redact(text, keep=plan.spec().references)

    def _review(self, plan: Plan, review: Review | None) -> Document:
        if review is None:
            lists = ("may_agree_text", "discloses_text", "cautions_text")
            return {"instructions": None, "cost": None} | {key: [] for key in lists}
        authority, cost = review.authority, review.estimate.cost if review.estimate else None
        asks = message("line.asks_first") if review.asks_first else None

        def lines(*messages: Message | None) -> list[str]:
            return [self.masked(plan, self.translate(each)) for each in messages if each]

        return {
            "instructions": self.masked(plan, review.instructions),
            "cost": cost
            and {"least": _amount(cost[0]), "most": _amount(cost[1]), "currency": cost[0].currency},
            "may_agree_text": lines(*authority.may_agree, asks),
            "discloses_text": lines(*authority.discloses, review.where_audio_goes),
            "cautions_text": lines(authority.warning or authority.emergency, *review.cautions),
        }

    def story(self, story: Story) -> Document:
        """What its page shows: where things stand, and every run that led there."""
        return {
            **self._summary(story),
            "errand": story.assignment.brief.errand,
            "title_text": self._text(story.assignment.title),
            "rehearsal": not story.first.live,
            "outcomes": self._outcomes(story),
            "runs": [self._run(each) for each in story.runs],
            "credits": _credits(story.first.plan.candidates),
        }

    def run(self, run: Run) -> Document:
        story = self.story_of(run.id)
        return self._run(run) | {
            "first_run": story.id,
            "story": self._summary(story),
            "outcomes": self._outcomes(story),
            "credits": _credits(run.plan.candidates),
        }

    def _summary(self, story: Story) -> Document:
        usage = usage_of(story.outcomes)
        return {
            "id": story.id,
            "state": str(story.state),
            "winner": story.winner.name if story.winner else None,
            "follow_ups": [each.id for each in story.follow_ups],
            "usage": {
                "calls": usage.calls,
                "seconds": int(usage.talk.total_seconds()) if usage.talk else None,
                "cost": _amount(usage.cost) if usage.cost else None,
                "currency": usage.cost.currency if usage.cost else None,
            },
        }

    def _outcomes(self, story: Story) -> list[Document]:
        return [self.outcome(each) for each in (*story.ordered, *story.not_called)]

    def _run(self, run: Run) -> Document:
        halt = run.halt and {
            "cause": run.halt.cause,
            "cause_text": self._text(run.halt.explanation),
            "choices": [str(choice) for choice in run.choices],
            "business": self.candidate(turn.candidate) if (turn := run.your_call) else None,
        }
        return {
            "id": run.id,
            "errand": run.plan.brief.errand,
            "purpose": str(run.plan.assignment.purpose),
            "title_text": self._text(run.plan.assignment.title),
            "rehearsal": not run.live,
            "mode": str(run.plan.mode),
            "state": str(run.state),
            "halt": halt,
            "note_text": self._text(run.note),
            "created_at": _moment(run.created_at),
            "finished_at": _moment(run.finished_at),
            "winner": run.winner.name if run.winner else None,
            "calls": [self._call(call) | {"invented": not run.live} for call in run.ordered_calls],
            "not_called": [self.candidate(each) for each in run.not_called],
        }

    def outcome(self, outcome: Outcome) -> Document:
        price, when = outcome.price, outcome.agreed_for
        return {
            "id": outcome.id,
            "name": outcome.name,
            "status": str(outcome.status),
            "status_text": self._text(outcome.label),
            "stands": outcome.stands,
            "price": _amount(price) if price else None,
            "currency": price.currency if price else None,
            "agreed_for": when.isoformat() if when else None,
            "run": outcome.deciding.run.id if outcome.deciding else None,
            "next_run": outcome.next_run.id if outcome.next_run else None,
            **self._ways_back(outcome),
        }

    def entered(self, check: EnteredCheck) -> Document:
        return {
            "fits": check.fits,
            "missing": list(check.missing),
            "reason": check.reason,
            "reason_text": self._text(check.failure),
            "next_concession": check.next_step,
        }

    def phone(self, number: str | None) -> str | None:
        return number if self.show_numbers or number is None else mask_phone(number)

    def _call(self, call: Call) -> Document:
        return {
            "id": call.candidate.business.id,
            "name": call.name,
            "phone": self.phone(call.candidate.phone),
            "phone_source": call.candidate.phone_origin,
            "attempt": call.attempt,
            "activity_text": None if call.judgement else self._text(call.activity),
            **self._ended(call.judgement, call.transcript),
            "stands": call.stands,
            "resolution": str(call.resolution) if call.resolution else None,
            "earlier": self._earlier(call.earlier),
            "started_at": _moment(call.started_at),
            "ended_at": _moment(call.ended_at),
        }

    def undialled_call(self, spec: CallSpec, judgement: Judgement, report: Report) -> Document:
        """A call that belongs to no run, and has neither a number nor a time."""
        nowhere = ("id", "phone", "phone_source", "activity_text", "resolution", "earlier")
        return {
            **dict.fromkeys((*nowhere, "started_at", "ended_at")),
            "name": spec.business,
            "attempt": 1,
            "invented": False,
            "stands": judgement.may_have_agreed,
            **self._ended(judgement, redact_turns(report.transcript, spec.references)),
        }

    def _ended(self, judgement: Judgement | None, transcript: Sequence[Turn]) -> Document:
        return {
            **self.judgement(judgement),
            "undisclosed": bool(judgement and judgement.undisclosed),
            "recording_unannounced": bool(judgement and judgement.recording_unannounced),
            "transcript": [
                {"speaker": turn.speaker, "offset_seconds": turn.offset_seconds, "text": turn.text}
                for turn in transcript
            ],
        }

    def judgement(self, judgement: Judgement | None) -> Document:
        if judgement is None:
            unknown = dict.fromkeys(("verdict", "reason", "reason_text"))
            return unknown | {"answer": {}, "quotes": {}, "evidence": {}} | self._ways_back(None)
        doubts = {fact.name: fact.doubt for fact in judgement.facts if fact.doubt}
        return {
            "verdict": str(judgement.verdict),
            "reason": judgement.reason,
            "reason_text": self._text(judgement.explanation),
            "answer": dict(judgement.answer),
            "quotes": {fact.name: fact.quote for fact in judgement.facts if fact.quote},
            "evidence": {
                name: {"value": each.value, "standing": str(each.standing)}
                | ({"doubt_text": self.translate(doubts[name])} if name in doubts else {})
                for name, each in judgement.evidence.items()
            },
            **self._ways_back(judgement),
        }

    def _ways_back(self, of: Outcome | Judgement | None) -> Document:
        return {
            "open_questions": list(of.open_questions if of else ()),
            "slots": [{"id": e.id, "standing": str(e.standing)} for e in (of.slots if of else ())],
            "contacts": [
                {"value": shown_contact(e.value, self.show_numbers), "standing": str(e.standing)}
                for e in (of.contacts if of else ())
            ],
            "will_ring_back": bool(of and of.will_ring_back),
        }

    def _earlier(self, earlier: Earlier | None) -> Document | None:
        if earlier is None:
            return None
        where = {"at": _moment(earlier.at), "run": earlier.run_id}
        return where | self.judgement(earlier.judgement)

    def _text(self, what: Message | None) -> str | None:
        return self.translate(what) if what else None


def _moment(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="seconds") if moment else None


def _amount(money: Money) -> str:
    return f"{money.amount:f}"


def _credits(candidates: Sequence[Candidate]) -> list[Document]:
    return [each._asdict() for each in credits_for([each.business for each in candidates])]
