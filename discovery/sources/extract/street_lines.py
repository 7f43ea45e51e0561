"""Streets as lines, small enough to send along with a map."""

import math
from array import array
from collections.abc import Iterable
from itertools import chain

from muster.discovery.geography import METRES_PER_DEGREE
from muster.discovery.model import Point

MAX_JSON_BYTES = 150_000

_BY_IMPORTANCE = (
    "motorway trunk primary secondary",
    "tertiary",
    "residential unclassified living_street pedestrian",
)
RANKS = {kind: rank for rank, kinds in enumerate(_BY_IMPORTANCE) for kind in kinds.split()}


def pack(points: list[Point]) -> bytes:
    return array("i", (round(degrees * 1e5) for degrees in chain(*points))).tobytes()


def outline(packed: Iterable[bytes], radius_m: int) -> list[list[Point]]:
    """Take lines in the order given until the size limit is reached."""
    # About a pixel, when the whole circle is in view.
    tolerance = max(radius_m / 600, 1) / METRES_PER_DEGREE
    lines, size = [], 0
    for blob in packed:
        degrees = [each / 1e5 for each in array("i", blob)]
        line = _simplify(list(zip(degrees[::2], degrees[1::2], strict=True)), tolerance)
        size += len(repr(line)) + 2
        if size > MAX_JSON_BYTES:
            break
        lines.append(line)
    return lines


def _simplify(line: list[Point], tolerance: float) -> list[Point]:
    """Douglas and Peucker's method, with a stack in place of recursion."""
    keep = {0, len(line) - 1}
    pending = [(0, len(line) - 1)]
    while pending:
        first, last = pending.pop()
        offsets = ((_offset(line[i], line[first], line[last]), i) for i in range(first + 1, last))
        offset, farthest = max(offsets, default=(0, 0))
        if offset > tolerance:
            keep.add(farthest)
            pending += [(first, farthest), (farthest, last)]
    return [line[index] for index in sorted(keep)]


def _offset(point: Point, a: Point, b: Point) -> float:
    length = math.dist(a, b)
    if not length:
        return math.dist(point, a)
    return abs((b[0] - a[0]) * (a[1] - point[1]) - (a[0] - point[0]) * (b[1] - a[1])) / length
