"""Is everything ready for real calls? Asking dials nobody."""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime

from muster.engine.ledger import Ledger
from muster.engine.providers import (
    Account,
    Cause,
    ProviderInfo,
    ProviderPool,
    Refused,
    Restricted,
    account_faults,
    account_for,
    account_gates,
    closed_agent_gates,
    credential_faults,
    explain,
    provider_info,
)
from muster.engine.settings import CurrentSettings
from muster.engine.speech import SpeechSetup, hear_itself, speech_setup
from muster.locales import LANGUAGES, BadInput, Language, Message, Problem, message

KEY_CHECK_SECONDS = 15


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    finding: Message
    cause: Cause | None = None

    @property
    def untested(self) -> bool:
        """The service gave no answer, so nothing is known either way."""
        return self.name == "service"


class Checkup:
    def __init__(
        self, ledger: Ledger, settings: CurrentSettings, clock: Callable[[], datetime]
    ) -> None:
        self._ledger = ledger
        self._settings = settings
        self._clock = clock

    @property
    def provider(self) -> ProviderInfo:
        """The hosted service that a voice agent's next call would go through."""
        return provider_info(self._settings().provider)

    def closed_gates(self) -> dict[str, Message]:
        """What keeps a voice agent from calling, by the variable that would mend it."""
        return closed_agent_gates(self._settings())

    def calls_last_day(self) -> int:
        with self._ledger.reading() as tx:
            return tx.limits.last_day(self._clock())

    def local(self) -> list[Check]:
        """The checks that need no network."""
        settings, used, info = self._settings(), self.calls_last_day(), self.provider
        off = None if settings.live else settings.why_not_live()
        gates = account_gates(info, settings)
        present = info.worded(message("check.key_set", provider=info.label))
        ceiling = message("check.ceiling", used=used, ceiling=settings.max_calls_per_day)
        lines = info.abilities.lines(settings.lines)
        return [
            Check("database", True, message("check.database", name=self._ledger.name)),
            Check("live", off is None, off or message("check.live_on")),
            Check("key", not gates, next(iter(gates.values()), present)),
            Check("ceiling", used < settings.max_calls_per_day, ceiling),
            Check("lines", True, message("check.lines", count=lines)),
        ]

    def everything(self, errand_mistakes: Iterable[Message]) -> list[Check]:
        """Reads the whole database too, and raises `Failure` if it is damaged."""
        self._ledger.verify()
        checks = [*self.local(), *(Check("errands", False, each) for each in errand_mistakes)]
        if not account_faults(self.provider, self._settings()):
            checks.append(self.key())
        return checks + self._speech()

    def _speech(self) -> list[Check]:
        """Has Muster say a sentence to itself in each language. One language is enough to call."""
        if not self.provider.abilities.holds_line:
            return []
        speech = speech_setup(self._settings())
        faults = [next(iter(speech.faults(code).values()), None) for code in LANGUAGES]
        if all(faults) and (fault := faults[-1]):
            return [Check("speech", False, fault)]
        return [
            _in_language(code, Check("language", False, fault) if fault else _heard(speech, code))
            for code, fault in zip(LANGUAGES, faults, strict=True)
        ]

    def key(self) -> Check:
        """Ask the provider whether it accepts the key."""
        return self.account(self.provider, account_for(self.provider, self._settings()))

    def account(self, info: ProviderInfo, account: Account) -> Check:
        if faults := credential_faults(info, account):
            return Check("account", False, next(iter(faults.values())))
        with closing(ProviderPool(self._settings, self._clock, timeout=KEY_CHECK_SECONDS)) as pool:
            answer = pool.hosted(info, account).check_key()
        if answer is None:
            works = message("check.key_works", provider=info.label)
            return Check("account", True, info.worded(works))
        if isinstance(answer, Restricted):
            named = [message("provider.country", code=each) for each in answer.countries]
            only = message("provider.restricted", provider=info.label, countries=named)
            return Check("account", True, only)
        if isinstance(answer, Refused):
            return Check("account", False, explain(info, answer.cause, answer.detail), answer.cause)
        why = explain(info, answer.cause)
        return Check("service", False, info.worded(message("check.key_unchecked", why=why)))


def _heard(speech: SpeechSetup, language: Language) -> Check:
    try:
        words = hear_itself(speech, language)
    except Problem as problem:
        name = "speech" if isinstance(problem, BadInput) else "service"
        return Check(name, False, problem.reason)
    finding = message("speech.works", words=words) if words.strip() else message("voice.deaf")
    return Check("speech", bool(words.strip()), finding)


def _in_language(code: Language, check: Check) -> Check:
    language = message(f"voice.language_{code}")
    finding = message("voice.in_language", language=language, finding=check.finding)
    return replace(check, finding=finding)
