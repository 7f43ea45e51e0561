"""How the history holds up as it grows: `python -m bench.history`.

Each page is fetched from the app in this process, on SQLite, at 1,000 and at 100,000 stored calls.
The calls are copies of one rehearsal. Every copy has a word of its own, so the search's vocabulary
grows with the history.
"""

import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from fastapi.testclient import TestClient
from sqlalchemy import bindparam, func, select

from bench.web_data import fill_history
from muster.engine import Muster, Settings
from muster.engine.ledger.tables import plans
from muster.web import create_app

SIZES = (1000, 100_000)
ROUNDS = 40
_LETTERS = str.maketrans("0123456789", "bcdfghjklm")
PAGES = {
    "History": "/history",
    "History search that finds nothing": "/history?q=nothing",
    "History search that finds one errand": "/history?q=wordcbx",
    "History search that every errand matches": "/history?q=ibuprofen",
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        clients = []
        for calls in SIZES:
            settings = Settings(home=Path(folder) / str(calls), rehearsal_seconds=0)
            muster = stack.enter_context(Muster(settings))
            fill_history(muster, calls)
            _give_each_a_word(muster)
            clients.append(TestClient(create_app(muster, work=False), base_url="http://127.0.0.1"))
        first = [_ms(client, "/history?q=nothing") for client in clients]
        print(f"First search, which indexes 100,000 stored calls: {first[-1] / 1000:.1f} s")
        for name, url in PAGES.items():
            # In turns, so that other work on the machine slows both alike.
            pairs = [[_ms(client, url) for client in clients] for _ in range(ROUNDS)]
            few, many = map(statistics.median, zip(*pairs, strict=True))
            print(
                f"{name}: {many:.1f} ms at 100,000 stored calls, {few:.1f} ms at 1,000 "
                f"({many / few:.2f} times)"
            )


def _give_each_a_word(muster: Muster) -> None:
    with muster.ledger.transaction(write=True) as database:
        tokens = database.scalars(select(plans.c.token)).all()
        update = plans.update().where(plans.c.token == bindparam("which"))
        words = [
            {"which": token, "word": f"Ibuprofen word{str(nth).translate(_LETTERS)}x"}
            for nth, token in enumerate(tokens)
        ]
        body = func.replace(plans.c.body, "Ibuprofen", bindparam("word"))
        database.execute(update.values(body=body), words)


def _ms(client: TestClient, url: str) -> float:
    began = time.perf_counter()
    client.get(url).raise_for_status()
    return (time.perf_counter() - began) * 1000


if __name__ == "__main__":
    main()
