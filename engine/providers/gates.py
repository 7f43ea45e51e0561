"""What keeps this process from reaching a provider, or from calling through it.

Each function gives its reasons by the setting that would mend them. None uses the network.
"""

import re

from muster.engine.model.addresses import is_loopback, web_address
from muster.engine.providers.contract import Account, ProviderInfo
from muster.engine.providers.registry import provider_info
from muster.engine.settings import Settings
from muster.locales import Message, message
from muster.locales.extras import has_module


def account_faults(info: ProviderInfo, settings: Settings) -> dict[str, Message]:
    """Of the account that is set up."""
    if info.hosting is None:
        return {}
    account = settings.account(info.name)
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
    variable, number = info.hosting.number_variable, settings.from_number(info.name)
    if variable and not re.fullmatch(r"\+[1-9][0-9]{6,14}", number):
        closed[variable] = message("gate.number_missing", provider=info.label, variable=variable)
    return closed


def closed_agent_gates(settings: Settings) -> dict[str, Message]:
    """`closed_gates` of the hosted service that is chosen."""
    return closed_gates(provider_info(settings.provider), settings)
