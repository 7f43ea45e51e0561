"""The local models, and fetching them from a stand-in for their hub."""

import hashlib
import os
import subprocess
import sys
import threading
from contextlib import closing
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from muster.engine.providers.line.conversation import Conversation
from muster.engine.speech import SpeechSetup, open_speech, seconds_of, voice_sample
from muster.engine.speech.models import voice_files
from muster.engine.speech.opening import open_voice
from muster.engine.verdicts import Verdict, judge
from muster.locales import Failure, Translator
from tests.support.far_end import Facts, SpokenBusiness, steady_voice
from tests.support.trials import GERMANY_NOW, example_spec
from tests.support.wire import Clerk, Telephone, Wire

pytestmark = pytest.mark.models

_FETCH = """
from muster.engine.speech import SpeechSetup
setup = SpeechSetup()
print(*(each.key for each in setup.faults("de").values()))
try:
    setup.fetch_models("de", print)
except Exception as error:
    print(error)
print(setup.needs_fetching("de"))
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        is_absent = self.server.lacks in self.path
        self.send_response(404 if is_absent else 200)
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", hashlib.sha1(self.path.encode()).hexdigest())
        self.send_header("Content-Length", "0" if is_absent else "1000")
        self.end_headers()
        return not is_absent

    def do_GET(self):
        if "/resolve/" not in self.path:
            self.send_error(404)
        elif self.do_HEAD():
            self.server.sent += 1
            self.wfile.write(bytes(1000))

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path):
    """The hub's client reads its settings once, so each use is a process of its own."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        where = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(tmp_path)}
        command, environ = [sys.executable, "-c", _FETCH], os.environ | where
        hub.fetch = lambda: subprocess.check_output(command, env=environ, text=True).splitlines()
        hub.sent, hub.lacks = 0, "nothing"
        yield hub
        hub.shutdown()


def test_models_are_fetched_once_with_progress(hub):
    gates, *progress, still_needed = hub.fetch()
    assert gates == "speech.not_fetched speech.not_fetched"
    assert (progress[0], progress[-1], still_needed) == ("1000 8000", "8000 8000", "False")
    assert hub.fetch() == ["", "False"]
    assert hub.sent == 8


def test_a_model_that_cannot_be_had_is_named_before_any_other_is_fetched(hub):
    hub.lacks = "thorsten"
    _, error, still_needed = hub.fetch()
    assert "de_DE-thorsten-medium could not be downloaded from Hugging Face (HTTP 404)" in error
    assert (hub.sent, still_needed) == (0, "True")


def test_a_folder_that_lacks_a_file_or_has_damaged_ones_is_named(tmp_path):
    voice = tmp_path / "en_GB-own-low.onnx"
    setup = SpeechSetup(ears_model=str(tmp_path), voice_model=f"de_DE-a-low, {voice}")
    faults = " ".join(map(Translator("en"), setup.faults("en").values()))
    assert f"{tmp_path}/config.json" in faults
    assert str(voice) in faults
    voice.write_text("damaged")
    voice.with_suffix(".onnx.json").write_text('{"audio": {"sample_rate": 22050}}')
    with pytest.raises(Failure, match="Piper"):
        voice_sample(setup, "en")


def test_a_voice_from_a_file_speaks_each_line_whole_and_outlives_a_crash():
    setup = SpeechSetup(voice_model=str(voice_files("", "en").path))
    with closing(open_voice(setup, "en")) as voice:
        long, short = voice.speak("One.\n-\nAnd a second sentence, too."), voice.speak("Yes.")
        assert seconds_of(short) < 1.5 < seconds_of(long)
        voice._process.kill()
        voice._process.wait()
        assert voice.speak("Yes.")
    assert "piper" not in sys.modules


def test_an_order_through_noise_echo_and_hold_music(tmp_path):
    spec = example_spec("delivery.en")
    facts = Facts({"price": Decimal("24.50"), "eta_minutes": 35}, frozenset({"holds"}))
    setup = SpeechSetup(voice_model=steady_voice("", tmp_path))
    with closing(open_speech(setup, "en")) as speech:
        business = SpokenBusiness(spec, facts, speech)
        wire = Wire(business, speech, patience=60, channel=Telephone(noise_db=25, echo=0.1))
        report = Conversation(spec, speech).hold(wire, Clerk())
    found = judge(spec, report, GERMANY_NOW)
    assert (found.verdict, found.answer["price"]) == (Verdict.FIT, "24.50"), report.transcript
    assert business.took_order
