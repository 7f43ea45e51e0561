"""What an error from Retell means. It has statuses and prose, and no codes."""

from muster.engine.providers.connection import Exchange
from muster.engine.providers.replies import Cause, Unreadable

_REFUSALS = {
    400: Cause.REQUEST,
    401: Cause.BAD_KEY,
    402: Cause.NO_CREDIT,
    403: Cause.FORBIDDEN,
    404: Cause.REQUEST,
    422: Cause.REQUEST,
}


def words_of(reply: Exchange) -> str | None:
    """Retell's own words for an error. One from a proxy has none."""
    texts = (reply.error.get(name) for name in ("message", "error_message", "error"))
    return next((text for text in texts if isinstance(text, str)), None)


def refusal_in(reply: Exchange) -> Cause | None:
    """Why Retell certainly did not carry the request out."""
    words = words_of(reply)
    cause = (
        _REFUSALS.get(reply.status or 0)
        if words is not None or reply.status in (401, 402)
        else None
    )
    if cause and "country not supported" in (words or "").lower():
        return Cause.UNSUPPORTED_REGION
    return cause


def names_nothing(reply: Exchange) -> bool:
    """The account has no such call, agent or number."""
    return reply.status in (404, 422) and words_of(reply) is not None


def unreadable(reply: Exchange) -> Unreadable:
    if cause := refusal_in(reply):
        return Unreadable(True, Cause.UNKNOWN_CALL if names_nothing(reply) else cause)
    if words_of(reply) is not None and (reply.status or 0) >= 429:
        return Unreadable(False, Cause.NO_LINE if reply.status == 429 else Cause.UNAVAILABLE)
    return Unreadable(False)
