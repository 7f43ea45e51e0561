"""What can come of a request to a provider, named by whether a phone may ring."""

from dataclasses import dataclass
from enum import StrEnum

from muster.engine.scripts import Report


class Cause(StrEnum):
    BAD_KEY = "bad_key"
    FORBIDDEN = "forbidden"
    """The key is known, and may not do this."""
    NO_CREDIT = "no_credit"
    BUDGET = "budget"
    """A spending or usage limit of the account is used up."""
    NO_LINE = "no_line"
    FROM_NUMBER = "from_number"
    """The telephone line of the number to call from does not work."""
    UNKNOWN_NUMBER = "unknown_number"
    """The number to call from is not in the account."""
    UNAVAILABLE = "unavailable"
    """The service says that it is out of order."""
    UNREACHABLE = "unreachable"
    """The service gave no usable answer."""
    UNKNOWN_CALL = "unknown_call"
    UNSUPPORTED_REGION = "unsupported_region"
    UNSUPPORTED_LANGUAGE = "unsupported_language"
    MISSING_INPUTS = "missing_inputs"
    CONTENT = "content"
    RECIPIENT = "recipient"
    """Concerns this business only. Every other cause would recur down the list."""
    REQUEST = "request"


@dataclass(frozen=True, slots=True)
class Refused:
    """This request placed no call, and sending it again will not help."""

    cause: Cause
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Restricted:
    """The account works, and may call these countries only."""

    countries: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Snapshot:
    id: str
    queued: bool
    """Not yet handed to telephony, so it can still be cancelled."""
    ended: bool
    report: Report | None
    """Set once the result is final, which is some time after the call has ended."""
    fault: Refused | None = None
    """The account ended this call, and would end the next. The report says whether it connected:
    its ending is `CANCELED` only if it certainly did not."""


@dataclass(frozen=True, slots=True)
class Accepted:
    snapshot: Snapshot


@dataclass(frozen=True, slots=True)
class Deferred:
    """This request placed no call. It may succeed later."""

    line_busy: bool
    retry_after: float | None = None
    cause: Cause = Cause.UNREACHABLE
    """What to tell the person if it lasts."""


@dataclass(frozen=True, slots=True)
class Uncertain:
    """A phone may be ringing. Only the same key and body can find out."""

    replay: bool = True
    in_progress: bool = False
    retry_after: float | None = None
    cause: Cause = Cause.UNREACHABLE


@dataclass(frozen=True, slots=True)
class Unreadable:
    permanent: bool
    cause: Cause = Cause.UNREACHABLE
