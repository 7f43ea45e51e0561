"""The account at a hosted service, and what keeps this process from calling through it.

Reasons are given by the setting that would mend them. Nothing here uses the network.
"""

import re
from collections.abc import Mapping

from muster.engine.providers.contract import Account, ProviderInfo
from muster.engine.providers.registry import provider_info
from muster.engine.settings import Settings, field_name, is_loopback, web_address
from muster.engine.speech import speech_setup
from muster.locales import LANGUAGES, Language, Message, message
from muster.locales.extras import has_module


def account_for(
    info: ProviderInfo, settings: Settings, fields: Mapping[str, str] | None = None
) -> Account:
    """What is given wins over what is saved. This may ask the system's keyring for the key.

    `fields` replace those that are set up. A key that was meant for another server is left out.
    """
    fields = account_fields(info, settings) if fields is None else fields
    meant_for, key = _found_key(info, settings)
    key = key if meant_for == _key_receivers(info, fields) else ""
    return Account(service_address(info, settings), key, fields)


def bound_key(info: ProviderInfo, account: Account) -> str:
    """The secret to save. It names its server, because the settings file could name another."""
    server = _key_receivers(info, account.fields)
    return f"{server}\n{account.key}" if server else account.key


def _key_receivers(info: ProviderInfo, fields: Mapping[str, str]) -> str:
    return " ".join(fields[each.name] for each in info.hosted.fields if each.receives_key)


def _found_key(info: ProviderInfo, settings: Settings) -> tuple[str, str]:
    """Its server, and the key. One from the environment is meant for the server named there."""
    if key := settings.given(info.hosted.key_variable):
        given = {each.name: each.tidy(settings.given(each.variable)) for each in info.hosted.fields}
        return _key_receivers(info, given), key
    saved = (settings.saved and settings.saved.key(info.name)) or ""
    server, _, key = saved.rpartition("\n")
    return server, key


def service_address(info: ProviderInfo, settings: Settings) -> str:
    """Never from the settings file: whoever could change it would be sent the key."""
    return settings.given(info.hosted.url_variable) or info.hosted.url


def account_fields(info: ProviderInfo, settings: Settings) -> dict[str, str]:
    saved = settings.saved.values if settings.saved else {}
    return {
        each.name: each.tidy(
            settings.given(each.variable) or str(saved.get(field_name(each.variable), ""))
        )
        for each in info.hosted.fields
    }


def account_faults(info: ProviderInfo, settings: Settings) -> dict[str, Message]:
    """Of the account that is set up."""
    if info.hosting is None:
        return {}
    account = account_for(info, settings)
    faults = credential_faults(info, account)
    variable = info.hosting.key_variable
    if not account.key and _found_key(info, settings)[1]:
        faults[variable] = message("gate.other_server", variable=variable)
    elif not account.key and settings.saved and "keyring" in settings.saved.key_entry(info.name):
        faults[variable] = info.worded(message("gate.keyring_locked", provider=info.label))
    return faults


def missing_extra(info: ProviderInfo) -> Message | None:
    hosting = info.hosted
    if hosting.extra and not has_module(hosting.module):
        return message("extras.missing", extra=hosting.extra)
    return None


def credential_faults(info: ProviderInfo, account: Account) -> dict[str, Message]:
    """Of any account, such as one that has just been typed in."""
    hosting, faults = info.hosting, {}
    if hosting is None:
        return {}
    if missing := missing_extra(info):
        faults["MUSTER_PROVIDER"] = missing
    for each in hosting.fields:
        if each.receives_key and not account.fields.get(each.name):
            faults[each.variable] = each.missing
    if not re.fullmatch(hosting.key_pattern, account.key):
        fault = "gate.key_unusable" if account.key else "gate.key_missing"
        variable = hosting.key_variable
        faults[variable] = info.worded(message(fault, provider=info.label, variable=variable))
    if hosting.url and not _is_safe(account.url):
        faults[hosting.url_variable] = message("gate.url_unsafe", variable=hosting.url_variable)
    return faults


def _is_safe(url: str) -> bool:
    address = web_address(url)
    return address is not None and (address[0] == "https" or is_loopback(address[1]))


def account_gates(info: ProviderInfo, settings: Settings) -> dict[str, Message]:
    """What the account lacks for placing a call."""
    given = account_fields(info, settings)
    missing = {each.variable: each.missing for each in info.hosted.fields if not given[each.name]}
    return account_faults(info, settings) | missing


def closed_gates(info: ProviderInfo, settings: Settings) -> dict[str, Message]:
    """What keeps this process from placing calls. Following one needs no more than an account."""
    if info.hosting is None:
        return {}
    closed = {} if settings.live else {"MUSTER_LIVE": settings.why_not_live()}
    closed |= account_gates(info, settings)
    unspoken = [speech_faults(info, settings, each) for each in LANGUAGES]
    return closed if closed or not all(unspoken) else unspoken[-1]


def speech_faults(info: ProviderInfo, settings: Settings, language: Language) -> dict[str, Message]:
    """What keeps Muster's own ears and voice from this language, where they are needed."""
    return speech_setup(settings).faults(language) if info.abilities.holds_line else {}


def where_audio_goes(info: ProviderInfo, settings: Settings) -> Message | None:
    """None where the provider hears the call, and not Muster."""
    return speech_setup(settings).where_audio_goes if info.abilities.holds_line else None


def closed_agent_gates(settings: Settings) -> dict[str, Message]:
    """`closed_gates` of the hosted service that is chosen."""
    return closed_gates(provider_info(settings.provider), settings)
