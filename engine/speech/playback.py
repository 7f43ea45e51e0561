"""One line on its way out, piece by piece, and how much of it has been heard."""

import math
import re
from concurrent.futures import Future

from muster.engine.languages import as_spoken
from muster.engine.speech.audio import length_of, level_of, seconds_of, silence
from muster.engine.speech.ears_and_voice import EarsAndVoice

_SENTENCE_END = re.compile(
    r"(?<=[!?:;]) |(?<=\.)(?<!\b\d\.)(?<!\b\d\d\.)(?<!\b[A-Z][a-z]\.)(?<![Ss]tr\.) "
    r"|(?<=[.,:]\d\d\.) "
)
"""Neither "2. März" nor "Dr. Who" ends one."""
_LONGEST_PIECE = 7
"""A sentence of more words is made clause by clause, so that its first sound comes sooner."""
_AFTER_A_CLAUSE, _AFTER_A_SENTENCE = 0.1, 0.22
_MOMENT = 0.04


class Playback:
    """Making one sets the voice to work on whichever pieces it has not spoken before."""

    def __init__(self, text: str, speech: EarsAndVoice, country: str | None) -> None:
        self._pieces = [each for each in _pieces_of(text) if re.search(r"\w", each)]
        self.sounds: list[Future[bytes]] = [
            speech.say(as_spoken(each, speech.language, country)) for each in self._pieces
        ]
        self._audio = b""
        self._ends: list[float] = []
        """Of each piece that has been handed out, in seconds."""
        self._furthest = ""

    @property
    def is_handed_out(self) -> bool:
        return len(self._ends) == len(self.sounds)

    def more(self) -> bytes:
        """The next piece if it is ready, or else nothing. Raises `Failure`."""
        index = len(self._ends)
        if self.is_handed_out or not self.sounds[index].done():
            return b""
        pause = _AFTER_A_CLAUSE if self._pieces[index - 1].endswith(",") else _AFTER_A_SENTENCE
        audio = silence(pause if index else 0) + self.sounds[index].result()
        self._audio += audio
        self._ends.append(seconds_of(self._audio))
        return audio

    def level(self, unplayed: float) -> float:
        """How loud it is while so many seconds of what was handed out are still to be played."""
        at = max(len(self._audio) - length_of(unplayed), 0)
        return level_of(self._audio[at : at + length_of(_MOMENT)])

    def rewind(self, unplayed: float) -> None:
        """To the start of the piece that was under way, after the rest has been dropped."""
        self._furthest = self.said(unplayed)
        self._ends = [each for each in self._ends if each <= seconds_of(self._audio) - unplayed]
        self._audio = self._audio[: length_of(max(self._ends, default=0))]

    def said(self, unplayed: float) -> str:
        """Its words so far, and a mark where they break off. The place in a piece is estimated."""
        played, start, words = seconds_of(self._audio) - unplayed, 0.0, list[str]()
        for piece, end in zip(self._pieces, self._ends, strict=False):
            share = min(max((played - start) / (end - start), 0), 1)
            words += piece.split()[: math.floor(share * len(piece.split())) or not words]
            start = end
        now = f"{' '.join(words).rstrip('.,:;!?')}…" if played > 0 else ""
        return max(now, self._furthest, key=len)


def _pieces_of(text: str) -> list[str]:
    return [
        piece
        for sentence in _SENTENCE_END.split(" ".join(text.split()))
        for piece in (
            re.split("(?<=,) ", sentence) if len(sentence.split()) > _LONGEST_PIECE else [sentence]
        )
    ]
