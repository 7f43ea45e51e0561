"""Choosing where notices go, and seeing whether they arrive."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from muster.engine.ledger import Ledger
from muster.engine.settings import CurrentSettings, change_saved, web_address
from muster.engine.setup.checkup import Check
from muster.engine.worker import (
    channel_id,
    channel_label,
    open_channel,
    remember_address,
    send_test,
    site_address,
)
from muster.locales import BadInput, Message, Translator, message
from muster.locales.extras import has_module

MOST_CHANNELS = 10
LONGEST_URL = 2000


@dataclass(frozen=True)
class Channel:
    """A channel without its URL, which may hold a password."""

    id: str
    label: str


class Notices:
    """Raises `BadInput` with the fields `channel` and `public_url`."""

    def __init__(self, ledger: Ledger, settings: CurrentSettings) -> None:
        self._ledger = ledger
        self._settings = settings

    def unavailable(self) -> Message | None:
        return None if has_module("apprise") else message("extras.missing", extra="notify")

    def channels(self) -> list[Channel]:
        return [Channel(channel_id(url), channel_label(url)) for url in self._settings().notify]

    def add(self, url: str) -> None:
        """`url` is an Apprise URL, such as `ntfy://a-secret-topic`. Nothing is sent."""
        url = url.strip()
        try:
            if len(url.split()) != 1 or len(url) > LONGEST_URL or not url.isprintable():
                raise BadInput(message("notice.enter_channel"))
            if len(self._settings().notify) >= MOST_CHANNELS:
                raise BadInput(message("notice.too_many", most=MOST_CHANNELS))
            open_channel(url)
        except BadInput as refused:
            raise BadInput.in_fields({"channel": refused.reason}) from None
        self._change("notify", "channel", lambda urls: list(dict.fromkeys([*(urls or ()), url])))

    def remove(self, id: str) -> None:
        self._change(
            "notify", "channel", lambda urls: [u for u in urls or () if channel_id(u) != id]
        )

    def test(self, translate: Translator) -> list[Check]:
        """Send a test through every channel, and wait for the answers."""
        settings = self._settings()

        def through(url: str) -> Check:
            fault = send_test(url, settings, translate)
            sent = message("notice.test_sent", channel=channel_label(url))
            return Check("notices", fault is None, fault or sent)

        with ThreadPoolExecutor(MOST_CHANNELS) as pool:
            return list(pool.map(through, settings.notify))

    def last_failure(self) -> tuple[datetime, Message] | None:
        with self._ledger.reading() as tx:
            return tx.outbox.last_failure()

    def link_address(self) -> str:
        return site_address(self._settings())

    def set_link_address(self, url: str) -> None:
        """Empty stands for the address at which Muster was last served."""
        url = url.strip().rstrip("/")
        odd = len(url) > LONGEST_URL or set(url) & set(" @?#")
        if url and (odd or web_address(url) is None):
            raise BadInput.in_fields({"public_url": message("notice.enter_address")})
        self._change("public_url", "public_url", lambda _: url or None)

    def served_at(self, url: str) -> None:
        remember_address(self._settings().home, url)

    def _change(self, name: str, field: str, change: Callable[[Any], object]) -> None:
        settings = self._settings()
        if lock := settings.lock(name):
            raise BadInput.in_fields({field: lock})
        change_saved(settings.home, lambda values: values.update({name: change(values.get(name))}))
