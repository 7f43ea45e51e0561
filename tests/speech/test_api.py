"""Ears and a voice from an audio API, and which addresses are accepted for it."""

import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from decimal import Decimal

import pytest

from muster.cli import main
from muster.engine.providers.line.conversation import Conversation
from muster.engine.settings import Settings
from muster.engine.speech import SpeechSetup, open_speech, speech_setup, voice_sample
from muster.engine.speech.audio import from_wav
from muster.engine.verdicts import Verdict, judge
from muster.locales import Failure, Translator
from tests.support.audio_api import KEY, AudioServer
from tests.support.far_end import Facts, SpokenBusiness
from tests.support.tones import Tones, any_sound, tone_speech
from tests.support.trials import GERMANY_NOW, example_spec
from tests.support.wire import Clerk, Wire


@pytest.fixture
def server():
    with AudioServer(Tones()) as server:
        yield server


@pytest.fixture
def setup(server):
    environ = {"MUSTER_SPEECH_URL": server.url, "MUSTER_SPEECH_KEY": KEY}
    names = {"EARS_MODEL": "big-ears", "VOICE_MODEL": "fine-voice", "VOICE": "nova"}
    environ |= {f"MUSTER_SPEECH_{name}": value for name, value in names.items()}
    return speech_setup(Settings(environment=environ))


def order(server, setup, after_preparing=lambda: None):
    spec = example_spec("delivery.en")
    facts = Facts({"price": Decimal("24.50"), "eta_minutes": 35})
    business = SpokenBusiness(spec, facts, tone_speech(server.model.words))
    with closing(open_speech(setup, "en")) as speech:
        conversation = Conversation(spec, speech, any_sound)
        conversation.prepare()
        after_preparing()
        report = conversation.hold(Wire(business, speech), Clerk())
    business.hang_up()
    return business, judge(spec, report, GERMANY_NOW)


def test_a_whole_order_goes_through_the_api_and_no_file_is_written(server, setup):
    written, watching = [], True

    def note_writes(event, arguments):
        if watching and event == "open" and isinstance(arguments[2], int) and arguments[2] & 3:
            written.append(str(arguments[0]))

    sys.addaudithook(note_writes)
    business, found = order(server, setup)
    watching = False
    assert business.took_order
    assert found.verdict is Verdict.FIT
    assert [each for each in written if not (".pyc" in each or each.isdecimal())] == []
    assert {(e["model"], e.get("voice"), e.get("language")) for e in server.received} == {
        ("big-ears", None, "en"),
        ("fine-voice", "nova", None),
    }


@pytest.mark.parametrize("fault", ["refuses", "fails", "hangs"])
def test_an_api_that_lets_a_call_down_ends_it_with_an_apology(server, setup, fault, monkeypatch):
    def break_it():
        server.status = {"refuses": 401, "fails": 500, "hangs": 200}[fault]
        if fault == "hangs":
            server.answering.clear()

    monkeypatch.setattr("muster.engine.speech.api.TIMEOUT_SECONDS", 2)
    business, found = order(server, setup, break_it)
    assert "technical problem" in business.heard[-1]
    assert not business.took_order
    assert not found.committed


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (403, b"", "refuses the key"),
        (404, b"", "usually ends in /v1"),
        (429, b"", "overloaded"),
        (307, b"", "HTTP 307"),
        (200, b"<html>", "cannot read"),
        (200, b'{"text": null}', "cannot read"),
    ],
)
def test_each_fault_is_named(server, setup, status, body, cause):
    server.status, server.body = status, body
    for attempt in (open_speech, voice_sample):
        with pytest.raises(Failure, match=cause):
            attempt(setup, "en")


def test_the_sample_is_a_wav_file_in_the_language(server, setup):
    heard = server.model.transcribe(from_wav(voice_sample(setup, "de")))
    assert "Freitag, den fünften März um neunzehn Uhr dreißig" in heard


def test_the_command_tries_the_api_and_says_where_audio_goes(server, monkeypatch, capsys):
    monkeypatch.setenv("MUSTER_SPEECH_URL", server.url)
    assert main(["speech"]) != 0
    assert "MUSTER_SPEECH_KEY" in capsys.readouterr().err
    monkeypatch.setenv("MUSTER_SPEECH_KEY", KEY)
    assert main(["speech"]) == 0
    said = " ".join(capsys.readouterr().out.split())
    assert "twenty-four euros fifty" in said
    assert "is sent to 127.0.0.1" in said


def test_the_api_needs_no_library_of_the_local_models(server):
    program = (
        "import sys; sys.modules.update(dict.fromkeys(sys.argv[2:]))\n"
        "from muster.engine.speech import *\n"
        "assert not {'numpy', 'soxr', 'unicode_rbnf'} & sys.modules.keys()\n"
        f"print(hear_itself(SpeechSetup(sys.argv[1], '{KEY}'), 'en'))"
    )
    absent = ["torch", "transformers", "piper", "huggingface_hub", "onnxruntime"]
    command = [sys.executable, "-c", program, server.url, *absent]
    assert "assistant" in subprocess.check_output(command, text=True)


@pytest.mark.parametrize(
    ("url", "key", "is_accepted"),
    [
        ("https://speech.example/v1", KEY, True),
        ("http://localhost:8000/v1", KEY, True),
        ("http://192.168.1.5:8000/v1", "", True),
        ("http://nas.local/v1", "", True),
        ("http://192.168.1.5:8000/v1", KEY, False),
        ("http://me:secret@192.168.1.5/v1", "", False),
        ("http://speech.example/v1", "", False),
        ("http://nas.local.example/v1", "", False),
        ("http://8.8.8.8/v1", "", False),
        ("speech.example", "", False),
        ("https://speech.example/v1", "two words", False),
    ],
)
def test_plain_http_stays_at_home_and_carries_no_key(url, key, is_accepted):
    """Only the setting is looked at. Nothing is sent."""
    assert (SpeechSetup(url, key).faults("en") == {}) is is_accepted


def test_the_key_is_in_no_text(setup):
    with_password = replace(setup, url=f"https://me:{KEY}@speech.example")
    assert KEY not in repr(setup) + Translator("en")(with_password.where_audio_goes)


def test_without_an_api_or_the_extra_both_ways_are_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    (fault,) = SpeechSetup().faults("en").values()
    assert "'.[speech]'. Or set MUSTER_SPEECH_URL" in Translator("en")(fault)
