"""What CALL-E can do, by its own documents, and the request that it takes."""

from datetime import timedelta
from decimal import Decimal

from muster.discovery import region_of
from muster.engine.providers.contract import Abilities, Hosting, Json, Link, Provider, ProviderInfo
from muster.engine.scripts import CallSpec, result_schema, write_instructions
from muster.engine.settings import Settings
from muster.locales import Money

MOST_FIELDS = 32

_COUNTRIES = "AU BD BR CA DE ES FI GB ID IN JP MX MY NL PH PK PL SG TH TR US VN"
_LANGUAGES = "ar bn de en es fi fil hi id ja ms pl pt ta th tr ur vi zh"


def _request(spec: CallSpec, phone: str) -> Json:
    return {
        "task": write_instructions(spec),
        "phone": phone,
        "region": region_of(phone),
        "locale": spec.locale,
        "result_schema": result_schema(spec.fields_within(MOST_FIELDS)),
    }


def _connect(link: Link) -> Provider:
    from muster.engine.providers.calle.client import CallE

    return CallE(link.account.url, link.account.key, transport=link.transport, timeout=link.timeout)


CALLE = ProviderInfo(
    "calle",
    "CALL-E",
    Abilities(
        countries=frozenset(_COUNTRIES.split()),
        languages=frozenset(_LANGUAGES.split()),
        most_fields=MOST_FIELDS,
        # CALL-E does not say how long it keeps a key, so rely on very little.
        replay_window=timedelta(minutes=10),
        can_cancel=True,
        # The list price of one and two minutes within North America. Other routes are unpublished.
        price=(Money(Decimal("0.22"), "USD"), Money(Decimal("0.44"), "USD")),
    ),
    _request,
    Hosting(_connect, "CALLE_API_KEY", url=Settings.base_url, url_variable="CALLE_BASE_URL"),
)
