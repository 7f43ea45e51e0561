"""Who has the floor: speaking and listening on one call, with the audio as the clock."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from muster.engine.providers.line.ends import EstablishedCall
from muster.engine.speech import LONGEST_WORK, Hearing, Playback, seconds_of
from muster.locales import Failure, message

_INTERRUPTION = 0.5
"""Seconds of speech. Anything shorter may be "mhm", and is recognised before Muster stops."""
_AS_GOOD_AS_SAID = 0.25
"""People answer into the last syllable."""
_MOST_STARTS = 5
"""What stops one line so often without saying anything is a television, or a noisy line."""


@dataclass(frozen=True, slots=True)
class SpokenLine:
    is_whole: bool
    part: str = ""
    """What was said of a line that is not whole. Empty if it was never begun."""
    reply: str = ""
    """What the business said meanwhile."""


class Floor:
    def __init__(self, call: EstablishedCall, hearing: Hearing) -> None:
        self._call, self._hearing = call, hearing
        self.now = 0.0
        """Seconds since they picked up."""

    @property
    def is_theirs(self) -> bool:
        """They are talking, or their words are still being recognised."""
        return self._hearing.voiced > 0

    def listen(self) -> str:
        """For a moment. Their turn, if it has just ended and had words."""
        self._pass_a_moment()
        return self._hearing.take() or ""

    def last_words(self) -> str:
        """Of a business that hung up on its own last syllable."""
        return self._hearing.finish()

    def speak(
        self, line: Playback, objects: Callable[[str], bool], is_called_off: Callable[[], bool]
    ) -> SpokenLine:
        """It stops when they talk, and takes the line up again unless what they said `objects`."""
        for _ in range(_MOST_STARTS):
            reply = self._play(line, objects, is_called_off)
            if self._is_ending(line):
                return SpokenLine(True, reply=reply)
            line.rewind(self._call.unplayed())
            self._call.stop_speaking()
            part = line.said(0)
            while self.is_theirs and not (reply or self._call.has_ended() or is_called_off()):
                words = self.listen()
                reply = words if words and (not part or objects(words)) else ""
            if reply or self._call.has_ended() or is_called_off():
                return SpokenLine(False, part, reply)
        raise Failure(message("speech.no_quiet"))

    def speak_regardless(self, line: Playback) -> SpokenLine:
        """Without ears, and as far as the voice can."""
        call, sounded_at = self._call, self.now
        with suppress(Failure):
            while not (call.has_ended() or (line.is_handed_out and call.unplayed() <= 0)):
                sounded_at = self._send(line, sounded_at)
                self.now += seconds_of(call.receive())
        return SpokenLine(self._is_ending(line), line.said(call.unplayed()))

    def _play(
        self, line: Playback, objects: Callable[[str], bool], is_called_off: Callable[[], bool]
    ) -> str:
        """Until it is over or has to stop. Their words, if those are the reason."""
        call, sounded_at = self._call, self.now
        while not (line.is_handed_out and call.unplayed() <= 0):
            is_begun = bool(line.said(call.unplayed()))
            interrupts = self._hearing.voiced >= _INTERRUPTION if is_begun else self.is_theirs
            if call.has_ended() or is_called_off() or (interrupts and not self._is_ending(line)):
                break
            sounded_at = self._send(line, sounded_at)
            self._pass_a_moment(line.level(call.unplayed()))
            if (words := self._hearing.take()) and objects(words):
                return words
        # A yes from the middle of the line must not pass for its answer by being recognised late.
        while self._is_ending(line) and self._hearing.is_overdue and not call.has_ended():
            if (words := self.listen()) and objects(words):
                return words
        return ""

    def _send(self, line: Playback, sounded_at: float) -> float:
        """Whatever is ready. It returns when there was last a sound."""
        if audio := line.more():
            self._call.send(audio)
        if self.now - sounded_at > LONGEST_WORK:
            raise Failure(message("speech.too_slow"))
        return self.now if self._call.unplayed() > 0 else sounded_at

    def _is_ending(self, line: Playback) -> bool:
        return line.is_handed_out and self._call.unplayed() <= _AS_GOOD_AS_SAID

    def _pass_a_moment(self, own_level: float = 0) -> None:
        audio = self._call.receive()
        self.now += seconds_of(audio)
        self._hearing.feed(audio, own_level)
