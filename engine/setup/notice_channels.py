"""Choosing where notices go, and seeing whether they arrive."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from muster.engine.ledger import Ledger
from muster.engine.settings import CurrentSettings, change_saved, has_path, web_address
from muster.engine.setup.checkup import Check
from muster.engine.worker import (
    CHANNEL_FAULTS,
    ChannelFault,
    channel_id,
    channel_label,
    note_faults,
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
    number: int
    """Its place among the others, which tells two of one kind apart."""
    label: str
    fault: ChannelFault | None
    """Why the last notice or test did not get through."""

    def says(self, finding: Message) -> Message:
        return message("notice.of_channel", number=self.number, finding=finding)


class Notices:
    """Raises `BadInput` with the fields `channel` and `public_url`."""

    def __init__(
        self, ledger: Ledger, settings: CurrentSettings, clock: Callable[[], datetime]
    ) -> None:
        self._ledger = ledger
        self._clock = clock
        self._settings = settings

    def unavailable(self) -> Message | None:
        return None if has_module("apprise") else message("extras.missing", extra="notify")

    def channels(self) -> list[Channel]:
        return list(self._by_url().values())

    def faults(self) -> Iterator[Check]:
        """Each channel that cannot be used, or that failed last time. Nothing is sent."""
        for url, channel in self._by_url().items():
            try:
                open_channel(url)
            except BadInput as unusable:
                yield Check("notices", False, channel.says(unusable.reason))
                continue
            if fault := channel.fault:
                why = message("setup.notice_failed", age=self._clock() - fault.at, why=fault.why)
                yield Check("notices", False, channel.says(why))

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
        settings, channels = self._settings(), self._by_url()
        with ThreadPoolExecutor(MOST_CHANNELS) as pool:
            sent = pool.map(lambda url: send_test(url, settings, translate), channels)
            faults = dict(zip(channels, sent, strict=True))
        with self._ledger.writing() as tx:
            note_faults(tx, faults, self._clock())
        return [
            Check(
                "notices",
                not fault,
                each.says(fault or message("notice.test_sent", channel=each.label)),
            )
            for each, fault in zip(channels.values(), faults.values(), strict=True)
        ]

    def link_address(self) -> str:
        return site_address(self._settings())

    def set_link_address(self, url: str) -> None:
        """Empty stands for the address at which Muster was last served."""
        url = url.strip().rstrip("/")
        odd = len(url) > LONGEST_URL or set(url) & set(" @?#")
        if url and (odd or web_address(url) is None):
            raise BadInput.in_fields({"public_url": message("notice.enter_address")})
        if has_path(url):
            raise BadInput.in_fields({"public_url": message("settings.has_path", url=url)})
        self._change("public_url", "public_url", lambda _: url or None)

    def link_fault(self) -> Message | None:
        """A settings file may hold an address with a path, and still has to open."""
        url = self.link_address()
        return message("settings.has_path", url=url) if has_path(url) else None

    def served_at(self, url: str) -> None:
        remember_address(self._settings().home, url)

    def _by_url(self) -> dict[str, Channel]:
        with self._ledger.reading() as tx:
            faults = tx.notes.all(CHANNEL_FAULTS)
        return {
            url: Channel(id := channel_id(url), number, channel_label(url), faults.get(id))
            for number, url in enumerate(self._settings().notify, 1)
        }

    def _change(self, name: str, field: str, change: Callable[[Any], object]) -> None:
        settings = self._settings()
        if lock := settings.lock(name):
            raise BadInput.in_fields({field: lock})
        change_saved(settings.home, lambda values: values.update({name: change(values.get(name))}))
