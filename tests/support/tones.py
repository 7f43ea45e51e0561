"""Ears and a voice without a model: each word is a tone of its own."""

import re
import threading

import numpy as np

from muster.engine.speech import RATE, EarsAndVoice, silence
from muster.engine.speech.audio import audio_of, level_of, samples_of
from muster.locales import Failure, message

_LOWEST, _STEP = 400, 10
_WORD = np.arange(RATE // 4) / RATE


class Tones:
    def __init__(self, words=None):
        self.words = [] if words is None else words
        """Both ends of a call have to share it."""
        self.spoken, self.utterances = [], 0
        self.is_deaf = self.is_mute = False
        self.answering = threading.Event()
        self.answering.set()

    def speak(self, text):
        self.answering.wait()
        if self.is_mute:
            raise Failure(message("speech.no_sound"))
        self.spoken.append(text)
        return b"".join(self._tone(word) + silence(0.05) for word in text.split())

    def transcribe(self, audio):
        self.answering.wait()
        if self.is_deaf:
            raise RuntimeError("deaf")
        self.utterances += 1
        samples = samples_of(audio)
        steps = samples[: len(samples) // 40 * 40].reshape(-1, 40)
        loud = "".join("x" if each > 0.02 else " " for each in abs(steps).max(axis=1))
        runs = (steps[slice(*run.span())].ravel() for run in re.finditer("x{20,}", loud))
        found = (round((abs(np.fft.rfft(run, RATE)).argmax() - _LOWEST) / _STEP) for run in runs)
        return " ".join(self.words[each] for each in found if 0 <= each < len(self.words))

    def close(self):
        self.answering.set()

    def _tone(self, word):
        if word not in self.words:
            self.words.append(word)
        return audio_of(np.sin(2 * np.pi * (_LOWEST + _STEP * self.words.index(word)) * _WORD) / 2)


def tone_speech(words=None, language="en"):
    tones = Tones(words)
    return EarsAndVoice(tones, tones, language)


def any_sound(frame):
    """A `Detector` for tones, which are no speech to the real one."""
    return float(level_of(frame) > 0.01)
