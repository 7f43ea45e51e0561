"""Opening providers by name, with the account that is set up at this moment."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING

from muster.engine.providers.accounts import account_for
from muster.engine.providers.contract import Account, Link, Provider, ProviderInfo
from muster.engine.providers.rehearsal.info import REHEARSAL, Scene
from muster.engine.settings import CurrentSettings
from muster.engine.speech import speech_setup

if TYPE_CHECKING:
    import httpx

TIMEOUT_SECONDS = 60


class ProviderPool:
    """Keeps one connection for each account. Safe to share between threads."""

    def __init__(
        self,
        settings: CurrentSettings,
        clock: Callable[[], datetime],
        transport: "httpx.BaseTransport | None" = None,
        timeout: float = TIMEOUT_SECONDS,
    ) -> None:
        """`transport` carries live calls somewhere other than the network."""
        self._settings = settings
        self._clock = clock
        self._transport = transport
        self._timeout = timeout
        self._lock = threading.Lock()
        self._open: dict[tuple[str, Account], Provider] = {}

    @contextmanager
    def open(self, info: ProviderInfo, scene: Scene | None = None) -> Iterator[Provider]:
        """The provider for one step. A rehearsal needs the scene, which the others ignore."""
        if info is REHEARSAL and scene:
            from muster.engine.providers.rehearsal.provider import Rehearsal

            yield Rehearsal(scene, self._clock, self._settings().rehearsal_seconds)
        else:
            yield self.hosted(info, account_for(info, self._settings()))

    def hosted(self, info: ProviderInfo, account: Account) -> Provider:
        settings = self._settings()
        home, speech = settings.home, speech_setup(settings)
        with self._lock:
            # An earlier account's connection stays open: another thread may be in a request.
            if (info.name, account) not in self._open:
                link = Link(account, home, self._clock, self._transport, self._timeout, speech)
                self._open[info.name, account] = info.hosted.connect(link)
            return self._open[info.name, account]

    def close(self) -> None:
        with self._lock:
            while self._open:
                self._open.popitem()[1].close()
