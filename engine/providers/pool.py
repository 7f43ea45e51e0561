"""Opening providers by name, with the account that is set up at this moment."""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime

import httpx

from muster.engine.model.addresses import is_loopback, web_address
from muster.engine.providers.by_hand import ByHand
from muster.engine.providers.contract import Account, Provider, ProviderInfo
from muster.engine.providers.rehearsal.info import REHEARSAL, Scene
from muster.engine.providers.retell.info import RETELL
from muster.engine.settings import CurrentSettings, Settings
from muster.locales import Message, message
from muster.locales.extras import has_module

TIMEOUT_SECONDS = 60


def account_faults(info: ProviderInfo, settings: Settings) -> dict[str, Message]:
    """What keeps this process from reaching a provider, by the setting that would mend it."""
    if info.hosting is None:
        return {}
    account = settings.account(info.name)
    faults = faults_of(info, account)
    if not account.key and settings.saved and "keyring" in settings.saved.key_entry(info.name):
        faults[info.hosting.key_variable] = message("gate.keyring_locked", provider=info.label)
    return faults


def faults_of(info: ProviderInfo, account: Account) -> dict[str, Message]:
    hosting, faults = info.hosting, {}
    if hosting is None:
        return {}
    if hosting.extra and not has_module(hosting.extra):
        faults["MUSTER_PROVIDER"] = message("extras.missing", extra=hosting.extra)
    if not re.fullmatch(r"[!-~]+", account.key):
        fault = "gate.key_unusable" if account.key else "gate.key_missing"
        variable = hosting.key_variable
        faults[variable] = message(fault, provider=info.label, variable=variable)
    address = web_address(account.url)
    if address is None or (address[0] != "https" and not is_loopback(address[1])):
        faults[hosting.url_variable] = message("gate.url_unsafe", variable=hosting.url_variable)
    return faults


def closed_gates(info: ProviderInfo, settings: Settings) -> dict[str, Message]:
    """What keeps this process from placing calls. Following one needs no more than an account."""
    if info.hosting is None:
        return {}
    closed = {} if settings.live else {"MUSTER_LIVE": settings.why_not_live()}
    closed |= account_faults(info, settings)
    variable, number = info.hosting.number_variable, settings.from_number(info.name)
    if variable and not re.fullmatch(r"\+[1-9][0-9]{6,14}", number):
        closed[variable] = message("gate.number_missing", provider=info.label, variable=variable)
    return closed


class ProviderPool:
    """Keeps one connection for each account. Safe to share between threads."""

    def __init__(
        self,
        settings: CurrentSettings,
        clock: Callable[[], datetime],
        transport: httpx.BaseTransport | None = None,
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

            with closing(Rehearsal(scene, self._clock, self._settings().rehearsal_seconds)) as one:
                yield one
        elif info.abilities.person_dials:
            yield ByHand()
        else:
            yield self.hosted(info, self._settings().account(info.name))

    def hosted(self, info: ProviderInfo, account: Account) -> Provider:
        with self._lock:
            # An earlier account's connection stays open: another thread may be in a request.
            if (info.name, account) not in self._open:
                self._open[info.name, account] = self._connect(info, account)
            return self._open[info.name, account]

    def close(self) -> None:
        with self._lock:
            while self._open:
                self._open.popitem()[1].close()

    def _connect(self, info: ProviderInfo, account: Account) -> Provider:
        # An SDK takes long to import, and may not be installed.
        if info is RETELL:
            from muster.engine.providers.retell.client import Retell

            home = self._settings().home
            return Retell(account, home, self._clock, self._transport, self._timeout)
        from muster.engine.providers.calle.client import CallE

        return CallE(account.url, account.key, transport=self._transport, timeout=self._timeout)
