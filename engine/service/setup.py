"""Setting up calls by a voice agent: the service, its key, the switch and the limits."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from muster.discovery import format_phone, parse_phone, region_of
from muster.engine.model.shown import plain
from muster.engine.providers.contract import ProviderInfo
from muster.engine.providers.gates import closed_agent_gates, credential_faults
from muster.engine.providers.registry import HOSTED
from muster.engine.providers.replies import Cause
from muster.engine.service.checkup import Check, Checkup
from muster.engine.settings import CurrentSettings, Settings, keychain
from muster.engine.settings.file import FILE_NAME, change_saved
from muster.engine.settings.values import FROM_NUMBER, MOST_CALLS_PER_DAY, MOST_LINES, whole_number
from muster.locales import BadInput, Message, message
from muster.locales.extras import has_module

LONGEST_KEY = 1000


class KeyPlace(StrEnum):
    NOWHERE = "nowhere"
    ENVIRONMENT = "environment"
    KEYRING = "keyring"
    FILE = "file"


@dataclass(frozen=True)
class ServiceSetup:
    """One hosted service as it is set up. It never holds the key."""

    name: str
    label: str
    about: Message
    chosen: bool
    key_place: KeyPlace
    key_note: Message
    needs_number: bool
    from_number: str
    unusable: Message | None
    """Why it cannot be set up from here."""


class NeedsConsent(BadInput):
    """No keyring took the key. Ask whether it may go into the file, then pass `allow_file`."""


class Setup:
    """Raises `BadInput` with the fields `provider`, `key`, `from_number`, `allow_file`, `live`,
    `lines` and `max_calls_per_day`."""

    def __init__(self, settings: CurrentSettings, checkup: Checkup) -> None:
        self._settings = settings
        self._checkup = checkup

    @property
    def file(self) -> Path:
        return self._settings().home / FILE_NAME

    def has_keyring(self) -> bool:
        return keychain.is_available()

    def lock(self, name: str) -> Message | None:
        """Why this field of `Settings` cannot be changed while Muster runs."""
        return self._settings().lock(name)

    def damage(self) -> Message | None:
        """What has happened to the settings file since Muster started."""
        saved = self._settings().saved
        return saved.damage if saved else None

    def service_address(self) -> str:
        settings = self._settings()
        return settings.address(settings.provider)

    def services(self) -> list[ServiceSetup]:
        return [_describe(info, self._settings()) for info in HOSTED.values()]

    def save_account(
        self, provider: str, key: str = "", from_number: str = "", *, allow_file: bool = False
    ) -> Check:
        """Choose a service, test the key without dialling, and keep it unless it is rejected.

        What is left empty stays as it is. Another service than before switches real calls off.
        """
        settings, info = self._settings(), _hosted(provider)
        service = _describe(info, settings)
        if service.unusable:
            raise _wrong("provider", service.unusable)
        key = _pasted(key)
        if key and service.key_place is KeyPlace.ENVIRONMENT:
            raise _wrong("key", service.key_note)
        account = settings.account(provider)
        account = replace(account, key=key or account.key)
        if not account.key or len(key) > LONGEST_KEY:
            raise _wrong("key", message("setup.enter_key", provider=info.label))
        if faults := credential_faults(info, account):
            raise _wrong("key", next(iter(faults.values())))
        number, mistake = _number_for(service, from_number, settings)
        check = self._checkup.account(info, replace(account, from_number=number))
        if check.cause is Cause.BAD_KEY:
            raise _wrong("key", message("setup.key_rejected", provider=info.label))
        self._store(service, self._key_entry(provider, key, allow_file), number)
        # Only now, because a form cannot show the key again.
        if mistake:
            raise _wrong("from_number", mistake)
        return check

    def forget_key(self, provider: str) -> None:
        settings, info = self._settings(), _hosted(provider)
        forgotten: dict[str, str] = {}

        def forget(values: dict[str, Any]) -> None:
            forgotten.update(values.get("keys", {}).pop(info.name, {}))
            if settings.provider == provider and not settings.given_key(provider):
                values["live"] = False

        if settings.saved is None:
            raise _wrong("key", message("setup.fixed"))
        change_saved(settings.home, forget)
        if "keyring" in forgotten:
            keychain.forget(forgotten["keyring"])

    def set_live(self, on: bool) -> None:
        """Switching off stops further calls. One that is under way is followed to its end."""
        settings = self._settings()
        if lock := settings.lock("live"):
            if on != settings.live:
                raise _wrong("live", lock)
            return
        if on:
            if gates := closed_agent_gates(replace(settings, live=True)):
                raise _wrong("live", next(iter(gates.values())))
            if not (check := self._checkup.key()).ok:
                raise _wrong("live", check.finding)
        change_saved(settings.home, lambda values: values.update(live=on))

    def set_limits(self, max_calls_per_day: str = "", lines: str = "") -> None:
        """Both as typed. What is left empty stays as it is."""
        settings, changes, errors = self._settings(), {}, {}
        for name, text, least, most in (
            ("max_calls_per_day", max_calls_per_day.strip(), 0, MOST_CALLS_PER_DAY),
            ("lines", lines.strip(), 1, MOST_LINES),
        ):
            number = whole_number(text, least, most)
            if not text or number == getattr(settings, name):
                continue
            if lock := settings.lock(name):
                errors[name] = lock
            elif number is None:
                errors[name] = message("setup.not_whole", least=least, most=most)
            changes[name] = number
        if errors:
            raise BadInput.in_fields(errors)
        if changes:
            change_saved(settings.home, lambda values: values.update(changes))

    def _key_entry(self, provider: str, key: str, allow_file: bool) -> dict[str, str]:
        if not key:
            return {}
        if name := keychain.store(provider, key):
            return {"keyring": name}
        if not allow_file:
            reason = message("setup.needs_consent", path=str(self.file))
            raise NeedsConsent(reason, {"allow_file": reason})
        return {"key": key}

    def _store(self, service: ServiceSetup, entry: dict[str, str], number: str) -> None:
        replaced: dict[str, str] = {}

        def store(values: dict[str, Any]) -> None:
            if not service.chosen:
                # Its price and its recording are not what the person agreed to.
                values["live"] = False
            values["provider"] = service.name
            if number:
                values[FROM_NUMBER] = number
            if entry:
                replaced.update(values.setdefault("keys", {}).get(service.name, {}))
                values["keys"][service.name] = entry

        change_saved(self._settings().home, store)
        if "keyring" in replaced:
            keychain.forget(replaced["keyring"])


def describe_number(phone: str) -> Message:
    """With its country, which shows whether a number typed without its code was understood."""
    number, country = format_phone(phone), region_of(phone)
    return message("setup.number_in", number=number, country=country) if country else plain(number)


def _wrong(field: str, reason: Message) -> BadInput:
    return BadInput.in_fields({field: reason})


def _hosted(name: str) -> ProviderInfo:
    if name not in HOSTED:
        raise _wrong("provider", message("setup.no_such_service", choices=list(HOSTED)))
    return HOSTED[name]


def _pasted(key: str) -> str:
    """Without what is easily copied along with it."""
    return key.strip().strip("\"'\u200b\ufeff").removeprefix("Bearer ").strip()


def _number_for(
    service: ServiceSetup, typed: str, settings: Settings
) -> tuple[str, Message | None]:
    """The number to call from, and what is wrong with the one that was typed."""
    known = service.from_number
    if not service.needs_number or (known and typed.strip() in ("", known)):
        return known, None
    try:
        number = parse_phone(typed, None)
    except BadInput:
        return known, message("setup.enter_number")
    lock = settings.lock(FROM_NUMBER)
    return (known, lock) if lock and number != known else (number, None)


def _describe(info: ProviderInfo, settings: Settings) -> ServiceSetup:
    hosting = info.hosting
    assert hosting
    chosen, place = settings.provider == info.name, _key_place(info.name, settings)
    unusable = settings.lock("provider") if settings.saved is None or not chosen else None
    if hosting.extra and not has_module(hosting.extra):
        unusable = message("extras.missing", extra=hosting.extra)
    return ServiceSetup(
        name=info.name,
        label=info.label,
        about=message(f"provider.about_{info.name}", count=info.abilities.retention_days or 0),
        chosen=chosen,
        key_place=place,
        key_note=message(f"setup.key_in_{place}", variable=hosting.key_variable),
        needs_number=hosting.number_variable is not None,
        from_number=settings.from_number(info.name),
        unusable=unusable,
    )


def _key_place(provider: str, settings: Settings) -> KeyPlace:
    if settings.given_key(provider):
        return KeyPlace.ENVIRONMENT
    entry = settings.saved.key_entry(provider) if settings.saved else {}
    if "keyring" in entry:
        return KeyPlace.KEYRING
    return KeyPlace.FILE if "key" in entry else KeyPlace.NOWHERE
