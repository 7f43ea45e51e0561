"""Setting up calls by a voice agent: the service, its key, the switch and the limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from muster.discovery import format_phone, region_of
from muster.engine.errands import plain
from muster.engine.providers import (
    HOSTED,
    Account,
    AccountField,
    Cause,
    ProviderInfo,
    account_fields,
    account_for,
    account_gates,
    bound_key,
    closed_agent_gates,
    credential_faults,
    missing_extra,
    service_address,
)
from muster.engine.settings import (
    FILE_NAME,
    MOST_CALLS_PER_DAY,
    MOST_LINES,
    CurrentSettings,
    Settings,
    change_saved,
    field_name,
    forget_key,
    has_keyring,
    store_key,
    whole_number,
)
from muster.engine.setup.checkup import Check, Checkup
from muster.locales import BadInput, Message, message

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
    info: ProviderInfo = field(repr=False)
    title: Message
    about: Message
    chosen: bool
    key_place: KeyPlace
    key_note: Message
    fields: tuple[AccountField, ...]
    values: Mapping[str, str]
    unusable: Message | None
    """Why it cannot be set up from here."""


class NeedsConsent(BadInput):
    """No keyring took the key. Ask whether it may go into the file, then pass `allow_file`."""


class Setup:
    """Raises `BadInput` with the fields `provider`, `key`, `allow_file`, `live`, `lines`,
    `max_calls_per_day`, and those of a service's account."""

    def __init__(self, settings: CurrentSettings, checkup: Checkup) -> None:
        self._settings = settings
        self._checkup = checkup

    @property
    def file(self) -> Path:
        return self._settings().home / FILE_NAME

    def has_keyring(self) -> bool:
        return has_keyring()

    def lock(self, name: str) -> Message | None:
        """Why this field of `Settings` cannot be changed while Muster runs."""
        return self._settings().lock(name)

    def damage(self) -> Message | None:
        """What has happened to the settings file since Muster started."""
        saved = self._settings().saved
        return saved.damage if saved else None

    def service_address(self) -> str:
        return service_address(self._checkup.provider, self._settings())

    def services(self) -> list[ServiceSetup]:
        return [_describe(info, self._settings()) for info in HOSTED.values()]

    def save_account(
        self,
        provider: str,
        key: str = "",
        typed: Mapping[str, str] | None = None,
        *,
        allow_file: bool = False,
    ) -> Check:
        """Choose a service, test the key without dialling, and keep it unless it is rejected.

        One that cannot be tested is kept only where no account is in use yet.
        What is left empty stays as it is. Another service than before switches real calls off.
        """
        settings, info = self._settings(), _hosted(provider)
        service = _describe(info, settings)
        if service.unusable:
            raise _wrong("provider", service.unusable)
        key = key.strip() if info.hosted.key_is_password else _pasted(key)
        if key and service.key_place is KeyPlace.ENVIRONMENT:
            raise _wrong("key", service.key_note)
        values, mistakes = _account_values(service, typed or {}, settings)
        if mistakes and info.hosted.key_is_password:
            raise BadInput.in_fields(mistakes)
        account = account_for(info, settings, values)
        account = replace(account, key=key or account.key)
        if not account.key or len(key) > LONGEST_KEY:
            raise _wrong("key", _about(info, "setup.enter_key"))
        if faults := credential_faults(info, account):
            raise _wrong("key", next(iter(faults.values())))
        check = self._checkup.account(info, account)
        if check.cause is Cause.BAD_KEY:
            raise _wrong("key", _about(info, "setup.key_rejected"))
        if check.untested and _would_displace(info, account, settings):
            raise _wrong("key", message("setup.untested_kept", finding=check.finding))
        secret = key and bound_key(info, account)
        self._store(service, self._key_entry(info, secret, allow_file), values)
        # Only now, because a form cannot show the key again.
        if mistakes:
            raise BadInput.in_fields(mistakes)
        return check

    def forget_key(self, provider: str) -> None:
        settings, info = self._settings(), _hosted(provider)
        forgotten: dict[str, str] = {}

        def forget(values: dict[str, Any]) -> None:
            forgotten.update(values.get("keys", {}).pop(info.name, {}))
            if settings.provider == provider and not settings.given(info.hosted.key_variable):
                values["live"] = False

        if settings.saved is None:
            raise _wrong("key", message("setup.fixed"))
        change_saved(settings.home, forget)
        if "keyring" in forgotten:
            forget_key(forgotten["keyring"])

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

    def _key_entry(self, info: ProviderInfo, key: str, allow_file: bool) -> dict[str, str]:
        if not key:
            return {}
        if name := store_key(info.name, key):
            return {"keyring": name}
        if not allow_file:
            reason = info.worded(message("setup.needs_consent", path=str(self.file)))
            raise NeedsConsent(reason, {"allow_file": reason})
        return {"key": key}

    def _store(
        self, service: ServiceSetup, entry: dict[str, str], given: Mapping[str, str]
    ) -> None:
        replaced: dict[str, str] = {}

        def store(values: dict[str, Any]) -> None:
            if not service.chosen:
                # Its price and its recording are not what the person agreed to.
                values["live"] = False
            values["provider"] = service.name
            for each in service.fields:
                if given[each.name]:
                    values[field_name(each.variable)] = given[each.name]
            if entry:
                replaced.update(values.setdefault("keys", {}).get(service.name, {}))
                values["keys"][service.name] = entry

        change_saved(self._settings().home, store)
        if "keyring" in replaced:
            forget_key(replaced["keyring"])


def describe_number(phone: str) -> Message:
    """With its country, which shows whether a number typed without its code was understood."""
    number, country = format_phone(phone), region_of(phone)
    return message("setup.number_in", number=number, country=country) if country else plain(number)


def _wrong(name: str, reason: Message) -> BadInput:
    return BadInput.in_fields({name: reason})


def _about(info: ProviderInfo, key: str) -> Message:
    return info.worded(message(key, provider=info.label))


def _hosted(name: str) -> ProviderInfo:
    if name not in HOSTED:
        raise _wrong("provider", message("setup.no_such_service", choices=list(HOSTED)))
    return HOSTED[name]


def _would_displace(info: ProviderInfo, account: Account, settings: Settings) -> bool:
    """Whether saving this would overwrite a complete account, or take one out of use."""
    chosen = HOSTED[settings.provider]
    if chosen is not info and not account_gates(chosen, settings):
        return True
    return account != account_for(info, settings) and not account_gates(info, settings)


def _pasted(key: str) -> str:
    """Without what is easily copied along with it."""
    return key.strip().strip("\"'\u200b\ufeff").removeprefix("Bearer ").strip()


def _account_values(
    service: ServiceSetup, typed: Mapping[str, str], settings: Settings
) -> tuple[dict[str, str], dict[str, Message]]:
    """Each field's value, and what is wrong with those that could not be taken."""
    values, mistakes = dict(service.values), {}
    for each in service.fields:
        known, text = values[each.name], typed.get(each.name, "").strip()
        if known and text in ("", known):
            continue
        try:
            value = each.parse(text)
            if value != known and (lock := settings.lock(field_name(each.variable), each.variable)):
                raise BadInput(lock)
            values[each.name] = value
        except BadInput as refused:
            mistakes[each.name] = refused.reason
    return values, mistakes


def _describe(info: ProviderInfo, settings: Settings) -> ServiceSetup:
    hosting = info.hosted
    chosen, place = settings.provider == info.name, _key_place(info, settings)
    unusable = settings.lock("provider") if settings.saved is None or not chosen else None
    return ServiceSetup(
        name=info.name,
        info=info,
        title=_about(info, "setup.service_title"),
        about=message(f"provider.about_{info.name}", count=info.abilities.retention_days or 0),
        chosen=chosen,
        key_place=place,
        key_note=info.worded(message(f"setup.key_in_{place}", variable=hosting.key_variable)),
        fields=hosting.fields,
        values=account_fields(info, settings),
        unusable=missing_extra(info) or unusable,
    )


def _key_place(info: ProviderInfo, settings: Settings) -> KeyPlace:
    if settings.given(info.hosted.key_variable):
        return KeyPlace.ENVIRONMENT
    entry = settings.saved.key_entry(info.name) if settings.saved else {}
    if "keyring" in entry:
        return KeyPlace.KEYRING
    return KeyPlace.FILE if "key" in entry else KeyPlace.NOWHERE
