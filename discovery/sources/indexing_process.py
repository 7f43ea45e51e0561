"""Filling an index in a process of its own, whose memory goes back when it ends.

A server would otherwise keep the reading library, and all that it took, for as long as it runs.
"""

import json
import os
import sqlite3
import subprocess
import sys
from collections.abc import Callable
from contextlib import closing
from importlib import import_module
from pathlib import Path

from muster.locales import BadInput, Failure, Message, message

# Starting a process takes longer than reading a file of this size.
_SMALL_BYTES = 200_000


def fill(
    module: str, target: Path, source: Path, stamp: str, progress: Callable[[float], None]
) -> None:
    """Have the module's `fill_index` read the source into a database at the target."""
    if source.stat().st_size < _SMALL_BYTES or not sys.executable:
        _fill_here(module, target, source, stamp, progress)
        return
    command = [sys.executable, "-P", "-m", __name__, module, str(target), str(source), stamp]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    last_words = ""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=environment
    ) as process:
        try:
            for line in process.stdout or ():
                if line.startswith(b"{"):
                    _hear(json.loads(line), progress)
                else:
                    last_words = line.decode("utf-8", "replace").strip()
        except BaseException:
            process.kill()
            raise
    if process.returncode:
        cause = last_words or str(process.returncode)
        raise Failure(message("sources.indexing_failed", path=str(source), cause=cause))


def _hear(news: object, progress: Callable[[float], None]) -> None:
    match news:
        case {"done": fraction}:
            progress(fraction)
        case {"refused": key, "values": values}:
            raise BadInput(Message(key, values))


def _fill_here(
    module: str, target: Path, source: Path, stamp: str, progress: Callable[[float], None]
) -> None:
    with closing(sqlite3.connect(target)) as database:
        import_module(module).fill_index(database, source, stamp, progress)


def _tell(**news: object) -> None:
    print(json.dumps(news), flush=True)


if __name__ == "__main__":
    _, module, target, source, stamp = sys.argv
    try:
        _fill_here(module, Path(target), Path(source), stamp, lambda done: _tell(done=done))
    except BadInput as refusal:
        _tell(refused=refusal.reason.key, values=refusal.reason.values)
