"""What a notice says. It travels through other people's servers, so it has only counts."""

from muster.engine.model.notice import Notice, NoticeKind
from muster.locales import Message, message


def title_of(notice: Notice) -> Message:
    title = message(f"notice.title_{notice.kind}")
    return title if notice.live else message("notice.rehearsal", title=title)


def sentences_of(notice: Notice) -> list[Message]:
    counts = message("notice.counts", count=notice.called, reached=notice.reached)
    if notice.kind is NoticeKind.SUMMARY:
        return [counts, message("notice.left", count=notice.left)]
    if notice.kind is NoticeKind.NEEDS_YOU:
        stands = notice.cause == "may_stand"
        return [message("notice.may_stand" if stands else "notice.halted")]
    if notice.found:
        return [message("notice.found"), counts]
    return [message("notice.stopped" if notice.cause == "stopped" else "notice.not_found"), counts]
