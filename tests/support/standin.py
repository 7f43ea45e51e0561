"""A hosted service's stand-in, served over loopback HTTP by a process of its own.

    with served_stand_in(provider="retell") as service:
        service.script("+493023125001", too_dear())
        service.inject(Fault("html_502", served=True))
        ...  # run Muster with service.environment
        assert [ring.phone for ring in service.rings] == ["+493023125001"]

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
from websockets.server import ServerProtocol

from muster.engine.scripts import Turn
from tests.support.calle import StandIn
from tests.support.conversation import Conversation
from tests.support.retell import RetellStandIn
from tests.support.simulation import Fault, Request, Ring

HOSTED = ("calle", "retell")
API_KEY = "calle_test_5f1c0b7a9e"
FROM_NUMBER = "+493023125999"

_CONVERSATION = TypeAdapter(Conversation)
_FAULTS = TypeAdapter(tuple[Fault, ...])
_RINGS = TypeAdapter(list[Ring])
_REQUESTS = TypeAdapter(list[Request])


def delivery(said, *closing, outcome="completed", **result):
    """A call about 2 x Pizza Margherita, in which the restaurant answers the price with `said`.

    The ready-made ones below assume a budget of 30 euros and a wait of up to 45 minutes.
    """
    lines = (
        "Pizzeria, guten Abend.",
        "Guten Tag, hier spricht ein KI-Assistent. Ich möchte etwas zum Liefern bestellen.",
        "Gern, was darf es sein?",
        "Liefern Sie in diese Straße: Beispielweg?",
        "Ja, da liefern wir hin.",
        "Haben Sie 2 x Pizza Margherita?",
        "Ja, zwei Pizza Margherita haben wir.",
        "Wie lange dauert die Lieferung?",
        f"Das dauert {result.get('eta_minutes', '35')} Minuten.",
        "Was kostet das genau, insgesamt an der Tür und mit allen Gebühren?",
        said,
        *closing,
    )
    turns = tuple(Turn("agent" if n % 2 else "business", line) for n, line in enumerate(lines))
    usual = {
        "answered_by": "person",
        "finished": "yes",
        "declined": "no",
        "do_not_call": "no",
        "call_back_at": "",
        "notes": "",
        "price_kind": "exact",
        "currency": "EUR",
        "committed": "no",
        "concession": "none",
        "delivers": "yes",
        "items_confirmed": "yes",
        "eta_minutes": "35",
    }
    return Conversation(outcome, turns, usual | result)


ORDER = (
    "Dann bestelle ich das verbindlich für Erika Beispiel, Beispielweg 1.",
    "Ist notiert, die Bestellung kommt.",
    "Vielen Dank, auf Wiederhören.",
)
NO_ORDER = ("Danke, dann bestelle ich heute nichts. Auf Wiederhören.", "Auf Wiederhören.")


def fits(price="28,50", **result):
    """The order is placed at `price`. Above the budget, that is an order which may stand."""
    said = f"Mit Lieferung macht das {price} Euro."
    return delivery(said, *ORDER, price=price, committed="yes", **result)


def too_dear(price="36,00", **result):
    return delivery(f"Mit Lieferung macht das {price} Euro.", *NO_ORDER, price=price, **result)


def vague():
    return delivery("So ungefähr 25 Euro.", *NO_ORDER, price="25", price_kind="estimate")


def cut_off():
    """The line drops just after the agent has placed the order."""
    return delivery("Mit Lieferung macht das 28,50 Euro.", ORDER[0], outcome="call_failed")


def stand_in_for(provider, converse, **options):
    """A stand-in in this process. `converse` is given the number that is rung."""
    kind = {"calle": StandIn, "retell": RetellStandIn}[provider]
    return kind(lambda body: converse(body.get("phone") or body["to_number"]), **options)


def environment_for(provider, url):
    prefix = provider.upper()
    account = {f"{prefix}_BASE_URL": url, f"{prefix}_API_KEY": API_KEY}
    number = {"MUSTER_PROVIDER": provider, "RETELL_FROM_NUMBER": FROM_NUMBER}
    return account | (number if provider == "retell" else {})


class ServedStandIn:
    def __init__(self, url, provider):
        self.url = url
        self.provider = provider
        self.environment = environment_for(provider, url)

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
def served_stand_in(*, provider="calle", call_seconds=0, lines=None):
    with subprocess.Popen(
        [sys.executable, "-m", __name__, provider],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        try:
            stand_in = ServedStandIn(f"http://127.0.0.1:{int(process.stdout.readline())}", provider)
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
                self.stand_in = stand_in_for(
                    self.provider, self._converse, clock=lambda: datetime.now(UTC), **argument
                )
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

    def _converse(self, phone):
        return self.scripts.get(phone, self.scripts[None])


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
        if self.path.startswith("/v2/monitor-call/"):
            self._monitor()
        else:
            self.do_POST()

    def _monitor(self):
        """Retell's WebSocket: one frame with all that has been said, until the client leaves."""
        self.close_connection = True
        _, _, account = self.headers["Sec-WebSocket-Protocol"].partition("bearer, ")
        frame = self.server.stand_in.monitor(account, self.path.rpartition("/")[2])
        protocol = ServerProtocol(subprotocols=["bearer"])
        lines = [self.requestline, *(f"{name}: {value}" for name, value in self.headers.items())]
        protocol.receive_data("\r\n".join([*lines, "", ""]).encode())
        protocol.send_response(protocol.accept(protocol.events_received()[0]))
        if isinstance(frame, int):
            protocol.send_close(frame)
        else:
            protocol.send_text(json.dumps(frame).encode())
        self.wfile.write(b"".join(protocol.data_to_send()))
        protocol.receive_data(self.rfile.read1())
        self.wfile.write(b"".join(protocol.data_to_send()))

    def log_message(self, *_):
        pass


def _serve(provider):
    server = _Server(("127.0.0.1", 0), _Handler)
    server.provider = provider
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(server.server_port, flush=True)
    sys.stdin.read()  # Ends when the test process does, however it dies.
    os._exit(0)


if __name__ == "__main__":
    _serve(sys.argv[1])
