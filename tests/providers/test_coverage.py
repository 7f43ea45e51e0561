"""What is known of a provider while planning, with no key and no network."""

import subprocess
import sys
from dataclasses import replace

import pytest

from muster.engine import Failure, Translator
from muster.engine.providers import (
    placed_by,
    provider_for,
    provider_info,
    unserved_call,
    unserved_number,
)
from tests.providers.support import PHONE, SPEC

FRENCH = "+33199001234"
CALLE = provider_info("calle")


def test_a_country_that_is_not_served_is_named_unless_it_was_opened_for_the_account():
    assert "ring them yourself" in Translator("en")(unserved_number(CALLE, FRENCH))
    assert unserved_number(CALLE, PHONE) is unserved_number(CALLE, FRENCH, ("FR",)) is None


def test_a_language_or_more_answers_than_it_can_report_is_named():
    most, more = (replace(SPEC, fields=SPEC.fields[:1] * count) for count in (32, 33))
    assert unserved_call(CALLE, most) is None
    assert unserved_call(CALLE, more).key == "provider.too_many_fields"
    assert unserved_call(CALLE, replace(SPEC, language="fr")).key == "provider.unserved_language"


@pytest.mark.parametrize("mode", [{"live": False}, {"live": True, "by_hand": True}])
def test_a_rehearsal_and_the_person_have_no_such_limits(mode):
    info = provider_for("calle", **mode)
    assert unserved_number(info, FRENCH) is None
    assert unserved_call(info, replace(SPEC, fields=SPEC.fields * 9)) is None


def test_a_call_stays_with_the_provider_that_placed_it():
    stored = [("retell", True), (None, True), (None, False)]
    names = [placed_by(name, live=live).name for name, live in stored]
    assert names == ["retell", "calle", "rehearsal"]
    with pytest.raises(Failure, match="newer Muster"):
        placed_by("later", live=True)


def test_planning_loads_no_sdk_and_no_keyring():
    heavy = "{'calle', 'retell', 'websockets', 'keyring', 'apprise'}"
    code = f"import sys, muster.engine.muster; print(*{heavy} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []


def test_the_demo_loads_no_sdk_and_no_http_client(home):
    code = (
        "import sys, muster.cli; assert muster.cli.main(['demo', '--no-pauses']) == 0; "
        "sys.exit(' '.join({'calle', 'retell', 'httpx'} & sys.modules.keys()) or 0)"
    )
    environment = {"MUSTER_HOME": str(home)}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr
