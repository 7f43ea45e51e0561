"""What a notice says, where it links to, and sending it through one channel."""

import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from muster.discovery import write_private
from muster.engine.ledger import Notice, NoticeKind
from muster.engine.runs import OPEN_QUESTION
from muster.engine.settings import Settings, web_address
from muster.engine.worker.notices.channels import channel_label, open_channel
from muster.locales import BadInput, Message, Translator, message

USUAL_ADDRESS = "http://127.0.0.1:8000"
_WORDED = ("may_stand", "not_cancelled", "not_agreed", OPEN_QUESTION)
_FILE_NAME = "served-at.txt"


def remember_address(home: Path, url: str) -> None:
    """A notice may be sent by another process than the one that serves the pages."""
    with suppress(OSError):
        write_private(home / _FILE_NAME, url)


def site_address(settings: Settings) -> str:
    if settings.public_url:
        return settings.public_url.rstrip("/")
    with suppress(OSError, ValueError):
        if web_address(url := (settings.home / _FILE_NAME).read_text("utf-8")):
            return url
    return USUAL_ADDRESS


LONGEST_WAIT_SECONDS = 15


def deliver(notice: Notice, url: str, settings: Settings) -> Message | None:
    """None, or why it was not sent."""
    t = Translator(notice.language)
    link = f"{site_address(settings)}/runs/{notice.run_id}"
    return _send(url, t(title_of(notice)), " ".join(map(t, sentences_of(notice))), link)


def send_test(url: str, settings: Settings, t: Translator) -> Message | None:
    return _send(url, t("notice.test_title"), t("notice.test"), f"{site_address(settings)}/")


def title_of(notice: Notice) -> Message:
    title = message(f"notice.title_{notice.kind}")
    return title if notice.live else message("notice.rehearsal", title=title)


def sentences_of(notice: Notice) -> list[Message]:
    counts = message("notice.counts", count=notice.called, reached=notice.reached)
    if notice.kind is NoticeKind.SUMMARY:
        return [counts, message("notice.left", count=notice.left)]
    if notice.kind is NoticeKind.NEEDS_YOU:
        return [message(f"notice.{notice.cause if notice.cause in _WORDED else 'halted'}")]
    if notice.cause == "cancelled":
        return [message("notice.cancelled")]
    if notice.found:
        return [message("notice.found"), counts]
    return [message("notice.stopped" if notice.cause == "stopped" else "notice.not_found"), counts]


def _send(url: str, title: str, text: str, link: str) -> Message | None:
    try:
        channel = open_channel(url)
    except BadInput as unusable:
        return unusable.reason
    outcome: SimpleQueue[bool] = SimpleQueue()

    def notify() -> None:
        try:
            outcome.put(bool(channel.notify(f"{text}\n{link}", title, body_format="text")))
        except Exception:  # Its text may hold the URL.
            outcome.put(False)

    # Apprise's time limits are for each read, so a server that drips would hold us for ever.
    threading.Thread(target=notify, name="muster-notice", daemon=True).start()
    try:
        sent = outcome.get(timeout=LONGEST_WAIT_SECONDS)
    except Empty:
        return message("notice.timed_out", channel=channel_label(url))
    return None if sent else message("notice.failed", channel=channel_label(url))
