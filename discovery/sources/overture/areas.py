"""Areas of Overture's places: which are kept, and fetching another."""

import math
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import ClassVar

from muster.discovery.geography import box_around
from muster.discovery.model import Place, Point
from muster.discovery.sources.indexed import Progress
from muster.discovery.text import one_line
from muster.locales import Failure, message

# Without its own index the downloader reads the head of every file, which takes minutes.
PATIENCE_S = 300.0
_TICK_S = 0.25
# Arrow names the file, with its long path, before it says what went wrong.
_LONGEST_CAUSE = 600
# Nothing tells how many places will come. The bar is half full after this many, or this long.
_TYPICAL_PLACES, _TYPICAL_S = 10_000, 60


@dataclass(frozen=True)
class Area:
    """In hundredths of a degree, so that its middle does not give the address away."""

    west: int
    south: int
    east: int
    north: int

    FILES: ClassVar[str] = "area_*.geojsonseq.gz"

    @classmethod
    def around(cls, place: Place, radius_m: int) -> "Area":
        south, north, west, east = (100 * x for x in box_around((place.lat, place.lon), radius_m))
        return cls(
            max(math.floor(west), -18_000),
            max(math.floor(south), -9000),
            min(math.ceil(east), 18_000),
            min(math.ceil(north), 9000),
        )

    @classmethod
    def kept_in(cls, folder: Path) -> dict[Path, "Area"]:
        """The newest first."""
        found = []
        for path in folder.glob(cls.FILES):
            with suppress(OSError, ValueError, TypeError):
                sides = path.name.partition(".")[0].split("_")[1:]
                found.append((-path.stat().st_mtime_ns, path, cls(*map(int, sides))))
        return {path: area for _, path, area in sorted(found)}

    @property
    def file_name(self) -> str:
        return self.FILES.replace("*", "_".join(map(str, astuple(self))))

    def contains(self, point: Point) -> bool:
        return self.south < point[0] * 100 < self.north and self.west < point[1] * 100 < self.east

    def holds(self, other: "Area") -> bool:
        wide = self.west <= other.west and other.east <= self.east
        return wide and self.south <= other.south and other.north <= self.north

    def touches(self, other: "Area") -> bool:
        across = self.west < other.east and other.west < self.east
        return across and self.south < other.north and other.south < self.north


def download(area: Area, target: Path, progress: Progress) -> None:
    """Overture's downloader runs apart: it is large, and only a process can be stopped mid-read."""
    script = Path(__file__).with_name("downloader.py")
    command = [sys.executable, "-P", str(script), str(target)]
    command += [str(side / 100) for side in astuple(area)]
    # The data is public. Amazon's library would first ask the network for this machine's role.
    environment = os.environ | {"AWS_EC2_METADATA_DISABLED": "true"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=environment
    ) as process:
        listener = _Listener(process)
        try:
            _wait(process, listener, progress)
        finally:
            process.kill()
            listener.join()
    if process.returncode:
        cause = one_line(listener.last_words, _LONGEST_CAUSE) or str(process.returncode)
        raise Failure(message("sources.overture_failed", cause=cause))


def _wait(process: subprocess.Popen[bytes], listener: "_Listener", progress: Progress) -> None:
    started = time.monotonic()
    while True:
        work = listener.places / _TYPICAL_PLACES + (time.monotonic() - started) / _TYPICAL_S
        progress(work / (1 + work))
        with suppress(subprocess.TimeoutExpired):
            process.wait(_TICK_S)
            return
        if time.monotonic() - listener.heard_at > PATIENCE_S:
            raise Failure(message("sources.timed_out", service="Overture Maps"))


class _Listener(threading.Thread):
    """The downloader prints how many places it has, and at last what went wrong."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        super().__init__(daemon=True)
        self.places = 0
        self.last_words = ""
        self.heard_at = time.monotonic()
        self._process = process
        self.start()

    def run(self) -> None:
        for line in self._process.stdout or ():
            if line.strip().isdigit():
                self.places, self.heard_at = int(line), time.monotonic()
            elif line.strip():
                self.last_words = line.decode("utf-8", "replace")
