"""A provider's own statement is all that set-up, the gates and the worker need."""

from dataclasses import replace

import pytest

from muster.engine import BadInput, Muster, Settings
from muster.engine.providers import HOSTED, AccountField, provider_info
from muster.engine.providers.contract import Hosting
from muster.engine.settings import file, values
from muster.locales import message


class Acme:
    def __init__(self, link):
        self.link = link

    def check_key(self):
        return None

    def close(self):
        pass


@pytest.fixture
def links(monkeypatch):
    """What the made-up service `acme` was given each time that it connected."""
    links = []

    def connect(link):
        links.append(link)
        return Acme(link)

    words = message("setup.enter_number")
    team = AccountField("team", "ACME_TEAM", words, words, words, parse=str.upper)
    hosting = Hosting(connect, "ACME_KEY", (team,), "https://acme.invalid", "ACME_URL")
    info = replace(provider_info("calle"), name="acme", label="Acme", hosting=hosting)
    monkeypatch.setitem(HOSTED, "acme", info)
    for module in (file, values):
        monkeypatch.setattr(module, "HOSTED_SERVICES", tuple(HOSTED))
    return links


def start(home, **variables):
    return Muster(Settings.from_environment({"MUSTER_HOME": str(home)} | variables))


def test_it_gets_its_own_account_and_never_the_key_of_another(home, links):
    variables = {"ACME_KEY": "acme-key", "ACME_TEAM": " RED ", "CALLE_API_KEY": "other-key"}
    with start(home, MUSTER_PROVIDER="acme", **variables) as muster:
        assert muster.checkup.key().ok
        with pytest.raises(BadInput, match="ACME_TEAM"):
            muster.setup.save_account("acme", typed={"team": "blue"})
    account = links[0].account
    assert (account.url, account.key) == ("https://acme.invalid", "acme-key")
    assert account.fields == {"team": "RED"}


def test_its_gates_stay_closed_until_its_fields_are_typed_in(home, links):
    with start(home, MUSTER_PROVIDER="acme", MUSTER_LIVE="1", CALLE_API_KEY="other") as muster:
        assert set(muster.checkup.closed_gates()) == {"ACME_KEY", "ACME_TEAM"}
        muster.setup.save_account("acme", "typed-key", {"team": "blue"}, allow_file=True)
        assert muster.checkup.closed_gates() == {}
    assert links[0].account.fields == {"team": "BLUE"}
