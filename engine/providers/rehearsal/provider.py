"""A rehearsed call, played out over a few seconds."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from muster.engine.caller import SILENCE_SECONDS, Act, Person
from muster.engine.providers.contract import NOTHING_SEEN, always
from muster.engine.providers.rehearsal.info import REHEARSAL, Scene
from muster.engine.providers.rehearsal.playing import Play, with_turn
from muster.engine.providers.replies import Accepted, Deferred, Snapshot
from muster.engine.runs import TalkSoFar
from muster.engine.scripts import Caption, Ending, Phase, Progress, Report, Turn

# Shares of a call's length. A real call spends far longer dialling, which nobody wants to watch.
_RINGING, _CONNECTED, _TURN = 0.06, 0.2, 0.05
_WORD_READ_ALONG = 0.035
"""By default, about 200 words a minute."""
_WORDS_PER_SECOND = 2.5
"""For the times in a transcript, which are those that a real call would have."""


class Rehearsal:
    """Keeps nothing beyond one step, so that it outlives its process as a real call does."""

    info = REHEARSAL

    def __init__(self, scene: Scene, clock: Callable[[], datetime], call_seconds: float) -> None:
        self._scene = scene
        self._now = clock()
        self._sent_at = scene.sent_at or self._now
        self._length = timedelta(seconds=call_seconds)
        self._talk = TalkSoFar()

    def account(self, key: str) -> str:
        return hashlib.sha256(repr(key).encode()).hexdigest()[:16]

    def create(
        self, key: str, request: Mapping[str, Any], may_send: Callable[[], bool] = always
    ) -> Accepted | Deferred:
        if not may_send():
            return Deferred(line_busy=False)
        return Accepted(Snapshot(self.account(key), queued=True, ended=False, report=None))

    def search(self, key: str) -> None:
        """There is nothing to lose: a replay is the same call."""

    def talk_on(
        self, id: str, talk: TalkSoFar, person: Person, *, reads_along: bool = False
    ) -> TalkSoFar:
        talk = replace(talk, next_at=talk.next_at or self._at(_CONNECTED))
        if not talk.report and any(each.act is Act.HANG_UP for each in person.acts):
            unanswered = Report(Ending.CANCELED if self._is_queued else Ending.NO_ANSWER)
            talk = replace(talk, next_at=self._now, report=None if talk.turns else unanswered)
        self._talk = self._played_on(talk, person, reads_along)
        return self._talk

    def get(self, id: str, seen: Progress = NOTHING_SEEN) -> Snapshot:
        report = self._talk.report if self._is_due(self._talk) else None
        report = report and replace(report, transcript=_timed(report.transcript))
        return Snapshot(id, self._is_queued and not report, bool(self._talk.report), report)

    def events(self, id: str, progress: Progress) -> Progress:
        turns = enumerate(self._talk.turns)
        if captions := tuple(Caption(each.speaker, n, each.text) for n, each in turns if each.text):
            return Progress(Phase.TALKING, captions=captions, connected=True)
        return Progress(Phase.DIALLING if self._is_queued else Phase.RINGING)

    def cancel(self, id: str) -> bool:
        if self._is_queued:
            self._talk = TalkSoFar(report=Report(Ending.CANCELED))
        return True

    def hang_up(self, id: str) -> bool:
        """The caller does it, when `talk_on` brings it the person's decision."""
        return True

    def check_key(self) -> None:
        """It needs none."""

    def close(self) -> None:
        """It holds nothing open."""

    @cached_property
    def _play(self) -> Play:
        return Play(self._scene.assignment, self._scene.business)

    def _played_on(self, talk: TalkSoFar, person: Person, reads_along: bool) -> TalkSoFar:
        if talk.question and any(each.after_turns >= len(talk.turns) for each in person.acts):
            talk = replace(talk, question=None, next_at=self._now)
        elif talk.question and self._is_due(talk):
            talk = replace(with_turn(talk, "business", ""), next_at=self._now)
        while not talk.report and self._is_due(talk):
            before, talk = talk, self._play.advance(talk, person)
            if talk.commits and not before.commits:
                break
            talk = replace(talk, next_at=self._after(before, talk, reads_along))
        return talk

    def _after(self, before: TalkSoFar, talk: TalkSoFar, reads_along: bool) -> datetime:
        """When the move that led from `before` to `talk` is over."""
        said = talk.turns[len(before.turns) :]
        if talk.question:
            return self._now + timedelta(seconds=0 if said else SILENCE_SECONDS)
        words = sum(len(turn.text.split()) for turn in said) if reads_along else 0
        began = min(before.next_at or self._now, self._now)
        return began + self._length * (_TURN * len(said) + _WORD_READ_ALONG * words)

    def _is_due(self, talk: TalkSoFar) -> bool:
        """A clock that was set back must not hold the call up."""
        longest = max(timedelta(seconds=SILENCE_SECONDS), self._length * 4)
        return not (talk.next_at and self._now < talk.next_at <= self._now + longest)

    @property
    def _is_queued(self) -> bool:
        return self._now < self._at(_RINGING) and not self._talk.turns

    def _at(self, share: float) -> datetime:
        return self._sent_at + self._length * share


def _timed(turns: tuple[Turn, ...]) -> tuple[Turn, ...]:
    """Without its silences, which only the times still show."""
    timed, offset = [], 0.0
    for turn in turns:
        timed.append(replace(turn, offset_seconds=round(offset)))
        offset += 1 + len(turn.text.split()) / _WORDS_PER_SECOND if turn.text else SILENCE_SECONDS
    return tuple(turn for turn in timed if turn.text)
