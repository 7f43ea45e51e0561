"""Where things stand with one business, across a run and all its follow-ups."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from muster.discovery import Candidate
from muster.engine.errands import FIGURES, MOMENTS, Errand, Kind, plain
from muster.engine.runs.run import Call, Resolution, Run
from muster.engine.scripts import Purpose, day_in
from muster.engine.verdicts import Evidence, Fact, Judgement, Slot, Standing, Verdict, verdict_label
from muster.locales import Message, Money, message


class Status(StrEnum):
    """The codes are public. Where one is also a verdict's, it means the same."""

    AGREED = "agreed"
    """The errand's own call ordered or booked."""
    BOOKED = "booked"
    """A later call booked or held what the first one found."""
    KEPT = "kept"
    """It was in doubt, and the person chose to keep it."""
    MAY_STAND = "may_stand"
    CANCELLED = "cancelled"
    NOTHING_AGREED = "nothing_agreed"
    """It was in doubt, and the person ruled it out."""
    FIT = "fit"
    ANSWERED = "answered"
    """The questions were answered, and no particular answer was wanted."""
    NO_FIT = "no_fit"
    DECLINED = "declined"
    UNVERIFIED = "unverified"
    NOT_REACHED = "not_reached"
    SKIPPED = "skipped"
    UNDER_WAY = "under_way"
    NOT_CALLED = "not_called"

    @property
    def label(self) -> Message:
        if self.name in Verdict.__members__:
            return verdict_label(Verdict(self))
        return message(f"outcome.status.{self}")


SETTLED = (Status.AGREED, Status.BOOKED, Status.KEPT)
STANDS = (*SETTLED, Status.MAY_STAND)
UNDONE = (Status.CANCELLED, Status.NOTHING_AGREED)
_GOOD = (Status.AGREED, Status.FIT, Status.ANSWERED)
_FOR_WANT_OF_AN_ANSWER = ("unanswered", "gave_up", "not_committed")
"""Reasons that say less than the open question does."""
_SILENT = (Status.UNDER_WAY, Status.NOT_REACHED, Status.SKIPPED)


@dataclass(frozen=True, eq=False)
class Attempt:
    """A call, with the run that made it."""

    run: Run
    call: Call

    @property
    def purpose(self) -> Purpose:
        return self.run.plan.assignment.purpose

    @property
    def agreed(self) -> bool:
        """Whether this very call agreed something, or may have."""
        return _agrees(self.call.judgement)

    @property
    def repeats_agreement(self) -> bool:
        """It was not made, because an earlier call had agreed the same."""
        return self.call.earlier is not None and _agrees(self.call.earlier.judgement)

    @property
    def judgement(self) -> Judgement | None:
        """An earlier run's answer is an answer to this one too. Its order is not a second order."""
        return self.call.judgement if self.repeats_agreement else self.call.conclusion

    @property
    def status(self) -> Status:
        """Of this call by itself, at the time."""
        judgement = self.judgement
        if judgement is None:
            return Status.UNDER_WAY
        if judgement.verdict is not Verdict.FIT:
            return Status(judgement.verdict)
        if self.purpose is Purpose.CANCEL:
            return Status.CANCELLED
        if self.agreed:
            return Status.BOOKED if self.purpose is Purpose.BOOK else Status.AGREED
        return Status.ANSWERED if self.run.plan.assignment.only_listens else Status.FIT

    @property
    def label(self) -> Message:
        """An errand may have a word of its own for a good call, such as `Moved`."""
        assignment = self.run.plan.assignment
        if self.status is Status.BOOKED and assignment.agreed_label:
            return plain(assignment.agreed_label)
        if self.status in _GOOD and assignment.errand.fit_label:
            return plain(assignment.errand.fit_label)
        if self.judgement and self.judgement.puts_off and not self.is_held_up:
            return message("verdicts.section.call_back")
        return message("outcome.status.open_question") if self.is_held_up else self.status.label

    @property
    def is_held_up(self) -> bool:
        """Whether it may have come to nothing only for want of an answer."""
        judgement, errand = self.judgement, self.run.plan.assignment.errand
        return judgement is not None and waits_for_an_answer(errand, judgement)

    @property
    def was_made(self) -> bool:
        """Whether it is over, and was not skipped or answered from an earlier call."""
        return self.call.verdict not in (None, Verdict.SKIPPED)

    @property
    def facts(self) -> dict[str, Fact]:
        return {fact.name: fact for fact in self.judgement.facts} if self.judgement else {}

    @property
    def findings(self) -> list[Message]:
        """What came of it, for an outsider. "Fits" would hide that there is only a waiting list."""
        if (judgement := self.judgement) is None:
            return []
        if judgement.verdict is not Verdict.FIT:
            return [judgement.explanation]
        errand = self.run.plan.assignment.errand
        choices = {each.name for each in errand.questions if each.answers} & judgement.answer.keys()
        answers = [in_words(fact) for fact in judgement.facts if fact.name in choices]
        return [*answers, self.label] if self.agreed or not answers else answers

    @property
    def waiting_time(self) -> Message | None:
        """As the business stated it."""
        name = self.run.plan.assignment.errand.waiting_time
        if self.judgement is None or name not in self.judgement.answer:
            return None
        return self.facts[name].value if name in self.facts else None

    @property
    def says_something(self) -> bool:
        """Whether the business dealt with the request, and did not just put it off."""
        put_off = self.judgement is not None and self.judgement.puts_off
        return self.status not in _SILENT and not put_off


@dataclass(frozen=True, eq=False)
class Outcome:
    candidate: Candidate
    position: int
    """Its place in the first run's plan, from 0."""
    status: Status = Status.NOT_CALLED
    attempts: tuple[Attempt, ...] = ()
    """Every call to it, oldest first."""
    deciding: Attempt | None = None
    """The call that the status rests on. For a cancellation, the one that had agreed."""
    answer: Attempt | None = None
    """The call that gave its answer to the errand's own questions."""
    next_run: Run | None = None
    """A follow-up that is still to ring it, or is ringing it."""

    @property
    def id(self) -> str:
        return self.candidate.business.id

    @property
    def name(self) -> str:
        return self.candidate.business.name

    @property
    def label(self) -> Message:
        unchanged = self.deciding and self.deciding.status is self.status
        return self.deciding.label if self.deciding and unchanged else self.status.label

    @property
    def stands(self) -> bool:
        """An order, booking or hold exists, or may."""
        return self.status in STANDS

    @property
    def judgement(self) -> Judgement | None:
        return self.deciding.judgement if self.deciding else None

    @property
    def explanation(self) -> Message | None:
        if self.deciding is None or self.judgement is None:
            return None
        resolution = self.deciding.call.resolution
        if self.status is Status.CANCELLED:
            confirmed = self.cancellation and self.cancellation.status is Status.CANCELLED
            by_person = resolution is Resolution.CHECKED and not confirmed
            return message(f"outcome.resolution.{'undone' if by_person else 'cancelled'}")
        if resolution in (Resolution.KEPT, Resolution.CHECKED):
            return message(f"outcome.resolution.{resolution}")
        if self.status in SETTLED and self.deciding.run.plan.assignment.several:
            return message("outcome.one_of_several")
        if self.deciding.is_held_up and self.judgement.reason in _FOR_WANT_OF_AN_ANSWER:
            return message("outcome.held_up")
        return self.judgement.explanation

    @property
    def price(self) -> Money | None:
        """What was quoted or is to be paid. Nothing is owed for what was undone."""
        return self.judgement.price if self.judgement and self.status not in UNDONE else None

    @property
    def latest(self) -> Attempt | None:
        """The call whose answers count: a call to book replaces the quote, unless it was undone."""
        booking = self.deciding and self.deciding.purpose is Purpose.BOOK
        return self.deciding if booking and self.status not in UNDONE else self.answer

    @property
    def facts(self) -> dict[str, Fact]:
        """Its answers by name, each as it was last given.

        A booking that went wrong takes no figure from the quote: it may stand on any terms.
        """
        if self.latest is None or self.answer is None:
            return self.latest.facts if self.latest else {}
        earlier, latest = self.answer.facts, self.latest.facts
        if self.latest.status is Status.MAY_STAND:
            questions = self.latest.run.plan.assignment.errand.questions
            figures = {each.name for each in questions if each.kind in (Kind.MONEY, *MOMENTS)}
            earlier = {n: fact for n, fact in earlier.items() if n in latest or n not in figures}
        return earlier | latest

    @property
    def agreed_for(self) -> datetime | date | None:
        """When that which stands is: a moment, or a day if no time was agreed."""
        if not (self.stands and self.deciding and self.judgement):
            return None
        errand = self.deciding.run.plan.assignment.errand
        return self.judgement.agreed_for or day_in(errand, self.judgement.terms)

    def lies_before(self, now: datetime) -> bool:
        """Whether the agreed time or day is over. `now` is on the clock of the place."""
        when = self.agreed_for
        return when is not None and when < (now if isinstance(when, datetime) else now.date())

    @property
    def last_talk(self) -> Attempt | None:
        """The latest call on which somebody there was spoken to."""
        return next((each for each in reversed(self.attempts) if each.status not in _SILENT), None)

    @property
    def open_questions(self) -> tuple[str, ...]:
        talk = self.last_talk
        return talk.judgement.open_questions if talk and talk.judgement else ()

    @property
    def slots(self) -> tuple[Slot, ...]:
        """Those that it offered, unless something stands there."""
        judgement = self.answer.judgement if self.answer else None
        return judgement.slots if judgement and not self.stands else ()

    @property
    def will_ring_back(self) -> bool:
        talk = self.last_talk
        return bool(talk and talk.judgement and talk.judgement.will_ring_back)

    @property
    def contacts(self) -> tuple[Evidence, ...]:
        """Its own addresses and numbers, from any of the calls."""
        judgements = filter(None, (each.judgement for each in self.attempts))
        return tuple({c.value: c for each in judgements for c in each.contacts}.values())

    @property
    def under_way(self) -> Attempt | None:
        return next((each for each in self.attempts if each.call.judgement is None), None)

    @property
    def cancellation(self) -> Attempt | None:
        """The call that cancelled it or, while it stands, the last that tried to."""
        tried = _cancellations(self.attempts, self.deciding)
        done = (each for each in tried if each.status is Status.CANCELLED)
        return next(done, tried[-1] if tried else None)

    @property
    def pending_cancellation(self) -> Run | None:
        """The run that is about to cancel it."""
        run = self.next_run
        return run if run and run.plan.assignment.purpose is Purpose.CANCEL else None

    @property
    def agreed_earlier(self) -> bool:
        """It was left alone, because another story had agreed this very thing with it."""
        if self.deciding is None or (earlier := self.deciding.call.earlier) is None:
            return False
        return self.deciding.repeats_agreement and not earlier.ruled_out


def outcome_of(
    candidate: Candidate,
    position: int,
    attempts: Sequence[Attempt],
    next_run: Run | None = None,
) -> Outcome:
    """What stands counts most, then what was undone, then the business's last word."""
    asked = [each for each in attempts if each.purpose in (Purpose.ASK, Purpose.TRIAL)]
    answer = max(reversed(asked), key=_weight, default=None)
    fates = {each: _fate(each, attempts) for each in attempts if each.agreed}
    refusals = [each for each in attempts if _refuses_booking(each)]
    deciding = _last_that_stands(fates) or max(
        [*fates, *refusals, *([answer] if answer and answer.says_something else [])],
        key=attempts.index,
        default=answer or (attempts[-1] if attempts else None),
    )
    status = fates.get(deciding, deciding.status) if deciding else Status.NOT_CALLED
    return Outcome(candidate, position, status, tuple(attempts), deciding, answer, next_run)


def waits_for_an_answer(errand: Errand, judgement: Judgement) -> bool:
    """Whether an open question may be why a call failed. It mends no price and no time."""
    figures = (each for each in errand.questions if each.kind in FIGURES)
    moot = ("over_budget", *(each.reason or each.name for each in figures))
    failed = judgement.verdict in (Verdict.NO_FIT, Verdict.UNVERIFIED, Verdict.DECLINED)
    is_moot = judgement.reason in moot or judgement.do_not_call
    return bool(judgement.open_questions) and failed and not is_moot


def in_words(fact: Fact) -> Message:
    """One answer as a line of plain text, which says so if it was not heard or is doubtful."""
    # A note claims nothing, and its label says whose it is.
    standing = Standing.HEARD if fact.name == "notes" else fact.standing
    line = message(f"outcome.fact.{standing}", label=fact.label, value=fact.value)
    return message("outcome.fact.doubtful", line=line, why=fact.doubt) if fact.doubt else line


def _agrees(judgement: Judgement | None) -> bool:
    return judgement is not None and judgement.may_have_agreed


def _weight(attempt: Attempt) -> tuple[bool, bool]:
    return attempt.says_something, attempt.status is not Status.SKIPPED


def _refuses_booking(attempt: Attempt) -> bool:
    turned_down = attempt.status in (Status.NO_FIT, Status.DECLINED)
    return attempt.purpose is Purpose.BOOK and turned_down and attempt.says_something


def _last_that_stands(fates: Mapping[Attempt, Status]) -> Attempt | None:
    return next((each for each in reversed(list(fates)) if fates[each] in STANDS), None)


def _fate(agreement: Attempt, attempts: Sequence[Attempt]) -> Status:
    """What became of something that a call agreed, or may have."""
    resolution = agreement.call.resolution
    confirmed = (each.status is Status.CANCELLED for each in _cancellations(attempts, agreement))
    if resolution is Resolution.CANCELLED or any(confirmed):
        return Status.CANCELLED
    clean = agreement.status in SETTLED
    if resolution is Resolution.CHECKED:
        return Status.CANCELLED if clean else Status.NOTHING_AGREED
    if clean:
        return agreement.status
    return Status.KEPT if resolution is Resolution.KEPT else Status.MAY_STAND


def _cancellations(attempts: Sequence[Attempt], agreement: Attempt | None) -> list[Attempt]:
    """The finished calls that were to cancel it. One cancels what was last agreed before it."""
    found: list[Attempt] = []
    last = None
    for each in attempts:
        if each.agreed:
            last = each
        elif each.purpose is Purpose.CANCEL and each.judgement and last is agreement:
            found.append(each)
    return found
