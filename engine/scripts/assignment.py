"""What one call is for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from typing import Literal

from muster.engine.briefs import Brief
from muster.engine.errands import (
    Errand,
    Kind,
    as_survey,
    expand,
    in_place_of_follow_up,
    parse_errand,
    plain,
    with_follow_up,
)
from muster.engine.scripts.wording import in_both
from muster.locales import Message, Money, Text, message


class Purpose(StrEnum):
    ASK = "ask"
    """The errand's own call."""
    BOOK = "book"
    """Book or hold what an earlier call found, at no more than the price that it heard."""
    CANCEL = "cancel"
    """Cancel what may stand. A fit means that they confirmed that nothing stands."""
    TRIAL = "trial"
    """The errand's own script on the person's own phone. Nothing can come of it."""


@dataclass(frozen=True, slots=True)
class EarlierTerms:
    """What an earlier call heard: the terms to book on, or those of the order to cancel."""

    answer: Mapping[str, str]
    price: Money | None = None


@dataclass(frozen=True, slots=True)
class Assignment:
    errand: Errand
    brief: Brief
    purpose: Purpose
    today: date
    """At the place."""
    earlier: EarlierTerms | None = None

    def __post_init__(self) -> None:
        errand, details = self.errand, self.brief.details
        # From here on, questions that repeat for each item of the brief are plain questions.
        if self.brief.ask_first:
            # From its file, since a follow-up is handed the survey that was made of it.
            errand = expand(parse_errand(errand.id, errand.source), details)
            errand = as_survey(errand) if self.collects_offers else with_follow_up(errand)
        else:
            errand = expand(errand, details)
        object.__setattr__(self, "errand", errand)

    @property
    def collects_offers(self) -> bool:
        """The errand's own call would order or book, and the person wants to choose first."""
        return self.brief.ask_first and self.purpose in (Purpose.ASK, Purpose.TRIAL)

    @property
    def commit_line(self) -> Text | None:
        """What the agent says to order or book. A trial says it too, to no effect."""
        if self.purpose is Purpose.BOOK and self.errand.follow_up:
            return self.errand.follow_up.commit
        return None if self.purpose is Purpose.CANCEL else self.errand.commit

    @property
    def can_commit(self) -> bool:
        return self.commit_line is not None and self.purpose is not Purpose.TRIAL

    @property
    def several(self) -> bool:
        """Agreeing with one business does not rule out the next, on this call or a follow-up."""
        at_once = self.errand.follow_up and in_place_of_follow_up(self.errand)
        return (at_once or self.errand).several

    @property
    def agreed_label(self) -> Text | None:
        """The errand's own word for what it agrees to, such as `On the waiting list`."""
        if self.errand.follow_up and self.errand.follow_up.fit_label:
            return self.errand.follow_up.fit_label
        errand = self.errand if self.errand.commits else in_place_of_follow_up(self.errand)
        return errand.fit_label if errand else None

    @property
    def call_label(self) -> Message:
        """Such as `Enquiry`. A call that joins a waiting list is no call to book."""
        if self.purpose is Purpose.BOOK and self.errand.follow_up and self.agreed_label:
            return plain(self.errand.follow_up.label)
        return message(f"outcome.call.{self.purpose}")

    @property
    def strategy(self) -> Literal["cascade", "survey"]:
        return self.errand.strategy if self.purpose is Purpose.ASK else "cascade"

    @property
    def only_listens(self) -> bool:
        """The questions are the person's own, so a call is answered rather than a fit."""
        errand = self.errand
        return errand.fit_label is not None and not (errand.commit or errand.follow_up)

    @property
    def title(self) -> Message:
        return in_both(self.errand.subject, self.errand, self.brief)

    @property
    def has_deadline(self) -> bool:
        return any(self._last_moments())

    def last_day(self, days: int, start: datetime) -> date:
        """Of so many days of trying, or the day of its deadline if that comes first."""
        last = self.brief.place.local(start).date() + timedelta(days=days - 1)
        return min([last, *(each.date() for each in self._last_moments())])

    def too_late(self, now: datetime) -> bool:
        """Whether the time that was wanted, or the last day that would do, has passed."""
        if self.purpose in (Purpose.CANCEL, Purpose.TRIAL):
            return False
        local = self.brief.place.local(now).replace(tzinfo=None)
        return any(local > last for last in self._last_moments())

    def _last_moments(self) -> Iterator[datetime]:
        """A brief's days all lay ahead when it was written. Only an earliest one may go by."""
        errand = self.errand
        earliest = {each.at_least for each in errand.questions}
        for field in errand.fields:
            text = self.brief.details.get(field.name)
            if field.name in earliest or not isinstance(text, str):
                continue
            if field.kind is Kind.DATETIME:
                yield datetime.fromisoformat(text)
            elif field.kind is Kind.DATE:
                yield _end_of(date.fromisoformat(max([text, *self._later_days(field.name)])))
        if self.purpose is Purpose.BOOK and self.earlier and (day := day_in(errand, self.earlier)):
            yield _end_of(day)

    def _later_days(self, field: str) -> Iterator[str]:
        """Those that the person would concede in place of this field's day."""
        bound = {each.name for each in self.errand.questions if field in each.bounds}
        for grant in self.brief.concessions:
            step = self.errand.concession(grant.id)
            if grant.value and step.kind is Kind.DATE and step.relaxes in bound:
                yield grant.value


def _end_of(day: date) -> datetime:
    return datetime.combine(day, time.max)


def day_in(errand: Errand, terms: EarlierTerms) -> date | None:
    """The day that the business named."""
    days = (terms.answer.get(each.name) for each in errand.questions if each.kind is Kind.DATE)
    return next((date.fromisoformat(day) for day in days if day), None)


def assign(errand: Errand, brief: Brief, now: datetime) -> Assignment:
    return Assignment(errand, brief, Purpose.ASK, brief.place.local(now).date())
