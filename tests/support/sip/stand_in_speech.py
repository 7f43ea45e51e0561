"""An audio API without a model, and a restaurant that goes with it.

The voice says each sentence as one tone, which the restaurant tells apart by its pitch. The
restaurant makes a sound that the real voice-activity detector takes for speech, and the ears then
give whatever it meant by that. So each turn has to cross the line, in either direction.
"""

import re
import shutil
import subprocess
from functools import cache

import numpy as np
import pytest

from muster.engine.speech import RATE, seconds_of, silence
from muster.engine.speech.audio import audio_of, from_wav, level_of, samples_of
from tests.support.audio_api import AudioServer

_LOWEST, _STEP = 400, 40
_TONE_SECONDS = 0.16
COMMIT_LINE = "I'm ordering"


@cache
def a_word():
    if not shutil.which("espeak-ng"):
        pytest.skip("espeak-ng is not installed")
    said = subprocess.run(["espeak-ng", "--stdout", "hello"], capture_output=True, check=True)
    return from_wav(said.stdout)[: len(silence(0.4))]


class StandInSpeech(AudioServer):
    def __init__(self):
        super().__init__(self, key=None)
        self.sentences, self.meant = [], ""
        self.times_spoken = 0
        a_word()

    def transcribe(self, _):
        return self.meant

    def speak(self, sentence):
        self.times_spoken += 1
        if sentence not in self.sentences:
            self.sentences.append(sentence)
        pitch = _LOWEST + _STEP * self.sentences.index(sentence)
        return audio_of(np.sin(2 * np.pi * pitch * np.arange(_TONE_SECONDS * RATE) / RATE) / 2)

    def sentence_in(self, tone):
        pitch = abs(np.fft.rfft(samples_of(tone), RATE)).argmax()
        return self.sentences[round((pitch - _LOWEST) / _STEP)]


class Restaurant:
    """`on` has what it does, by a pattern for Muster's sentence: words to say, or a function."""

    def __init__(self, speech, price=24, on=None, greeting="Pizzeria, what would you like?"):
        self._speech, self._greeting = speech, greeting
        self.heard = []
        usual = {
            "transcribed": "Go ahead.",
            "Do you": "Yes, we do.",
            "of those|including fees": f"That comes to {price} euros, in 30 minutes.",
            "confirm that": "Yes, that's right.",
            "Callback number": "Great, thank you.",
        }
        self._replies = [*(on or {}).items(), *usual.items()]

    def __call__(self, call):
        call.respond(180)
        call.pick_up()
        self.talk(call)

    def talk(self, call):
        call.send(silence(0.2))
        self.say(call, self._greeting)
        tone, quiet, reply = b"", 0.0, None
        while not call.has_ended():
            frame = call.receive()
            is_loud = level_of(frame) > 0.05
            # A lost packet stays in the tone as a gap. Cutting it out would shift the pitch.
            tone += frame if tone or is_loud else b""
            quiet = 0.0 if is_loud else quiet + seconds_of(frame)
            if tone and quiet > 0.05:
                reply, tone = self._hear(call, self._speech.sentence_in(tone)) or reply, b""
            if reply and quiet > 0.35:
                self.say(call, reply)
                reply = None

    def say(self, call, words):
        self._speech.meant = words
        call.send(a_word())

    def has_heard(self, words):
        return any(words in each for each in self.heard)

    def _hear(self, call, sentence):
        self.heard.append(sentence)
        reply = next((e for pattern, e in self._replies if re.search(pattern, sentence)), None)
        return reply(call) if callable(reply) else reply
