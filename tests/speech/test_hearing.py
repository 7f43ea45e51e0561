"""The real voice-activity detector, on what is no speech."""

import pytest

from muster.engine.speech import Hearing, silence
from muster.engine.speech.audio import length_of
from tests.support.far_end import hold_music
from tests.support.tones import Tones, tone_speech
from tests.support.wire import Telephone


def turns_in(audio, speech):
    hearing, turns, size = Hearing(speech), [], length_of(0.02)
    for start in range(0, len(audio), size):
        hearing.feed(audio[start : start + size])
        for each in list(speech.at_work):
            each.exception()
        turns += [] if (turn := hearing.take()) is None else [turn]
    return turns


@pytest.mark.parametrize(
    "sound",
    [hold_music(15), hold_music(15, seed=1), Tones().speak("beep " * 20), silence(10)],
    ids=["music", "other music", "beeps", "noise"],
)
def test_it_is_not_taken_for_a_turn(sound):
    assert turns_in(Telephone(noise_db=15)(sound + silence(2)), tone_speech()) == []


@pytest.mark.parametrize("written", ["[Music]", "♪ la la ♪", " . ", "(beep)"])
def test_a_recogniser_s_note_on_a_sound_is_no_word(written):
    speech = tone_speech()
    speech.ears.transcribe = lambda _: written
    assert speech.hear(silence(1)).result() == ""
