"""Kamailio in a process of its own, and the phones behind it in this one."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.sip.far_call import FarCall, loopback_socket
from tests.support.sip.messages import Packet, request, sdp

USER, PASSWORD = "muster", "s3cret; of the line"
_PROGRAM = shutil.which("kamailio") or shutil.which("/usr/sbin/kamailio")


class SipServer:
    def __init__(self, process, port, phones_socket):
        self._process, self._port, self._socket = process, port, phones_socket
        self.phones, self.calls = {}, []
        self.address = f"127.0.0.1:{port}"
        self.environment = {
            "MUSTER_PROVIDER": "line",
            "MUSTER_SIP_SERVER": self.address,
            "MUSTER_SIP_USER": USER,
            "MUSTER_SIP_PASSWORD": PASSWORD,
        }
        threading.Thread(target=self._serve, daemon=True).start()

    @property
    def rung(self):
        return [call.number for call in self.calls]

    def is_registered(self, patience=10):
        """None if the server does not answer."""
        with self._sending("OPTIONS") as udp, suppress(OSError):
            udp.settimeout(patience)
            return Packet(udp.recv(9999)).target == "200"
        return None

    @contextmanager
    def incoming_call(self):
        """Ring the account. It gives a function that lists the statuses that have come back."""
        statuses = []

        def read():
            with suppress(BlockingIOError):
                while data := udp.recv(9999, socket.MSG_DONTWAIT):
                    statuses.append(int(Packet(data).target))
            return statuses

        with self._sending("INVITE", body=sdp(self._socket.getsockname()[1])) as udp:
            yield read

    def signal(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, number)

    @contextmanager
    def _sending(self, method, body=""):
        with loopback_socket() as udp:
            to, port = f"sip:{USER}@{self.address}", udp.getsockname()[1]
            packet = request(method, to, port, "<sip:a@127.0.0.1>;tag=1", f"<{to}>", body=body)
            udp.sendto(packet, ("127.0.0.1", self._port))
            yield udp

    def _post(self, packet):
        with suppress(OSError):
            self._socket.sendto(packet, ("127.0.0.1", self._port))

    def _serve(self):
        with suppress(OSError):
            while data := self._socket.recv(9999):
                if data.startswith((b"INVITE", b"ACK", b"BYE", b"CANCEL", b"SIP/2.0 200")):
                    self._take(Packet(data))

    def _take(self, packet):
        same = (each for each in self.calls[::-1] if each.invite["Call-ID"] == packet["Call-ID"])
        call = next(same, None)
        # After a challenge or a redirection, a new INVITE has the old Call-ID. It rings anew.
        if packet.method == "INVITE" and not (call and call.invite["CSeq"] == packet["CSeq"]):
            self.calls.append(call := FarCall(packet, self._post, self._socket.getsockname()[1]))
            phone = self.phones.get(call.number, lambda call: call.respond(180))
            threading.Thread(target=phone, args=[call], daemon=True).start()
        elif call and packet.method == "INVITE":
            call.respond_again()
        elif call and packet.target == "200":
            call.renewed.set()
        elif call and packet.method == "ACK":
            call.acknowledged.set()
        elif call:
            self._post(packet.response(200))
            call.ended_by = packet.method
            if packet.method == "CANCEL":
                call.respond(487)
            call.ended.set()


@contextmanager
def sip_server():
    if not _PROGRAM:
        pytest.skip("Kamailio is not installed")
    with loopback_socket() as probe:
        port = probe.getsockname()[1]
    with loopback_socket() as phones, tempfile.TemporaryDirectory() as folder:
        given = {"USER": USER, "PASSWORD": PASSWORD}
        given["PHONES"] = f"sip:127.0.0.1:{phones.getsockname()[1]}"
        config = Path(__file__).with_name("kamailio.cfg").read_text()
        defined = "".join(f'#!define {name} "{value}"\n' for name, value in given.items())
        (path := Path(folder, "kamailio.cfg")).write_text(config.replace("\n", f"\n{defined}", 1))
        options = ["-f", path, "-l", f"udp:127.0.0.1:{port}", "-Y", folder, "-m", "16", "-DD", "-E"]
        with subprocess.Popen([_PROGRAM, *options], process_group=0) as process:
            server = SipServer(process, port, phones)
            try:
                while server.is_registered(0.05) is None:
                    assert process.poll() is None, "Kamailio did not start"
                yield server
            finally:
                server.signal(signal.SIGKILL)
                for call in server.calls:
                    call.ended.set()
                with suppress(OSError):
                    phones.shutdown(socket.SHUT_RD)
