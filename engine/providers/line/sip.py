"""The SIP library, behind blocking calls. Only the line's process imports this.

Incoming calls are left to ring. The library rejects them when it is closed, and a router may then
end them on every phone in the house. So it is never closed: the process just exits.
"""

import asyncio
import logging
import queue
import socket
import tempfile
import threading
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

import baresip
from baresip import BaresipError, Event, StackEvent

from muster.engine.providers.line.orders import SignOn
from muster.engine.providers.replies import Cause, Refused, Unreadable
from muster.engine.speech import RATE, silence

T = TypeVar("T")

_REGISTRATION_SECONDS = 300
_SIGNING_OFF_SECONDS = 2
_NOT_THIS_ACCOUNT = (401, 403, 404, 407)
_PACKET = len(silence(0.02))
_PUMP_SECONDS = 0.01
_LONGEST_GAP = 0.1
"""Without a packet for so long, silence is made up."""
_RTP_TIMED_OUT = "rtp stream error"


class SipPhone:
    """One for each process, as the library allows no more."""

    def __init__(self, account: SignOn) -> None:
        # Its lines quote addresses, with the numbers in them.
        logging.getLogger("baresip").setLevel(logging.CRITICAL + 1)
        self._account = account
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="muster-sip", daemon=True).start()
        self._runtime = baresip.Runtime()
        self._agent: baresip.UserAgent | None = None

    def register(self) -> Refused | Unreadable | None:
        """After a failure the library keeps trying by itself, so end the process."""
        try:
            self._run(self._register())
        except BaresipError as error:
            status = getattr(error, "status", None)
            if status in _NOT_THIS_ACCOUNT:
                return Refused(Cause.BAD_KEY)
            return Unreadable(False, Cause.UNAVAILABLE if status else Cause.UNREACHABLE)
        return None

    def unregister(self) -> None:
        if self._agent:
            with suppress(BaresipError):
                self._run(self._agent.unregister(timeout=_SIGNING_OFF_SECONDS))

    def dial(self, number: str) -> "SipCall":
        return self._run(self._dial(f"sip:{number}@{self._account.server}"))

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _register(self) -> None:
        self._agent = self._agent or await self._start()
        await self._agent.register(timeout=self._account.timeouts.registering)

    async def _start(self) -> baresip.UserAgent:
        given = self._account
        config = baresip.Config(
            net_interface=_own_address(given.server),
            rtp_timeout=given.timeouts.no_audio,
            # With a limit on their number or their ringing time, it would reject incoming calls.
            max_concurrent_calls=None,
            extra_config_text="call_local_timeout 0\nsip_transports udp",
        )
        # It makes a folder that it does not use, and removes it only when it is closed.
        with tempfile.TemporaryDirectory() as tempfile.tempdir:
            await self._runtime.start(config)
        tempfile.tempdir = None
        account = baresip.Account(
            given.user,
            given.server,
            given.password,
            reg_interval=_REGISTRATION_SECONDS,
            audio_codecs=("pcma", "pcmu"),
            dtmf_mode="auto",
        )
        # A transfer would ring a number that no gate has seen.
        return await baresip.UserAgent.create(self._runtime, account, transfer_policy="reject")

    async def _dial(self, address: str) -> "SipCall":
        assert self._agent
        # An immediate refusal can arrive before the library has made the object that would see it.
        early: list[StackEvent] = []
        self._runtime.subscribe(early.append)
        try:
            return SipCall(await self._agent.dial(address), early, self._loop)
        finally:
            self._runtime.unsubscribe(early.append)


class SipCall:
    """An `EstablishedCall` once `was_answered`. The library's buffers hold two seconds only."""

    def __init__(
        self, call: baresip.Call, early: list[StackEvent], loop: asyncio.AbstractEventLoop
    ) -> None:
        self._call, self._loop = call, loop
        self.has_rung = self.was_answered = self.had_audio = False
        self._why_closed: str | None = None
        self._received = queue.SimpleQueue[bytes]()
        self._lock = threading.Lock()
        self._unsent = bytearray()
        self._is_flushing = False
        for event in early:
            if event.call == call.handle:
                self._note(event)
        call.on(self._note)
        self._pumping = loop.create_task(self._pump())

    @property
    def status(self) -> int | None:
        """The SIP status with which the call was refused."""
        return baresip.errors.split_status(self._why_closed or "")[0]

    @property
    def went_dead(self) -> bool:
        return self._why_closed == _RTP_TIMED_OUT

    def has_ended(self) -> bool:
        """Not before its last words have been received."""
        return self._pumping.done() and self._received.empty()

    def hang_up(self) -> None:
        with suppress(BaresipError):
            asyncio.run_coroutine_threadsafe(self._call.hangup(), self._loop).result()
        self._why_closed = self._why_closed or ""

    def receive(self) -> bytes:
        while not self.has_ended():
            with suppress(queue.Empty):
                return self._received.get(timeout=_LONGEST_GAP)
        return silence(_LONGEST_GAP)

    def send(self, audio: bytes) -> None:
        with self._lock:
            self._unsent += audio

    def unplayed(self) -> float:
        with self._lock:
            return (len(self._unsent) + (0 if self._is_flushing else self._buffered())) / 2 / RATE

    def stop_speaking(self) -> None:
        with self._lock, suppress(BaresipError):
            self._unsent.clear()
            self._call.audio.flush_tx()
            self._is_flushing = True

    def press(self, key: str) -> None:
        with suppress(BaresipError):
            asyncio.run_coroutine_threadsafe(self._call.send_dtmf(key), self._loop).result()

    def _note(self, event: StackEvent) -> None:
        self.has_rung |= event.event in (Event.CALL_RINGING, Event.CALL_PROGRESS)
        self.was_answered |= event.event is Event.CALL_ESTABLISHED
        self.had_audio |= event.event is Event.CALL_RTPESTAB
        if event.event is Event.CALL_CLOSED:
            self._why_closed = event.text or ""

    def _buffered(self) -> int:
        with suppress(BaresipError):
            return int(self._call.audio.info().tx_buffered)
        return 0

    async def _pump(self) -> None:
        heard_at = time.monotonic()
        while self._why_closed is None:
            audio, now = self._exchange(), time.monotonic()
            if audio or now - heard_at >= _LONGEST_GAP:
                audio, heard_at = audio or silence(_LONGEST_GAP), now
            # Before they pick up, it is a ringing tone or the network's announcement.
            for start in range(0, len(audio) if self.was_answered else 0, _PACKET):
                self._received.put(audio[start : start + _PACKET])
            await asyncio.sleep(_PUMP_SECONDS)

    def _exchange(self) -> bytes:
        """There is no audio while a call is set up, or renegotiated."""
        with self._lock, suppress(BaresipError):
            # A flush takes effect with the next packet, and would take new words with it.
            self._is_flushing &= self._buffered() > 0
            if not self._is_flushing:
                del self._unsent[: self._call.audio.write(bytes(self._unsent[: 4 * RATE]))]
            return bytes(self._call.audio.read(4 * RATE))
        return b""


def _own_address(server: str) -> str | None:
    """On the way to the server. The library would pass over loopback, and listen everywhere."""
    host, _, port = server.partition(":")
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect((host, int(port or 5060)))  # It sends nothing.
        return str(probe.getsockname()[0])
    return None
