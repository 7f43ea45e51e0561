"""`muster setup` and `muster check` for the own line."""

import io

import pytest

from tests.support.sip import PASSWORD, sip_server
from tests.support.sip.stand_in_speech import StandInSpeech


@pytest.fixture
def speech(monkeypatch):
    with sip_server() as server, StandInSpeech() as speech:
        for name, value in (server.environment | {"MUSTER_SPEECH_URL": speech.url}).items():
            monkeypatch.setenv(name, value)
        speech.meant = "Hello"
        yield speech
        assert server.rung == []


def check(muster):
    outcome = muster("check", "--json")
    failed = [each for each in outcome.json["checks"] if not each["ok"] and each["name"] != "live"]
    return outcome.status, " ".join(each["finding_text"] for each in failed)


def test_the_check_registers_and_has_muster_hear_itself(muster, speech, monkeypatch):
    monkeypatch.delenv("MUSTER_SIP_PASSWORD")
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{PASSWORD}\n"))
    assert muster("setup", "--provider", "line", "--key-in-file").status == 0
    shown = muster("check")
    said = " ".join(shown.out.split())
    assert (shown.status, said.count("heard: “Hello”"), PASSWORD in said) == (0, 2, False)
    assert "accepts the user name and password" in said


def test_the_check_names_what_is_wrong(muster, speech, monkeypatch):
    speech.status = 500
    status, findings = check(muster)
    assert (status, "English: The speech service" in findings) == (1, True)
    speech.status, speech.meant = 200, ""
    monkeypatch.setenv("MUSTER_SIP_PASSWORD", "wrong")
    status, findings = check(muster)
    assert (status, "heard nothing" in findings, "does not accept" in findings) == (2, True, True)


def test_the_check_says_how_to_install_the_speech_models(muster, speech, monkeypatch):
    monkeypatch.delenv("MUSTER_SPEECH_URL")
    monkeypatch.setattr("muster.locales.extras.find_spec", lambda name: name != "torch" or None)
    status, findings = check(muster)
    assert (status, "pip install '.[speech]'" in findings) == (2, True)
