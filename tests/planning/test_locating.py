"""A place is looked up in the language of the call, which speaks its street and town."""

import pytest

from muster.engine import Muster, Settings
from tests.discovery.support import map_service
from tests.discovery.test_public_services import hit


@pytest.mark.parametrize(
    ("named", "country", "language"),
    [
        (None, "DE-NW", "de"),
        ("Deutsch", "GB-WLS", "de"),
        ("en", "DE-NW", "en"),
        (None, "GB-WLS", "en"),
    ],
)
def test_a_call_is_geocoded_in_its_language_also_where_that_is_only_implied(
    home, named, country, language
):
    document = {"errand": "pharmacy", "near": "Markt", "details": {"medication": "Ibuprofen"}}
    with map_service() as service, Muster(Settings(home, nominatim_url=service.url)) as muster:
        service.reply(lambda fields: [hit(fields["accept-language"], code=country)])
        brief = muster.brief(document | {"language": named})
    assert (brief.language, brief.place.label) == (language, language)
