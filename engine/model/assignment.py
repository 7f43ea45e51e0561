"""What one call is for."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import Literal
from zoneinfo import ZoneInfo

from muster.engine.model.brief import Brief
from muster.engine.model.errand import Errand
from muster.engine.model.verdict import Judgement, Verdict
from muster.engine.scripts.wording import in_both
from muster.locales import Message, Text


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
class Assignment:
    errand: Errand
    brief: Brief
    purpose: Purpose
    today: date
    """At the place."""
    earlier: Judgement | None = None
    """The quote to book on, or the order to cancel."""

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
    def strategy(self) -> Literal["cascade", "survey"]:
        return self.errand.strategy if self.purpose is Purpose.ASK else "cascade"

    @property
    def title(self) -> Message:
        return in_both(self.errand.subject, self.errand, self.brief)


def can_book(errand: Errand, judgement: Judgement) -> bool:
    """Whether a follow-up call can book or hold what this answer offers."""
    return (
        errand.follow_up is not None
        and judgement.verdict is Verdict.FIT
        and not judgement.committed
        and errand.follow_up.needs.items() <= judgement.answer.items()
    )


def assign(errand: Errand, brief: Brief, now: datetime) -> Assignment:
    return Assignment(errand, brief, Purpose.ASK, now.astimezone(ZoneInfo(brief.place.zone)).date())
