"""A rehearsed call, played back over a few seconds."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any

from muster.engine.providers.contract import NOTHING_SEEN, always
from muster.engine.providers.rehearsal.info import REHEARSAL, Scene
from muster.engine.providers.rehearsal.talking import rehearse
from muster.engine.providers.replies import Accepted, Deferred, Snapshot
from muster.engine.scripts import Caption, Ending, Phase, Progress, Report, Turn

# Shares of a call's length. A real call spends far longer dialling, which nobody wants to watch.
_RINGING, _CONNECTED, _HUNG_UP = 0.06, 0.2, 0.94
_WORDS_PER_SECOND = 2.5


class Rehearsal:
    """Knows one call, from the ledger, so that it outlives its process as a real call does."""

    info = REHEARSAL

    def __init__(self, scene: Scene, clock: Callable[[], datetime], call_seconds: float) -> None:
        self._scene = scene
        self._elapsed = (clock() - scene.sent_at).total_seconds() if scene.sent_at else 0
        self._call_seconds = call_seconds
        self._canceled = False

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

    def get(self, id: str, seen: Progress = NOTHING_SEEN) -> Snapshot:
        if self._canceled:
            return Snapshot(id, queued=False, ended=True, report=Report(Ending.CANCELED))
        report = self._report if self._has_reached(1) else None
        return Snapshot(id, not self._has_reached(_RINGING), self._has_reached(_HUNG_UP), report)

    def events(self, id: str, progress: Progress) -> Progress:
        turns = self._report.transcript
        captions = tuple(
            Caption(turn.speaker, number, turn.text)
            for number, turn in enumerate(turns)
            if self._has_reached(_CONNECTED + (_HUNG_UP - _CONNECTED) * number / len(turns))
        )
        if captions:
            return Progress(Phase.TALKING, captions=captions, connected=True)
        return Progress(Phase.RINGING if self._has_reached(_RINGING) else Phase.DIALLING)

    def cancel(self, id: str) -> bool:
        self._canceled = not self._has_reached(_RINGING)
        return True

    def hang_up(self, id: str) -> bool:
        return False

    def check_key(self) -> None:
        """It needs none."""

    def close(self) -> None:
        """It holds nothing open."""

    @cached_property
    def _report(self) -> Report:
        report = rehearse(self._scene.assignment, self._scene.business)
        return replace(report, transcript=tuple(_timed(report.transcript)))

    def _has_reached(self, share: float) -> bool:
        return self._elapsed >= share * self._call_seconds


def _timed(turns: Iterable[Turn]) -> Iterator[Turn]:
    """Each with the second at which it would begin, if it were spoken."""
    offset = 0.0
    for turn in turns:
        yield replace(turn, offset_seconds=round(offset))
        offset += 1 + len(turn.text.split()) / _WORDS_PER_SECOND
