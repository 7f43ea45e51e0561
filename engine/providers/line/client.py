"""The own line as a provider. A call exists only in the process that dialled it."""

import hashlib
import re
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import closing
from typing import Any

from muster.discovery import parse_phone
from muster.engine.caller import Person
from muster.engine.providers.contract import NOTHING_SEEN, Link, always
from muster.engine.providers.line.info import LINE
from muster.engine.providers.line.orders import (
    FromWorker,
    GetReady,
    LineState,
    Ring,
    SignOn,
    Timeouts,
)
from muster.engine.providers.line.process import LineProcess
from muster.engine.providers.replies import (
    Accepted,
    Cause,
    Deferred,
    Refused,
    Snapshot,
    Uncertain,
    Unreadable,
)
from muster.engine.runs import TalkSoFar
from muster.engine.scripts import CallSpec, Caption, Phase, Progress
from muster.locales import BadInput, Message, message

TIMEOUTS = Timeouts()
_STARTING_SECONDS = 60
_LOADING_SECONDS = 600
_LONGEST_POLL = 0.25
"""A poll waits this long for news, so it is also how late a tap can reach the caller."""


class OwnLine:
    info = LINE

    def __init__(self, link: Link) -> None:
        self._fields, self._speech = link.account.fields, link.speech
        server, user = self._fields["server"], self._fields["user"]
        self._sign_on = SignOn(server, user, link.account.key, TIMEOUTS)
        self._lock = threading.Lock()
        self._process: LineProcess | None = None
        self._ready_for: str | None = None
        self._call_id: str | None = None

    def account(self, key: str) -> str:
        parts = (key, self._sign_on.server, self._sign_on.user)
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]

    def prepare(self, key: str, spec: CallSpec) -> Refused | Deferred | Message | None:
        with self._lock:
            if self._is_in_a_call:
                return Deferred(line_busy=True)
            if self._process is None or self._process.has_ended:
                self._process = LineProcess()
            self._call_id = self._ready_for = None
            if obstacle := self._get_ready(self._process, spec):
                self._process.close()
            else:
                self._ready_for = key
            return obstacle

    def create(
        self, key: str, request: Mapping[str, Any], may_send: Callable[[], bool] = always
    ) -> Accepted | Refused | Deferred | Uncertain:
        """Each `prepare` is good for one INVITE, so a request that is repeated rings nobody."""
        if not _is_checked(phone := request.get("phone")):
            return Refused(Cause.RECIPIENT)
        number = f"{phone}".replace("+", self._fields["prefix"])
        with self._lock:
            process, is_ready, self._ready_for = self._process, self._ready_for == key, None
            if not (process and is_ready and not process.has_ended and may_send()):
                return Deferred(line_busy=False)
            process.state = LineState()
            if (sent := process.ask(Ring(number, time.time()), _STARTING_SECONDS)) is None:
                return Uncertain()
            if not sent.value:
                return Deferred(line_busy=False)
            self._call_id = self.account(key)
            return Accepted(Snapshot(self._call_id, queued=False, ended=False, report=None))

    def search(self, key: str) -> None:
        """SIP has no way to."""

    def talk_on(
        self, id: str, talk: TalkSoFar, person: Person, *, reads_along: bool = False
    ) -> TalkSoFar:
        if not (process := self._holder_of(id)):
            return talk
        process.send(FromWorker(person, may_read_back=talk.reads_back, may_commit=talk.commits))
        if not process.has_ended:
            process.news.wait(_LONGEST_POLL)
            process.news.clear()
        return process.state.talk

    def get(self, id: str, seen: Progress = NOTHING_SEEN) -> Snapshot | Unreadable:
        if not (process := self._holder_of(id)):
            return Unreadable(permanent=True, cause=Cause.UNKNOWN_CALL)
        has_ended, state = process.has_ended, process.state
        if has_ended and not state.talk.report:
            return Unreadable(permanent=True, cause=Cause.UNAVAILABLE)
        return Snapshot(id, False, bool(state.talk.report), state.talk.report, state.fault)

    def events(self, id: str, progress: Progress) -> Progress:
        if not (process := self._holder_of(id)):
            return progress
        state = process.state
        turns = enumerate(state.talk.turns)
        captions = tuple(Caption(each.speaker, n, each.text) for n, each in turns if each.text)
        return Progress(state.phase, captions=captions, connected=state.phase is Phase.TALKING)

    def cancel(self, id: str) -> bool:
        """Nothing is ever queued."""
        return False

    def hang_up(self, id: str) -> bool:
        """The caller does it, when `talk_on` brings it the person's decision."""
        return True

    def check_key(self) -> Refused | Unreadable | None:
        with closing(LineProcess()) as process:
            answer = process.ask(self._sign_on, _STARTING_SECONDS)
        fault = answer.value if answer else Unreadable(permanent=False)
        return fault if isinstance(fault, Refused | Unreadable) else None

    def close(self) -> None:
        if self._process:
            self._process.close()

    @property
    def _is_in_a_call(self) -> bool:
        seen = self.get(self._call_id or "")
        return isinstance(seen, Snapshot) and not seen.ended

    def _holder_of(self, id: str) -> LineProcess | None:
        return self._process if id == self._call_id else None

    def _get_ready(
        self, process: LineProcess, spec: CallSpec
    ) -> Refused | Deferred | Message | None:
        """Registering comes first, so that a wrong password costs no loading."""
        if (registered := process.ask(self._sign_on, _STARTING_SECONDS)) is None:
            return Deferred(line_busy=False)  # It may just have left for being idle.
        if isinstance(fault := registered.value, Refused):
            return fault
        if isinstance(fault, Unreadable):
            return Deferred(line_busy=False, cause=fault.cause)
        if (ready := process.ask(GetReady(spec, self._speech), _LOADING_SECONDS)) is None:
            return message("line.crashed")
        return ready.value if isinstance(ready.value, Message) else None


def _is_checked(phone: object) -> bool:
    """A whole number in E.164 that is no emergency, short or premium number, and nothing else."""
    if not (isinstance(phone, str) and re.fullmatch(r"\+[1-9][0-9]{6,14}", phone)):
        return False
    try:
        return parse_phone(phone, None) == phone
    except BadInput:
        return False
