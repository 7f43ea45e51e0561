"""A place, a search and a business to vary, and a map service on loopback."""

import json
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qs, urlsplit
from zoneinfo import ZoneInfo

from muster.discovery import Business, Place, Search, screen
from muster.locales import Translator

AACHEN = Place(50.7753, 6.0839, "Aachen", "Europe/Berlin", "DE", "EUR", "NW")
NEWPORT = Place(51.5863, -2.9952, "Newport", "Europe/London", "GB", "GBP", "WLS")
PHARMACIES = Search((("amenity", "pharmacy"),), 2000)
FOOD = Search((("amenity", "restaurant"), ("amenity", "fast_food")), 3000)
english, german = Translator("en"), Translator("de")

_serials = count()


def at(local, place=AACHEN):
    """1 March 2027 is a Monday, in a week without holidays."""
    return datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(place.zone))


NOON = at("2027-03-01 12:00")


def shop(name="Laden", metres=100, hours="24/7", **tags):
    """A business north of Aachen's centre with a number of its own. None removes a tag."""
    serial = next(_serials)
    tags = {"phone": f"+49 30 23125{serial % 500 + 500}", "opening_hours": hours, **tags}
    tags = {key.replace("__", ":"): value for key, value in tags.items() if value is not None}
    return Business(f"node/{serial}", name, AACHEN.lat + metres / 111_195, AACHEN.lon, tags)


def candidate(business, now=NOON, place=AACHEN, search=PHARMACIES, **options):
    (only,) = screen([business], place, search, now, **options)
    return only


@dataclass
class Request:
    path: str
    fields: dict
    agent: str
    arrived: float


class MapService:
    """Gives the reply that was set last, and notes what it was asked."""

    def __init__(self):
        self.url = ""
        self.requests = []
        self._reply = None
        self.delay_s = 0
        self.most_at_once = 0
        self._open = []

    def reply(self, body, status=200, **headers):
        """The body is bytes, or JSON, or a function from the request's fields to either."""
        self._reply = (status, body, headers)

    def answer(self, handler):
        self._open.append(handler)
        self.most_at_once = max(self.most_at_once, len(self._open))
        url = urlsplit(handler.path)
        form = handler.rfile.read(int(handler.headers.get("Content-Length", 0))).decode()
        fields = {key: value for key, (value,) in parse_qs(form or url.query).items()}
        self.requests.append(Request(url.path, fields, handler.headers["User-Agent"], time.time()))
        time.sleep(self.delay_s)
        self._open.remove(handler)
        status, body, headers = self._reply
        body = body(fields) if callable(body) else body
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        handler.send_response(status)
        defaults = {"Content_Type": "application/json; charset=utf-8", "Content_Length": len(body)}
        for name, value in (defaults | headers).items():
            handler.send_header(name.replace("_", "-"), str(value))
        handler.end_headers()
        handler.wfile.write(body)


@contextmanager
def map_service():
    service = MapService()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            service.answer(self)

        def do_POST(self):
            service.answer(self)

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        service.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield service
        server.shutdown()
