"""What it means that nobody picked up, by the status that the network gave."""

from muster.engine.providers.replies import Cause, Refused
from muster.engine.scripts import Ending

_BUSY = (486, 600)
_GAVE_UP = (408, 480, 487)
_NO_SUCH_NUMBER = (404, 410, 414, 416, 484, 485, 604, *range(300, 400))
"""A redirection is not followed, since no gate has seen where it leads."""
_ACCOUNT_FAULTS = {401: Cause.BAD_KEY, 402: Cause.NO_CREDIT, 407: Cause.BAD_KEY}


def ending_of(status: int | None, *, has_rung: bool) -> tuple[Ending, Refused | None]:
    """With the fault, if the next call would meet it too. No `status` means that time ran out."""
    if status in _BUSY:
        return Ending.BUSY, None
    if status in _ACCOUNT_FAULTS:
        # A withdrawn call is made again, so one that has rung does not count as withdrawn.
        return Ending.REJECTED if has_rung else Ending.CANCELED, Refused(_ACCOUNT_FAULTS[status])
    if has_rung and status in (None, *_GAVE_UP):
        return Ending.NO_ANSWER, None
    if status is None:
        return Ending.UNREACHABLE, Refused(Cause.UNREACHABLE)
    if status in (*_NO_SUCH_NUMBER, *_GAVE_UP):
        return Ending.UNREACHABLE, None
    return Ending.REJECTED, None
