"""Ears and a voice for the own line: models on this computer, or an audio API. No audio is stored.

The libraries of the extras are imported when they are first used.
"""

from muster.engine.speech.audio import RATE, seconds_of, silence
from muster.engine.speech.ears_and_voice import Ears, EarsAndVoice, Synthesiser
from muster.engine.speech.hearing import LONGEST_WORK, Detector, Hearing
from muster.engine.speech.opening import (
    SpeechSetup,
    hear_itself,
    open_speech,
    speech_setup,
    voice_sample,
)
from muster.engine.speech.playback import Playback

__all__ = [
    "LONGEST_WORK", "RATE", "Detector", "Ears", "EarsAndVoice", "Hearing", "Playback",
    "SpeechSetup", "Synthesiser", "hear_itself", "open_speech", "seconds_of", "silence",
    "speech_setup", "voice_sample",
]  # fmt: skip
