"""A server with OpenAI's audio API on loopback, which can also refuse, fail and hang."""

import email
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from muster.engine.speech import RATE
from muster.engine.speech.audio import as_wav, from_wav, resampled

KEY = "speech-key"


class AudioServer(ThreadingHTTPServer):
    def __init__(self, model, key=KEY):
        """`model` is both ears and a voice."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.model = f"http://127.0.0.1:{self.server_port}/v1", model
        self.authorization = key and f"Bearer {key}"
        self.received = []
        """The fields of each request."""
        self.status, self.body = 200, None
        self.answering = threading.Event()
        self.answering.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A client that has stopped waiting is gone."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        server.answering.wait()
        if self.headers["Authorization"] != server.authorization:
            self._answer(401, b"{}")
        elif server.status != 200 or server.body is not None:
            self._answer(server.status, server.body or b"")
        elif self.path == "/v1/audio/speech":
            server.received.append(fields := json.loads(body))
            audio = resampled(server.model.speak(fields["input"]), RATE, 24_000)
            # As from a server that streams, and does not know the length.
            wav = as_wav(audio, 24_000)
            self._answer(200, b"%s\xff\xff\xff\xff%s" % (wav[:40], wav[44:]))
        elif self.path == "/v1/audio/transcriptions":
            head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
            fields = {
                part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
                for part in email.message_from_bytes(head + body).get_payload()
            }
            text = server.model.transcribe(from_wav(fields.pop("file")))
            server.received.append({name: value.decode() for name, value in fields.items()})
            self._answer(200, json.dumps({"text": text}).encode())
        else:
            self._answer(404, b"{}")

    def _answer(self, status, body):
        self.send_response(status)
        self.send_header("Location", "/v1/elsewhere")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
