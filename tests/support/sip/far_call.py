"""One call as a business's phone has it: SIP's answers, and G.711 over RTP."""

import queue
import random
import re
import socket
import struct
import threading
import time
from contextlib import suppress

import numpy as np

from muster.engine.speech import seconds_of, silence
from tests.support.sip.messages import sdp

_FRAME = 0.02
_SIZE = len(silence(_FRAME))
_KEYS = "0123456789*#"


def _mu_law(code):
    size = ((((~code & 15) << 3) + 132) << ((~code >> 4) & 7)) - 132
    return size if code & 128 else -size


_SAMPLES = np.array([_mu_law(code) for code in range(256)], "<i2")
_BY_SIZE = _SAMPLES.argsort().astype("u1")
_BOUNDS = (_SAMPLES[_BY_SIZE][1:].astype(float) + _SAMPLES[_BY_SIZE][:-1]) / 2


def loopback_socket():
    udp = socket.socket(type=socket.SOCK_DGRAM)
    udp.bind(("127.0.0.1", 0))
    return udp


class FarCall:
    """An `EstablishedCall` after `pick_up`."""

    def __init__(self, invite, post, port):
        self.invite, self._post, self._port = invite, post, port
        self.number = re.match("sip:(.*?)@", invite.target)[1]
        self.ended, self.acknowledged = threading.Event(), threading.Event()
        self.renewed = threading.Event()
        self.ended_by = None
        """`BYE` or `CANCEL`, if it was Muster."""
        self.keys = []
        self.loss, self.lost = 0.0, 0
        """The share of packets to lose each way, and how many have been."""
        self.is_dead = False
        self._last_response = self._media = None
        self._unsent, self._received = bytearray(), queue.SimpleQueue()
        self._dice = random.Random(0)

    def respond(self, status, *headers, body=""):
        self._last_response = self.invite.response(status, *headers, body=body)
        self.respond_again()
        if status >= 300:
            self.ended.set()

    def respond_again(self):
        if self._last_response:
            self._post(self._last_response)

    def start_early_media(self):
        self._respond_with_media(183)

    def pick_up(self):
        self._respond_with_media(200)

    def hang_up(self):
        self.acknowledged.wait(30)
        self._post(self.invite.within("BYE", self._port, count=2))
        self.ended.set()

    def renew(self):
        """A second INVITE, as networks send to keep a session alive."""
        offer = sdp(self._media.getsockname()[1]).replace("o=- 1 1", "o=- 1 2")
        self._post(self.invite.within("INVITE", self._port, body=offer))
        assert self.renewed.wait(60)
        self._post(self.invite.within("ACK", self._port))

    def receive(self):
        with suppress(queue.Empty):
            return self._received.get(timeout=0.1)
        return silence(0.1)

    def send(self, audio):
        self._unsent += audio

    def unplayed(self):
        return seconds_of(self._unsent)

    def has_ended(self):
        return self.ended.is_set() and self._received.empty()

    def _respond_with_media(self, status):
        if self._media is None:
            self._media = loopback_socket()
            threading.Thread(target=self._stream, daemon=True).start()
        contact = f"Contact: <sip:far@127.0.0.1:{self._port}>"
        self.respond(status, contact, body=sdp(self._media.getsockname()[1]))

    def _stream(self):
        peer = "127.0.0.1", int(re.search(r"m=audio (\d+)", self.invite.body)[1])
        began, count = time.monotonic(), 0
        with self._media as media:
            media.setblocking(False)
            while not self.ended.wait(max(began + count * _FRAME - time.monotonic(), 0)):
                count += 1
                frame = bytes(self._unsent[:_SIZE])
                del self._unsent[: len(frame)]
                samples = np.frombuffer(frame.ljust(_SIZE, b"\0"), "<i2")
                header = struct.pack("!BBHII", 0x80, 0, count % 2**16, count * len(samples), 1)
                if not (self.is_dead or self._loses()):
                    media.sendto(header + _BY_SIZE[_BOUNDS.searchsorted(samples)].tobytes(), peer)
                self._read(media)
            self._read(media)

    def _read(self, media):
        with suppress(BlockingIOError):
            while packet := media.recv(2000):
                kind, payload = packet[1] & 127, packet[12:]
                if kind == 0:
                    audio = _SAMPLES[np.frombuffer(payload, "u1")].tobytes()
                    self._received.put(bytes(len(audio)) if self._loses() else audio)
                elif kind == 101 and packet[1] & 128:
                    self.keys.append(_KEYS[payload[0]])

    def _loses(self):
        self.lost += (is_lost := self._dice.random() < self.loss)
        return is_lost
