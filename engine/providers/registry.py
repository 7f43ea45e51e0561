"""The providers by name, and what can be said of them without a key or a network.

To add one, make a folder here and put its name in `HOSTED_SERVICES`. Its `info.py` defines a
`ProviderInfo` under that name in capitals, from which set-up and the gates follow. Its client
implements `Provider`, and the message `provider.about_NAME` describes it on the set-up page.
Give it a stand-in in `tests/support/` that counts rings: `tests/providers/test_contract.py` then
holds it to what its abilities say.
"""

from importlib import import_module

from muster.discovery import region_of
from muster.engine.providers.contract import Abilities, ProviderInfo
from muster.engine.providers.rehearsal.info import REHEARSAL
from muster.engine.providers.replies import Cause
from muster.engine.scripts import CallSpec
from muster.engine.settings import HOSTED_SERVICES
from muster.locales import Failure, Message, message

BY_HAND = ProviderInfo(
    "by_hand", "Muster", Abilities(person_dials=True), lambda _, phone: {"phone": phone}
)


HOSTED: dict[str, ProviderInfo] = {
    name: getattr(import_module(f"{__package__}.{name}.info"), name.upper())
    for name in HOSTED_SERVICES
}


def provider_info(name: str) -> ProviderInfo:
    for info in (*HOSTED.values(), REHEARSAL, BY_HAND):
        if info.name == name:
            return info
    raise Failure(message("provider.unknown", name=name))


def provider_for(chosen: str, *, live: bool, by_hand: bool = False) -> ProviderInfo:
    """Who makes a plan's calls, where `chosen` names the hosted service that is set up."""
    return BY_HAND if by_hand else provider_info(chosen) if live else REHEARSAL


def placed_by(stored: str | None, *, live: bool) -> ProviderInfo:
    """Who placed a call. Release 1 stored no name, and knew one service."""
    return provider_info(stored or "calle") if stored or live else REHEARSAL


def unserved_number(info: ProviderInfo, phone: str, also: tuple[str, ...] = ()) -> Message | None:
    """Why this number cannot be rung. `also` has countries opened for this account."""
    countries, country = info.abilities.countries, region_of(phone)
    if countries is None or country is None or country in countries or country in also:
        return None
    return message("provider.unserved_country", provider=info.label, country=country)


def unserved_call(info: ProviderInfo, spec: CallSpec) -> Message | None:
    """Why such a call cannot be made to any number."""
    languages, most = info.abilities.languages, info.abilities.most_fields
    if languages is not None and spec.language not in languages:
        return message("provider.unserved_language", provider=info.label)
    if most is not None and (count := len(spec.fields_within(most))) > most:
        return message("provider.too_many_fields", provider=info.label, fields=count, most=most)
    return None


def explain(info: ProviderInfo, cause: Cause, detail: str = "") -> Message:
    """What is wrong and what helps. It does not say what became of any call."""
    return info.worded(message(f"provider.{cause}", provider=info.label, detail=detail or "–"))
