"""How quickly the web app answers: `python -m bench.web [map] [watchers] [run] [server] [idle]`.

Every figure is taken over loopback HTTP from `muster serve` in a process of its own, on SQLite.
The calls are rehearsals.
"""

import json
import math
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import timedelta
from html import unescape
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import folium

from bench.web_data import CENTRE, example, fill_history, write_town
from muster.engine import Muster, Settings
from muster.engine.planning import Draft
from muster.engine.runs import CallState

AACHEN = Path(__file__).parents[2] / "shared/data/osm/aachen.osm.pbf"
NOWHERE = "http://127.0.0.1:9"
SERVE = ("-m", "muster.cli", "serve", "--port", "0")
BARE_SERVER = (
    "-c",
    "import fastapi, uvicorn; app = fastapi.FastAPI(); app.get('/')(lambda: 'hello');"
    "uvicorn.run(app, port=0, access_log=False)",
)
WATCHERS = 50
IDLE_SECONDS = 30


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    def get(self, path: str) -> str:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET", path)
            reply = connection.getresponse()
            if reply.status not in (200, 204):
                raise RuntimeError(f"{path} answered {reply.status}")
            return reply.read().decode()

    @property
    def seconds_used(self) -> float:
        """Of processor time, by all its threads. Linux only."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    @property
    def megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) / 1024


def _environment(home: Path) -> dict[str, str]:
    urls = dict.fromkeys(("CALLE_BASE_URL", "MUSTER_OVERPASS_URL", "MUSTER_NOMINATIM_URL"), NOWHERE)
    own = {"MUSTER_HOME": str(home), "MUSTER_TILE_URL": "off", "MUSTER_REHEARSAL_SECONDS": "12"}
    return {"PATH": os.defpath} | urls | own


def _muster(home: Path, osm: Path | None = None) -> Muster:
    environment = _environment(home) | {"MUSTER_REHEARSAL_SECONDS": "0"}
    return Muster(Settings.from_environment(environment), osm=osm)


@contextmanager
def _serving(home: Path, *arguments: str) -> Iterator[Server]:
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, env=_environment(home), stderr=subprocess.PIPE) as process:
        try:
            said = b""
            for line in process.stderr or ():
                said += line
                if address := re.search(rb"127\.0\.0\.1:(\d+)", line):
                    yield Server(int(address[1]), process.pid)
                    return
            raise RuntimeError(f"the server did not start: {said.decode()}")
        finally:
            process.kill()


def _ms(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def _draft(muster: Muster, **changes: Any) -> str:
    brief = muster.brief(example("delivery", source=None, **changes))
    return f"/pick/{muster.drafts.save(Draft(brief))}"


def _plain_map(count: int) -> None:
    drawn = folium.Map(CENTRE)
    for index in range(count):
        folium.Marker(CENTRE, tooltip=f"Restaurant {index}").add_to(drawn)
    drawn.get_root().render()


def _on_the_map(page: str) -> int:
    ids = re.search(r'"ids": (\[.*?\])', page)
    return len(json.loads(ids[1])) if ids else 0


def map_page(home: Path) -> None:
    town = home / "town.osm"
    radii = write_town(town, (200, 2000, 20_000))
    with _muster(home, town) as muster:
        near = ",".join(map(str, CENTRE))
        urls = {count: _draft(muster, near=near, radius_km=km) for count, km in radii.items()}
    with _serving(home, *SERVE, "--osm", str(town)) as server:
        for count, url in urls.items():
            begin = time.perf_counter()
            page = server.get(url)
            first = (time.perf_counter() - begin) * 1000
            if (shown := _on_the_map(page)) != count:
                raise RuntimeError(f"the map has {shown} candidates instead of {count}")
            rounds = 9 if count <= 2000 else 1
            warm = statistics.median(_ms(server.get, url) for _ in range(rounds))
            plain = f"{_ms(_plain_map, count):.0f} ms" if count <= 2000 else "not tried"
            print(
                f"Map page, {count:,} candidates: {warm:.0f} ms warm ({first:.0f} ms the first "
                f"time), {len(page.encode()) / 1000:,.0f} kB; folium alone with a marker each: "
                f"{plain}"
            )


def _watch(server: Server, url: str, seconds: int) -> tuple[list[float], int]:
    """Each asks once a second, at a moment of their own. Gives the times and how many had news."""
    begin, chance = time.perf_counter(), random.Random(1)

    def watcher(offset: float) -> list[tuple[float, bool]]:
        wanted, polls = url, []
        for second in range(seconds):
            due = begin + second + offset
            time.sleep(max(due - time.perf_counter(), 0))
            page = server.get(wanted)
            # From when it was due, so that a server that falls behind cannot hide its queue.
            polls.append(((time.perf_counter() - due) * 1000, bool(page)))
            if "/live" in url and (following := re.search(r'hx-get="([^"]+)"', page)):
                wanted = unescape(following[1])
        return polls

    with ThreadPoolExecutor(WATCHERS) as pool:
        watched = pool.map(watcher, [0.1 + chance.random() for _ in range(WATCHERS)])
        polls = [poll for each in watched for poll in each]
    return sorted(ms for ms, _ in polls), sum(news for _, news in polls)


def watchers(home: Path) -> None:
    """The run is a survey with four answers in, whose last call is talking while they watch."""
    with _muster(home) as muster:
        run = muster.start(muster.plan(muster.brief(example("pharmacy"))).token)
        while len(muster.run(run.id).calls) < len(run.plan.candidates):
            muster.worker.step()
    with _serving(home, *SERVE) as server:
        while not re.search('data-note="Talking"|data-ended', server.get(f"/runs/{run.id}")):
            time.sleep(0.1)
        fragment, rendered = _watch(server, f"/runs/{run.id}/live", 5)
        whole, _ = _watch(server, f"/runs/{run.id}", 2)
    print(
        f"Run fragment, {WATCHERS} watchers: median {statistics.median(fragment):.0f} ms, "
        f"p95 {_p95(fragment):.0f} ms ({rendered} of {len(fragment)} polls had news); "
        f"reloading the whole page instead: p95 {_p95(whole):.0f} ms"
    )


def _p95(times: list[float]) -> float:
    return times[math.ceil(len(times) * 0.95) - 1]


def run_page(home: Path) -> None:
    homes = {1000: home / "small", 100_000: home / "large"}
    oldest = []
    for calls, folder in homes.items():
        with _muster(folder) as muster:
            oldest.append(fill_history(muster, calls))
    urls = [f"/runs/{run_id}" for run_id in oldest]
    with _serving(homes[1000], *SERVE) as small, _serving(homes[100_000], *SERVE) as large:
        # In turns, so that other work on the machine slows both alike.
        pairs = [(_ms(small.get, urls[0]), _ms(large.get, urls[1])) for _ in range(25)]
    few, many = map(statistics.median, zip(*pairs, strict=True))
    print(
        f"Run page: {many:.1f} ms at 100,000 stored calls, {few:.1f} ms at 1,000 "
        f"({many / few:.2f} times)"
    )


def _start(home: Path, *arguments: str) -> tuple[float, float]:
    """Seconds until it is ready, and until its first page has arrived."""
    begin = time.perf_counter()
    with _serving(home, *arguments) as started:
        ready = time.perf_counter() - begin
        started.get("/")
        return ready, time.perf_counter() - begin


def server(home: Path) -> None:
    new = _start(home, *SERVE)[1]
    rounds = [(*_start(home, *SERVE), _start(home, *BARE_SERVER)[1]) for _ in range(3)]
    ready, first_page, bare = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"Server start: ready in {ready:.2f} s, first page after {first_page:.2f} s ({new:.2f} s "
        f"with a new database); an empty FastAPI app {bare:.2f} s"
    )
    if not AACHEN.is_file():
        print(f"Server memory: not measured, because {AACHEN} is absent")
        return
    with _serving(home, *SERVE, "--osm", str(AACHEN)) as started, _muster(home, AACHEN) as muster:
        before = started.megabytes
        page = started.get(_draft(muster, near="Theaterstraße 41", radius_km=5))
        print(
            f"Server memory after indexing Aachen and a search with {_on_the_map(page)} "
            f"candidates: {started.megabytes:.0f} MB; before the search {before:.0f} MB"
        )


def idle(home: Path) -> None:
    """The run waits for a phone hour, and notices are on. Then another process starts runs."""
    with _muster(home) as muster:
        muster.notices.add("json://127.0.0.1:9")
        day = f"{muster.clock() + timedelta(days=3):%a}"[:2]
        rows = f"name,phone,opening_hours\nPraxis,+49 30 23125001,{day} 10:00-11:00"
        listed = {"source": muster.sources.upload("one.csv", rows.encode()), "near": "52.5,13.4"}
        brief = muster.brief(example("practice", keep_trying_days=7, **listed))
        waiting = muster.start(muster.plan(brief).token)
        with _serving(home, *SERVE) as ours, _serving(home, *BARE_SERVER) as bare:
            time.sleep(10)
            before = ours.seconds_used, bare.seconds_used
            time.sleep(IDLE_SECONDS)
            used = ours.seconds_used - before[0], bare.seconds_used - before[1]
            assert muster.run(waiting.id).scheduled(muster.clock())
            delays = sorted(_ms_until_taken_up(muster) for _ in range(20))
    print(
        f"Server with one waiting run: {used[0] / IDLE_SECONDS:.2%} of a core, an empty FastAPI "
        f"app {used[1] / IDLE_SECONDS:.2%}. It takes up another process's run after a median of "
        f"{statistics.median(delays):.0f} ms, p95 {_p95(delays):.0f} ms"
    )


def _ms_until_taken_up(muster: Muster) -> float:
    token = muster.plan(muster.brief(example("delivery"))).token
    time.sleep(1 + random.random())
    run_id, begin = muster.start(token).id, time.perf_counter()
    while muster.run(run_id).calls[0].state is CallState.RECORDED:
        time.sleep(0.01)
    waited = time.perf_counter() - begin
    muster.finish(muster.stop(run_id).id)
    return waited * 1000


BENCHMARKS = {
    "map": map_page,
    "watchers": watchers,
    "run": run_page,
    "server": server,
    "idle": idle,
}


def main(names: list[str] | None = None) -> None:
    for name in names or BENCHMARKS:
        with tempfile.TemporaryDirectory() as home:
            BENCHMARKS[name](Path(home))


if __name__ == "__main__":
    main(sys.argv[1:])
