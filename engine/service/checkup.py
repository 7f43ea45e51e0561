"""Is everything ready for real calls? Asking dials nobody."""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime

from muster.engine.ledger import Ledger
from muster.engine.providers.calle import CallE
from muster.engine.providers.replies import Cause
from muster.engine.settings import Settings
from muster.engine.worker.gates import account_faults
from muster.locales import Message, message


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    finding: Message


class Checkup:
    def __init__(self, ledger: Ledger, settings: Settings, clock: Callable[[], datetime]) -> None:
        self._ledger = ledger
        self._settings = settings
        self._clock = clock

    def calls_last_day(self) -> int:
        with self._ledger.reading() as tx:
            return tx.rings.last_day(self._clock())

    def local(self) -> list[Check]:
        """The checks that need no network."""
        settings, used = self._settings, self.calls_last_day()
        fault = next(iter(account_faults(settings).values()), None)
        ceiling = message("check.ceiling", used=used, ceiling=settings.max_calls_per_day)
        live = message("check.live_on") if settings.live else message("gate.live_off")
        return [
            Check("database", True, message("check.database", name=self._ledger.name)),
            Check("live", settings.live, live),
            Check("key", fault is None, fault or message("check.key_present")),
            Check("ceiling", used < settings.max_calls_per_day, ceiling),
            Check("lines", True, message("check.lines", count=settings.lines)),
        ]

    def everything(self, errand_mistakes: Iterable[Message]) -> list[Check]:
        """Reads the whole database too, and raises `Failure` if it is damaged."""
        self._ledger.verify()
        checks = [*self.local(), *(Check("errands", False, each) for each in errand_mistakes)]
        return checks if account_faults(self._settings) else [*checks, self.key()]

    def key(self) -> Check:
        """Ask CALL-E whether it accepts the key."""
        settings = self._settings
        if faults := account_faults(settings):
            return Check("account", False, next(iter(faults.values())))
        with closing(CallE(settings.base_url, settings.api_key or "", timeout=15)) as calle:
            answer = calle.check_key()
        if answer is None:
            return Check("account", True, message("check.key_accepted"))
        if isinstance(answer, Cause):
            return Check("account", False, message(f"halt.{answer}", detail=""))
        return Check("service", False, message("check.no_answer"))
