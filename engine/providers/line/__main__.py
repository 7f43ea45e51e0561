"""The line's process, in which native code and large models cannot take Muster down with them.

It lives as long as its pipe to Muster is open and in use. However it ends, it hangs up first.
"""

import logging
import os
import resource
import signal
import sys
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from typing import Any, NoReturn

from muster.engine.caller import Person
from muster.engine.providers.line.conversation import Conversation, hangs_up
from muster.engine.providers.line.orders import (
    Answered,
    FromWorker,
    GetReady,
    LineState,
    Order,
    Ring,
    SignOn,
    Timeouts,
)
from muster.engine.providers.line.sip import SipCall, SipPhone
from muster.engine.providers.line.unanswered import ending_of
from muster.engine.providers.replies import Cause, Refused
from muster.engine.runs import TalkSoFar
from muster.engine.scripts import Ending, Phase, Report
from muster.engine.speech import EarsAndVoice, open_speech
from muster.locales import Message, Problem

log = logging.getLogger("muster.line")

_TICK_SECONDS = 0.01
_LAST_SYLLABLE_SECONDS = 0.3
"""It is still in the far end's buffer when ours is empty."""
_NOBODY_ASKED_YET = FromWorker(Person(waived_tap=False))


class _Host:
    """The main thread reads the pipe, and another carries out one order after the other.

    It is the conversation's `Desk` too.
    """

    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._sending = pipe, threading.Lock()
        self._timeouts = Timeouts()
        self._phone: SipPhone | None = None
        self._speech: EarsAndVoice | None = None
        self._conversation: Conversation | None = None
        self._call: SipCall | None = None
        self._dialling = threading.Lock()
        self._state, self._from_worker = LineState(), _NOBODY_ASKED_YET
        self._idle_since: float | None = time.monotonic()

    def serve(self) -> None:
        orders, heard_at = ThreadPoolExecutor(1, "muster-line"), time.monotonic()
        while time.monotonic() - (self._idle_since or time.monotonic()) < self._timeouts.idle:
            if not self._pipe.poll(0.25):
                if time.monotonic() - heard_at > self._timeouts.no_worker and self._call:
                    return
                continue
            received, heard_at = self._pipe.recv(), time.monotonic()
            if isinstance(received, FromWorker):
                self._from_worker = received
            else:
                orders.submit(self._carry_out, received)

    def leave(self) -> NoReturn:
        try:
            self._dialling.acquire(timeout=5)  # For good: no INVITE follows the hang-up.
            if call := self._call:
                call.hang_up()
            if self._phone:
                self._phone.unregister()
            if self._speech:
                self._speech.close()
        finally:
            os._exit(0)

    def publish(self, talk: TalkSoFar) -> None:
        """The report waits until the line is free."""
        self._tell(talk=replace(talk, report=None))

    def person(self) -> Person:
        return self._from_worker.person

    def may_read_back(self) -> bool:
        return self._from_worker.may_read_back

    def may_commit(self) -> bool:
        return self._from_worker.may_commit

    def _carry_out(self, order: Order) -> None:
        self._idle_since = None
        try:
            match order:
                case SignOn():
                    self._timeouts = order.timeouts
                    self._phone = self._phone or SipPhone(order)
                    self._send(Answered(self._phone.register()))
                case GetReady():
                    self._send(Answered(self._get_ready(order)))
                case Ring():
                    self._ring(order)
        except Exception as error:
            # Without the error's own text, which may quote what was said.
            where = "".join(traceback.format_tb(error.__traceback__))
            log.error("The line: %s in\n%s", type(error).__name__, where)
            self.leave()
        self._idle_since = time.monotonic()

    def _get_ready(self, order: GetReady) -> Message | None:
        try:
            if self._speech and self._speech.language != order.spec.language:
                self._speech.close()
                self._speech = None
            self._speech = self._speech or open_speech(order.speech, order.spec.language)
            self._conversation = Conversation(order.spec, self._speech)
            self._conversation.prepare()
        except Problem as problem:
            return problem.reason
        return None

    def _ring(self, order: Ring) -> None:
        assert self._phone
        self._state, self._from_worker = LineState(), _NOBODY_ASKED_YET
        with self._dialling:
            # This computer may have slept since the gates were last looked at.
            if abs(time.time() - order.cleared_at) <= self._timeouts.departure:
                self._call = self._phone.dial(order.number)
        self._send(Answered(self._call is not None))
        if call := self._call:
            report, fault = self._talk(call) if self._picks_up(call) else self._unanswered(call)
            call.hang_up()
            self._call = None
            self._tell(talk=replace(self._state.talk, question=None, report=report), fault=fault)
        self._phone.unregister()

    def _picks_up(self, call: SipCall) -> bool:
        until = time.monotonic() + self._timeouts.ringing
        while not (call.was_answered or call.has_ended() or self._is_called_off()):
            if time.monotonic() > until:
                break
            if call.has_rung:
                self._tell(phase=Phase.RINGING)
            time.sleep(_TICK_SECONDS)
        return call.was_answered

    def _is_called_off(self) -> bool:
        return hangs_up(self.person())

    def _unanswered(self, call: SipCall) -> tuple[Report, Refused | None]:
        ending, fault = ending_of(call.status, has_rung=call.has_rung or self._is_called_off())
        return Report(ending), fault

    def _talk(self, call: SipCall) -> tuple[Report, Refused | None]:
        assert self._conversation
        self._tell(phase=Phase.TALKING)
        began = time.monotonic()
        report = self._conversation.hold(call, self)
        if not call.had_audio and time.monotonic() - began > self._timeouts.no_audio / 3:
            # As a rule a firewall, which would have every business talk to a deaf caller.
            return replace(report, ending=Ending.FAILED), Refused(Cause.FROM_NUMBER)
        if call.went_dead:
            return replace(report, ending=Ending.FAILED), None
        time.sleep(_LAST_SYLLABLE_SECONDS)
        return report, None

    def _tell(self, **changes: Any) -> None:
        if (state := replace(self._state, **changes)) != self._state:
            self._state = state
            self._send(state)

    def _send(self, news: Answered | LineState) -> None:
        with self._sending, suppress(OSError):  # The main thread meets the closed pipe too.
            self._pipe.send(news)


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A dump would hold audio and the password.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    host = _Host(Connection(int(sys.argv[1])))
    try:
        host.serve()
    finally:
        host.leave()
