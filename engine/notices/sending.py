"""Sending one notice through one channel. Each function gives None, or why it was not sent."""

import threading
from queue import Empty, SimpleQueue

from muster.engine.model.notice import Notice
from muster.engine.notices.channels import channel_label, open_channel
from muster.engine.notices.links import site_address
from muster.engine.notices.wording import sentences_of, title_of
from muster.engine.settings import Settings
from muster.locales import BadInput, Message, Translator, message

LONGEST_WAIT_SECONDS = 15


def deliver(notice: Notice, url: str, settings: Settings) -> Message | None:
    t = Translator(notice.language)
    link = f"{site_address(settings)}/runs/{notice.run_id}"
    return _send(url, t(title_of(notice)), " ".join(map(t, sentences_of(notice))), link)


def send_test(url: str, settings: Settings, t: Translator) -> Message | None:
    return _send(url, t("notice.test_title"), t("notice.test"), f"{site_address(settings)}/")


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
