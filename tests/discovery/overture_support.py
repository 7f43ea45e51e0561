"""Places as Overture writes them, and Overture's catalogue and bucket on loopback."""

import io
import json
import os
import re
import struct
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from itertools import count

from tests.discovery.support import AACHEN

_serials = count()

# Found before the real package, it loads that one with every address pointing at the stand-in.
_REDIRECT = """
__path__ = [{folder!r}]
from pyarrow.fs import S3FileSystem
from . import core
from .core import record_batch_reader
assert core.STAC_CATALOG_URL and core.STAC_INDEX_URL_TEMPLATE and core._s3_filesystem
core.STAC_CATALOG_URL = "{url}/catalog.json"
core.STAC_INDEX_URL_TEMPLATE = "{url}/{{release}}/collections.parquet"
core._s3_filesystem = lambda *timeouts: S3FileSystem(
    anonymous=True, region="us-west-2", endpoint_override="{url}"
)
"""


def feature(name, phone=None, metres=100, kind="pharmacy", around=AACHEN, **properties):
    """A place north of a centre, with the old scheme's category."""
    point = [around.lon, around.lat + metres / 111_195]
    return {
        "id": properties.pop("id", f"place-{next(_serials)}"),
        "type": "Feature",
        "geometry": {"type": "Point", "coordinates": point},
        "properties": {
            "names": {"primary": name},
            "categories": {"primary": kind},
            "phones": [phone] if phone else None,
            "addresses": [{"freeform": "Beispielweg 2", "country": around.country}],
            "operating_status": "open",
            **properties,
        },
    }


def as_sequence(features):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in features).encode()


def as_parquet(features):
    rows = []
    for each in features:
        lon, lat = each["geometry"]["coordinates"]
        geometry = struct.pack("<BIdd", 1, 1, lon, lat)
        box = {"xmin": lon, "xmax": lon, "ymin": lat, "ymax": lat}
        rows.append({"id": each["id"], "geometry": geometry, "bbox": box, **each["properties"]})
    return _parquet(rows)


def _parquet(rows):
    import pyarrow.parquet

    file = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_struct_array(pyarrow.array(rows)), file)
    return file.getvalue()


class OvertureService:
    """`trouble` maps the end of a path to a status, or to "hang"."""

    def __init__(self, features):
        self.trouble = {}
        self.paths = []
        self.ended = threading.Event()
        self.publish(features)

    def publish(self, features):
        item = {
            "collection": "place",
            "type": "Feature",
            "bbox": {"xmin": -180.0, "xmax": 180.0, "ymin": -90.0, "ymax": 90.0},
            "assets": {"aws": {"alternate": {"s3": {"href": "s3://bucket/places.parquet"}}}},
        }
        self._files = {
            "/catalog.json": json.dumps({"latest": "2027-01-01.0"}).encode(),
            "/2027-01-01.0/collections.parquet": _parquet([item]),
            "/bucket/places.parquet": as_parquet(features),
        }

    def publish_another_schema(self):
        self._files["/bucket/places.parquet"] = _parquet([{"id": "a", "geometry": b""}])

    def answer(self, handler):
        self.paths.append(handler.path)
        trouble = next((t for end, t in self.trouble.items() if handler.path.endswith(end)), None)
        if trouble == "hang":
            self.ended.wait()
            return
        body = b"" if trouble else self._files.get(handler.path, b"")
        part = body and re.fullmatch(r"bytes=(\d+)-(\d+)", handler.headers.get("Range", ""))
        handler.send_response(trouble or (206 if part else 200 if body else 404))
        if part:
            handler.send_header("Content-Range", f"bytes {part[1]}-{part[2]}/{len(body)}")
            body = body[int(part[1]) : int(part[2]) + 1]
        handler.send_header("Content-Length", str(len(body)))
        handler.end_headers()
        if handler.command == "GET":
            handler.wfile.write(body)


@contextmanager
def overture_stand_in(tmp_path, monkeypatch, features):
    """While it lasts, Overture's downloader in any process started from here talks to it."""
    service = OvertureService(features)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            service.answer(self)

        def do_HEAD(self):
            service.answer(self)

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        (folder,) = find_spec("overturemaps").submodule_search_locations
        package = tmp_path / "redirected" / "overturemaps"
        package.mkdir(parents=True)
        url = f"http://127.0.0.1:{server.server_port}"
        (package / "__init__.py").write_text(_REDIRECT.format(folder=folder, url=url))
        monkeypatch.setenv("PYTHONPATH", str(package.parent), prepend=os.pathsep)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield service
        finally:
            service.ended.set()
            server.shutdown()
