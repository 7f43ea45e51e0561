"""The account at a hosted service, and what keeps this process from calling through it.

Reasons are given by the setting that would mend them. Nothing here uses the network.
"""

import re

from muster.engine.providers.contract import Account, ProviderInfo
from muster.engine.providers.registry import provider_info
from muster.engine.settings import Settings, field_name, is_loopback, web_address
from muster.locales import Message, message
from muster.locales.extras import has_module


def account_for(info: ProviderInfo, settings: Settings) -> Account:
    """What is given wins over what is saved. This may ask the system's keyring for the key."""
    key = settings.given(info.hosted.key_variable)
    key = key or (settings.saved and settings.saved.key(info.name)) or ""
    return Account(service_address(info, settings), key, account_fields(info, settings))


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
    if not account.key and settings.saved and "keyring" in settings.saved.key_entry(info.name):
        faults[info.hosting.key_variable] = message("gate.keyring_locked", provider=info.label)
    return faults


def credential_faults(info: ProviderInfo, account: Account) -> dict[str, Message]:
    """Of any account, such as one that has just been typed in."""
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
    given = account_fields(info, settings)
    return closed | {e.variable: e.missing for e in info.hosting.fields if not given[e.name]}


def closed_agent_gates(settings: Settings) -> dict[str, Message]:
    """`closed_gates` of the hosted service that is chosen."""
    return closed_gates(provider_info(settings.provider), settings)
