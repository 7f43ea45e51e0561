"""A call without a network, whose time passes only as fast as Muster's speech needs it to."""

import time
from collections import deque
from concurrent.futures import wait

import numpy as np

from muster.engine.caller import Person
from muster.engine.speech import RATE, seconds_of, silence
from muster.engine.speech.audio import audio_of, level_of, samples_of

FRAME = 0.02
_SIZE = len(silence(FRAME))


class Outgoing:
    """What one side has queued."""

    def __init__(self):
        self.queued = b""

    def send(self, audio):
        self.queued += audio

    def unplayed(self):
        return seconds_of(self.queued)

    def stop_speaking(self):
        self.queued = b""

    def play(self):
        frame, self.queued = self.queued[:_SIZE], self.queued[_SIZE:]
        return frame.ljust(_SIZE, b"\0")


class Wire(Outgoing):
    """Muster's end. While its ears or voice work, a frame takes up to `patience` real seconds.

    With a patience of `FRAME` they are as late as on a real line, and `gaps` are true. The far
    end's own work happens between two frames, and takes no time.
    """

    def __init__(self, business, speech, *, patience=10.0, channel=lambda theirs, _: theirs):
        super().__init__()
        self.far = Outgoing()
        self.now, self.hung_up, self.keys = 0.0, False, []
        self.gaps = []
        """From the last sound of each turn of the business to Muster's first."""
        self._business, self._speech, self.patience = business, speech, patience
        self._channel, self._gap = channel, None
        business.pick_up(self.far)
        self._left_at = time.perf_counter()

    def receive(self):
        wait(list(self._speech.at_work), self.patience)
        took = max(FRAME, time.perf_counter() - self._left_at)
        self.now += FRAME
        ours, theirs = self.play(), self.far.play()
        if level_of(theirs) > 0.004:
            self._gap = None if any(ours) or self.queued else 0.0
        elif self._gap is not None:
            self._gap += took
            if any(ours):
                self.gaps.append(self._gap)
                self._gap = None
        self._business.hear(ours, self.far)
        heard = self._channel(theirs, ours)
        self._left_at = time.perf_counter()
        return heard

    def press(self, key):
        self.keys.append(key)

    def has_ended(self):
        return self.hung_up


class Telephone:
    """A channel of 300 to 3400 Hz in eight bits, with noise, lost packets and Muster's own echo."""

    SPEECH = 0.12
    """The usual level of a voice."""

    def __init__(self, seed=0, noise_db=20, echo=0.0, loss=0.0):
        self._random = np.random.default_rng(seed)
        self._noise, self._echo, self._loss = self.SPEECH / 10 ** (noise_db / 20), echo, loss
        self._on_its_way = deque([silence(FRAME)] * 12)
        taps = np.arange(-40, 41)
        high, low = (2 * hz / RATE * np.sinc(2 * hz / RATE * taps) for hz in (3400, 300))
        self._band = (high - low) * np.hamming(len(taps))
        self._before = np.zeros(len(taps) - 1)

    def __call__(self, theirs, ours=b""):
        samples = samples_of(theirs)
        samples = samples + self._random.normal(0, self._noise, len(samples))
        if self._echo:
            self._on_its_way.append(ours)
            samples += self._echo * samples_of(self._on_its_way.popleft())
        samples = np.concatenate([self._before, samples])
        self._before = samples[-len(self._before) :]
        samples = np.convolve(samples, self._band, "valid").clip(-1, 1)
        steps = np.round(np.log1p(255 * abs(samples)) / np.log(256) * 127) / 127
        is_lost = self._random.random() < self._loss
        return audio_of(np.sign(samples) * (256**steps - 1) / 255 * (not is_lost))


class Clerk:
    """A `Desk` whose ledger stores at once."""

    def __init__(self, person=Person()):  # noqa: B008
        self.published, self.who = [], person

    def publish(self, talk):
        self.published.append(talk)

    def person(self):
        return self.who

    def may_read_back(self):
        return any(each.reads_back for each in self.published[-1:])

    def may_commit(self):
        return any(each.commits for each in self.published[-1:])
