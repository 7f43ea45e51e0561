"""`muster setup`, on a machine without a keyring."""

import io

import pytest

from tests.cli.test_live import PHONES, calle, errand, rung, served
from tests.support.simulation import Fault
from tests.support.standin import API_KEY

__all__ = ["calle", "errand", "served"]


@pytest.fixture
def setup(muster, calle, monkeypatch):
    """Runs the command with the key on standard input, and none in the environment."""
    monkeypatch.delenv("CALLE_API_KEY")
    monkeypatch.delenv("MUSTER_LIVE")

    def invoke(*flags):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{API_KEY}\n"))
        shown = muster("setup", *flags)
        assert API_KEY not in shown.out + shown.err
        return shown

    return invoke


def holds_the_key(home):
    return any(API_KEY.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_from_no_settings_to_a_call_and_off_again(setup, errand, calle, muster):
    assert setup("--provider", "calle", "--key-in-file", "--live").status == 0
    assert errand.run().json["winner"] == "Pizzeria 3"
    assert API_KEY not in muster("export").out
    assert setup("--no-live").status == 0
    assert (errand.run().status, rung(calle)) == (2, PHONES[:3])


def test_the_key_goes_into_no_file_without_consent(setup, home):
    refused = setup("--provider", "calle", "--live")
    assert (refused.status, holds_the_key(home)) == (2, False)
    assert "--key-in-file" in refused.err


def test_a_rejected_key_is_not_kept(setup, calle, home):
    calle.inject(Fault("unauthorized", on="goals"))
    assert (setup("--provider", "calle", "--key-in-file").status, holds_the_key(home)) == (2, False)


def test_the_environment_locks_real_calls_off(setup, monkeypatch):
    monkeypatch.setenv("MUSTER_LIVE", "0")
    refused = setup("--provider", "calle", "--key-in-file", "--live")
    assert (refused.status, "MUSTER_LIVE" in refused.err) == (2, True)


def test_a_backup_is_restored_once_into_another_home(muster, monkeypatch, tmp_path):
    file = tmp_path / "muster.backup"
    muster("demo")
    history = muster("history", "--json").json
    assert muster("backup", file).status == 0
    monkeypatch.setenv("MUSTER_HOME", str(tmp_path / "other"))
    assert "is restored" in muster("restore", file).out
    assert muster("history", "--json").json == history
    for refused in (file, tmp_path / "missing", tmp_path):
        outcome = muster("restore", refused, "--json")
        assert (outcome.status, outcome.json["error"]["code"]) == (2, "bad_input")
