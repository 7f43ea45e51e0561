"""The seam, and the threads that keep whatever is behind it off the audio loop."""

import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol, TypeVar

from muster.engine.speech.audio import RATE, audio_of, samples_of
from muster.locales import Failure, Language, Problem, message

T = TypeVar("T")

_MOST_KEPT = 400
"""Pieces of speech, at some 30 kB each."""
_LOUDNESS = 0.7
"""The peak of every piece, which leaves the codec some room."""
_QUIET = 0.02
_MARGIN = RATE // 25


class Ears(Protocol):
    def transcribe(self, audio: bytes) -> str:
        """The words of one utterance, or none. Raises `Failure`."""

    def close(self) -> None: ...


class Synthesiser(Protocol):
    def speak(self, text: str) -> bytes:
        """Raises `Failure`."""

    def close(self) -> None: ...


class EarsAndVoice:
    """For one language, and one call at a time. What it has spoken it keeps in memory."""

    def __init__(self, ears: Ears, voice: Synthesiser, language: Language) -> None:
        self.ears, self.voice, self.language = ears, voice, language
        self._listening = ThreadPoolExecutor(1, "muster-ears")
        self._speaking = ThreadPoolExecutor(1, "muster-voice")
        self._spoken: dict[str, Future[bytes]] = {}
        self.at_work: set[Future[str] | Future[bytes]] = set()

    def hear(self, audio: bytes) -> Future[str]:
        future = self._listening.submit(_or_failure, self._words_in, audio)
        self._track(future)
        return future

    def say(self, text: str) -> Future[bytes]:
        future = self._spoken.pop(text, None)
        if future is None or future.cancelled() or (future.done() and future.exception()):
            future = self._speaking.submit(_or_failure, self._sound_of, text)
            self._track(future)
        self._spoken[text] = future
        if len(self._spoken) > _MOST_KEPT:
            del self._spoken[next(iter(self._spoken))]
        return future

    def close(self) -> None:
        for threads in (self._listening, self._speaking):
            threads.shutdown(wait=False, cancel_futures=True)
        self.ears.close()
        self.voice.close()

    def _track(self, future: Future[str] | Future[bytes]) -> None:
        self.at_work.add(future)
        future.add_done_callback(self.at_work.discard)

    def _words_in(self, audio: bytes) -> str:
        text = " ".join(self.ears.transcribe(audio).split())
        # Some recognisers write "[Music]" or "♪".
        return text if re.search(r"\w", re.sub(r"\[.*?\]|\(.*?\)|\*.*?\*|♪.*♪", "", text)) else ""

    def _sound_of(self, text: str) -> bytes:
        """Without the silence that a voice puts first, which would only add to the gap."""
        samples = samples_of(self.voice.speak(text))
        if not (peak := abs(samples).max(initial=0)):
            raise Failure(message("speech.no_sound"))
        loud = (abs(samples) > peak * _QUIET).nonzero()[0]
        return audio_of(samples[max(loud[0] - _MARGIN, 0) : loud[-1] + _MARGIN] * _LOUDNESS / peak)


def _or_failure(work: Callable[..., T], given: object) -> T:
    """Whatever a model's library raises, the call has to end with an apology."""
    try:
        return work(given)
    except Problem:
        raise
    except Exception as error:
        raise Failure(message("speech.broke", why=type(error).__name__)) from error
