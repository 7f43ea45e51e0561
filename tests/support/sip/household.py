"""Musters that call through the own line, on a clock that runs."""

import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from muster.engine import Muster, Settings
from muster.engine.providers.line.orders import Timeouts
from tests.support.sip.server import sip_server
from tests.support.sip.stand_in_speech import Restaurant, StandInSpeech
from tests.support.world import PHONES, pizza, plan, write_list

ORDER = pizza(language="en")


def until(happens, seconds=120):
    """What it gives, once that is true. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := happens()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def line_processes(parent=None):
    listed = ["pgrep", "-P", str(parent or os.getpid()), "-f", "providers.line"]
    return [int(each) for each in subprocess.run(listed, capture_output=True).stdout.split()]


class Household:
    def __init__(self, folder, cleanup):
        self._cleanup = cleanup
        self.server = cleanup.enter_context(sip_server())
        self.speech = cleanup.enter_context(StandInSpeech())
        self.list = write_list(folder / "businesses.csv", PHONES[:3])
        self.environment = self.server.environment | {
            "MUSTER_HOME": str(folder / "home"),
            "MUSTER_LIVE": "1",
            "MUSTER_POLL_SECONDS": "0.05",
            "MUSTER_SPEECH_URL": self.speech.url,
        }

    def restaurant(self, phone, *arguments, **options):
        self.server.phones[phone] = restaurant = Restaurant(self.speech, *arguments, **options)
        return restaurant

    def muster(self, *, ahead=timedelta(0), **variables):
        settings = Settings.from_environment(self.environment | variables)
        muster = Muster(settings, list=self.list, clock=lambda: datetime.now(UTC) + ahead)
        return self._cleanup.enter_context(muster)

    def start(self, muster, document=ORDER, *, asks=False, only=None):
        token = plan(muster, document, only=only).token
        return muster.control.start(token, needs_approval=asks).id

    def run(self, document=ORDER, *, only=None, **variables):
        muster = self.muster(**variables)
        return muster.finish(self.start(muster, document, only=only))

    @contextmanager
    def working(self, muster):
        stop = threading.Event()
        (thread := threading.Thread(target=muster.worker.work, args=[stop])).start()
        try:
            yield muster
        finally:
            stop.set()
            thread.join()

    def in_a_process(self, *arguments, **variables):
        command = [sys.executable, "-m", "muster.cli", *arguments]
        environment = os.environ | self.environment | variables
        process = subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.kill)
        return process


@pytest.fixture
def household(tmp_path, monkeypatch):
    # No busy computer runs these out. A test of one of them shortens it.
    patient = Timeouts(registering=120, no_audio=120, no_worker=600, departure=120)
    monkeypatch.setattr("muster.engine.providers.line.client.TIMEOUTS", patient)
    with ExitStack() as cleanup:
        yield Household(tmp_path, cleanup)
