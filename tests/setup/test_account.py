"""Choosing a service, keeping its key, and switching real calls on."""

import json
import logging

import pytest

from muster.engine import BadInput, Translator
from muster.engine.providers import account_for, provider_info
from muster.engine.setup import NeedsConsent
from tests.support.simulation import Fault
from tests.support.standin import API_KEY, FROM_NUMBER
from tests.web.support import NOWHERE

english = Translator("en")


def files_with(home, text):
    return [p.name for p in home.rglob("*") if p.is_file() and text.encode() in p.read_bytes()]


def test_the_key_goes_to_the_keyring_and_nowhere_else(start, keyring, home, services, caplog):
    caplog.set_level(logging.DEBUG)
    muster, other = start(), start()
    assert muster.setup.save_account("calle", f' "Bearer {API_KEY}"\n', allow_file=True).ok
    assert list(keyring.entries.values()) == [API_KEY]
    assert list(other.checkup.closed_gates()) == ["MUSTER_LIVE"]
    muster.setup.set_live(True)
    assert other.checkup.closed_gates() == start().checkup.closed_gates() == {}
    assert files_with(home, API_KEY) == []
    shown = (muster.setup.services(), muster.checkup.everything([]), caplog.text)
    assert API_KEY not in repr(shown) + json.dumps(muster.personal_data.export(english))
    assert {request.route for request in services["calle"].requests} == {"goals"}


@pytest.mark.parametrize("locked", [False, True], ids=["no keyring", "a locked one"])
def test_the_key_goes_into_the_file_only_with_consent(start, home, request, locked):
    if locked:
        request.getfixturevalue("keyring").locked = True
    setup = start().setup
    with pytest.raises(NeedsConsent):
        setup.save_account("calle", API_KEY)
    assert files_with(home, API_KEY) == []
    setup.save_account("calle", API_KEY, allow_file=True)
    assert files_with(home, API_KEY) == ["settings.json"]
    setup.forget_key("calle")
    assert files_with(home, API_KEY) == []


def test_a_new_key_replaces_the_old_unless_it_is_rejected(start, keyring, services):
    muster = start()
    for key in ("first_key", "second_key", ""):
        muster.setup.save_account("calle", key)
    services["calle"].inject(Fault("unauthorized", on="goals"))
    for key, why in (
        ("wrong_key", "does not accept"),
        ("two words", "space"),
        ("x" * 5000, "Enter"),
    ):
        with pytest.raises(BadInput, match=why):
            muster.setup.save_account("calle", key)
    assert (
        list(keyring.entries.values())
        == [account_for(provider_info("calle"), muster.settings).key]
        == ["second_key"]
    )


def test_a_key_that_cannot_be_tested_is_kept_and_switches_nothing_on(start, keyring):
    muster = start(CALLE_BASE_URL=NOWHERE)
    assert "could not be checked" in english(muster.setup.save_account("calle", API_KEY).finding)
    with pytest.raises(BadInput, match="cannot be reached"):
        muster.setup.set_live(True)
    assert (muster.settings.live, len(keyring.entries)) == (False, 1)


@pytest.mark.parametrize("provider", ["calle", "retell"])
def test_a_key_that_cannot_be_tested_does_not_replace_one_that_works(start, keyring, provider):
    setup = start().setup
    setup.save_account("calle", API_KEY)
    setup.set_live(True)
    muster = start(CALLE_BASE_URL=NOWHERE, RETELL_BASE_URL=NOWHERE)
    with pytest.raises(BadInput, match=r"could not be checked.*Nothing was changed"):
        muster.setup.save_account(provider, "mistyped", {"from_number": FROM_NUMBER})
    assert list(keyring.entries.values()) == [API_KEY]
    assert (muster.settings.provider, muster.settings.live) == ("calle", True)
    assert muster.setup.save_account("calle").untested


def test_a_mistake_in_the_number_does_not_cost_the_key(start, keyring):
    setup = start().setup
    with pytest.raises(BadInput, match="country code"):
        setup.save_account("retell", API_KEY, {"from_number": "030 23125999"})
    assert "not in your Retell" in english(
        setup.save_account("retell", "", {"from_number": "+493023125998"}).finding
    )
    assert setup.save_account("retell", "", {"from_number": "+49 (0)30 23125 999"}).ok


def test_another_service_needs_the_switch_again_and_the_old_key_stays(start, keyring):
    muster = start()
    muster.setup.save_account("calle", "calle_key")
    muster.setup.set_live(True)
    muster.setup.save_account("retell", API_KEY, {"from_number": FROM_NUMBER})
    assert (muster.settings.provider, muster.settings.live) == ("retell", False)
    assert account_for(provider_info("calle"), muster.settings).key == "calle_key"


def test_removing_the_key_switches_real_calls_off(start, keyring):
    muster = start()
    muster.setup.save_account("calle", API_KEY)
    muster.setup.set_live(True)
    muster.setup.forget_key("calle")
    assert (keyring.entries, muster.settings.live) == ({}, False)
    with pytest.raises(BadInput, match="no CALL-E key"):
        muster.setup.set_live(True)


def test_the_keyring_is_asked_only_when_needed_and_a_locked_one_is_named(start, keyring):
    start().setup.save_account("calle", API_KEY)
    keyring.locked, keyring.reads = True, 0
    muster = start()
    muster.setup.services(), muster.setup.service_address()
    assert keyring.reads == 0
    for _ in range(3):
        assert "Unlock the keyring" in english(muster.checkup.closed_gates()["CALLE_API_KEY"])
    assert keyring.reads == 1


@pytest.mark.parametrize(
    ("variable", "value", "change"),
    [
        ("MUSTER_LIVE", "0", lambda setup: setup.set_live(True)),
        (
            "MUSTER_PROVIDER",
            "calle",
            lambda setup: setup.save_account("retell", "k", {"from_number": FROM_NUMBER}),
        ),
        ("CALLE_API_KEY", "given", lambda setup: setup.save_account("calle", "another")),
        ("MUSTER_MAX_CALLS_PER_DAY", "3", lambda setup: setup.set_limits("4", "2")),
    ],
)
def test_what_the_environment_sets_is_refused_by_name(start, home, variable, value, change):
    with pytest.raises(BadInput, match=variable):
        change(start(**{"CALLE_API_KEY": API_KEY, variable: value}).setup)
    assert not (home / "settings.json").exists()


def test_a_missing_extra_says_how_to_install_it(start, monkeypatch):
    monkeypatch.setattr("muster.locales.extras.find_spec", lambda _: None)
    muster = start(MUSTER_PROVIDER="retell")
    checks = list(start(MUSTER_NOTIFY="json://127.0.0.1").notices.faults())
    assert (checks[-1].ok, "[notify]" in english(checks[-1].finding)) == (False, True)
    assert "[retell]" in english(muster.checkup.closed_gates()["MUSTER_PROVIDER"])
    with pytest.raises(BadInput, match=r"install.*\[retell\]"):
        muster.setup.save_account("retell", API_KEY, {"from_number": FROM_NUMBER})
    with pytest.raises(BadInput, match=r"install.*\[notify\]"):
        muster.notices.add("json://127.0.0.1")
