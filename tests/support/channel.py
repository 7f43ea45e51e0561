"""A channel for notices on loopback, which can also refuse and hang."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PASSWORD = "channel-password"


class Channel(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"json://user:{PASSWORD}@127.0.0.1:{self.server_port}/hook"
        self.received = []
        """Each has a `title` and a `message`."""
        self.status = 200
        self.answering = threading.Event()
        self.answering.set()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.received.append(
            json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        )
        self.server.answering.wait()
        self.send_response(self.server.status)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def served_channel():
    with Channel() as channel:
        threading.Thread(target=channel.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield channel
        finally:
            channel.answering.set()
            channel.shutdown()
