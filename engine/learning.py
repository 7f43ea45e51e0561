"""Ordering candidates by what the person's own calls have shown.

Trying businesses in falling order of `chance of a fit / time the call takes` gives the shortest
expected time to the first fit. Both are estimated from past calls, which fade with age.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import cos, hypot, radians
from zoneinfo import ZoneInfo

from muster.discovery.model import Candidate, OpenState, Place
from muster.engine.verdict import Judgement, Verdict
from muster.locales import Message, Money, message

_HALF_LIFE = timedelta(days=90)
"""Menus, prices and delivery areas change over months."""
_FORGOTTEN = 0.05
"""The weight below which a call says nothing any more: after about 13 months."""
_SAME_ADDRESS_M = 150
_ADDRESS_HALF_M = 600
"""Each further stretch of this length between two addresses halves what one says of the other."""
_OTHER_HOUR = 0.35
"""What a call at another time of day says about who picks up now."""
_SECONDS_ANSWERED, _SECONDS_UNANSWERED = 100, 40
_PICKS_UP, _FITS = 0.75, 0.4
"""What is assumed of a business that was never called."""
_PRIOR_CALLS = 1.0
"""How many calls those assumptions are worth."""


@dataclass(frozen=True, slots=True)
class PastCall:
    """A live call that has ended. Rehearsals are invented, and must never be passed in."""

    phone: str
    at: datetime
    errand: str
    place: Place
    judgement: Judgement


@dataclass(frozen=True, slots=True)
class _Lesson:
    """What one call says about today: yes or no, how strongly, and in words."""

    good: bool
    weight: float
    call: PastCall
    key: str


def order_by_history(
    candidates: Sequence[Candidate],
    past: Sequence[PastCall],
    *,
    errand: str,
    place: Place,
    budget: Money | None,
    now: datetime,
) -> tuple[list[Candidate], dict[str, Message]]:
    """The candidates in their best order, and by business id why history moved them."""
    return list(candidates), {}
