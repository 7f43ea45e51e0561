"""Single words from human speakers through a noisy telephone channel, for the ears that are set up.

The words are digits from the Free Spoken Digit Dataset. Every fourth from the first was used for
tuning, and these are every fourth from the third.
"""

import re
import sys
import tarfile
import time
from contextlib import closing

from muster.engine.languages import as_spoken
from muster.engine.settings import Settings
from muster.engine.speech import open_speech, silence, speech_setup
from muster.engine.speech.audio import audio_of, from_wav, level_of, samples_of
from tests.support.trials import ROOT
from tests.support.wire import Telephone

DIGITS = ROOT.parent / "shared" / "data" / "speech" / "digits.tar.gz"


def recordings() -> list[tuple[str, bytes]]:
    with tarfile.open(DIGITS) as archive:
        files = {each.name.rpartition("/")[2]: each for each in archive if each.isfile()}
        names = sorted(name for name in files if name.endswith(".wav"))[2::4]
        return [(name[0], from_wav(archive.extractfile(files[name]).read())) for name in names]


def words(text: str) -> list[str]:
    return re.findall(r"\w+", as_spoken(text, "en").lower())


if __name__ == "__main__":
    if not DIGITS.exists():
        print(f"Skipped: there is no {DIGITS}")
        sys.exit()
    setup, channel, results = speech_setup(Settings.from_environment()), Telephone(noise_db=25), []
    setup.fetch_models("en", lambda *_: None)
    with closing(open_speech(setup, "en")) as speech:
        start = time.process_time()
        for digit, audio in recordings():
            audio = audio_of(samples_of(audio) * Telephone.SPEECH / level_of(audio))
            heard = speech.hear(channel(silence(0.3) + audio + silence(0.2))).result()
            results.append(words(heard) == words(digit))
        seconds = (time.process_time() - start) / len(results)
    print(f"{sum(results)} of {len(results)} digits right, at {seconds:.2f} processor seconds each")
