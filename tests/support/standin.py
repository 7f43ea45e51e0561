"""The stand-in for CALL-E, served over loopback HTTP by a process of its own.

    with served_stand_in() as calle:
        calle.script("+493023125001", too_dear())
        calle.inject(Fault("html_502", served=True))
        ...  # run Muster with calle.environment
        assert [ring.phone for ring in calle.rings] == ["+493023125001"]

It outlives whatever the test kills, so its count of rings can be trusted. A number without a
script does not answer. Every network fault reaches the client as a dropped connection.
"""

import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
from pydantic import TypeAdapter

from muster.engine.rehearsal.conversation import Conversation
from muster.engine.rehearsal.standin import Fault, Request, Ring, StandIn

API_KEY = "calle_test_5f1c0b7a9e"

_CONVERSATION = TypeAdapter(Conversation)
_FAULTS = TypeAdapter(tuple[Fault, ...])
_RINGS = TypeAdapter(list[Ring])
_REQUESTS = TypeAdapter(list[Request])


class ServedStandIn:
    def __init__(self, url):
        self.url = url
        self.environment = {"CALLE_BASE_URL": url, "CALLE_API_KEY": API_KEY}

    def reset(self, *, call_seconds=0, lines=None):
        """Forget every call, script and fault."""
        self._control("reset", {"call_seconds": call_seconds, "lines": lines})

    def script(self, phone, conversation):
        """How calls to `phone` go from now on. None stands for every number without a script."""
        self._control("script", [phone, _CONVERSATION.dump_python(conversation, mode="json")])

    def inject(self, *faults):
        self._control("inject", _FAULTS.dump_python(faults, mode="json"))

    def clear_faults(self):
        self._control("clear_faults")

    @property
    def rings(self):
        return _RINGS.validate_json(self._control("rings"))

    @property
    def requests(self):
        return _REQUESTS.validate_json(self._control("requests"))

    def _control(self, command, argument=None):
        # Without certificates to load, a client costs nothing, and none is shared across a fork.
        with httpx.Client(verify=False, trust_env=False, timeout=60) as client:
            reply = client.post(f"{self.url}/control/{command}", content=json.dumps(argument))
        return reply.raise_for_status().content


@contextmanager
def served_stand_in(*, call_seconds=0, lines=None):
    with subprocess.Popen(
        [sys.executable, "-m", __name__],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        try:
            stand_in = ServedStandIn(f"http://127.0.0.1:{int(process.stdout.readline())}")
            stand_in.reset(call_seconds=call_seconds, lines=lines)
            yield stand_in
        finally:
            process.kill()


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def control(self, command, argument):
        match command:
            case "reset":
                self.scripts = {None: Conversation("no_answer")}
                self.stand_in = StandIn(self._converse, clock=lambda: datetime.now(UTC), **argument)
            case "script":
                self.scripts[argument[0]] = _CONVERSATION.validate_python(argument[1])
            case "inject":
                self.stand_in.inject(*_FAULTS.validate_python(argument))
            case "clear_faults":
                self.stand_in.clear_faults()
            case "rings":
                return _RINGS.dump_json(self.stand_in.rings)
            case "requests":
                return _REQUESTS.dump_json(self.stand_in.requests)
        return b"null"

    def _converse(self, body):
        return self.scripts.get(body["phone"], self.scripts[None])


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError, httpx.TransportError):  # A killed client, or a fault.
            super().handle()

    def do_POST(self):
        length = int(self.headers.get("Content-Length", 0))
        content = self.rfile.read(length)
        if len(content) < length:
            raise ConnectionError
        if self.path.startswith("/control/"):
            answer = self.server.control(self.path.removeprefix("/control/"), json.loads(content))
            response = httpx.Response(200, content=answer)
        else:
            url, headers = f"http://127.0.0.1{self.path}", self.headers.items()
            request = httpx.Request(self.command, url, headers=headers, content=content)
            response = self.server.stand_in.handle(request)
        self.send_response(response.status_code)
        response.headers["Content-Length"] = str(len(response.content))
        for name, value in response.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.content)

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass


def _serve():
    server = _Server(("127.0.0.1", 0), _Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(server.server_port, flush=True)
    sys.stdin.read()  # Ends when the test process does, however it dies.
    os._exit(0)


if __name__ == "__main__":
    _serve()
