"""Noticing a restored backup, by counting each run's requests in a file outside the database.

The file is written after the database, so it can only be ahead if the database has gone back.
"""

import hashlib
import os
import time
from contextlib import suppress
from pathlib import Path

from muster.discovery.private_files import write_private
from muster.engine.ledger import Transaction
from muster.engine.runs import Mode, RunStatus

KEPT_SECONDS = 90 * 24 * 3600


def note_sends(home: Path, run: RunStatus, count: int) -> None:
    """A host with no folder to write to goes without. Its keys are still the same."""
    if run.plan.mode is not Mode.AGENT:
        return
    with suppress(OSError):
        write_private(_file(home, run), str(count))


def forgotten_sends(tx: Transaction, home: Path, run: RunStatus) -> int:
    """How many requests have left for this run that the database does not know of."""
    if run.plan.mode is not Mode.AGENT:
        return 0
    try:
        counted = int(_file(home, run).read_text("ascii"))
    except (OSError, ValueError):
        return 0
    return max(counted - tx.runs.sends(run.id), 0)


def sweep(home: Path) -> None:
    with suppress(OSError), os.scandir(home / "sent") as entries:
        for entry in entries:
            if time.time() - entry.stat().st_mtime > KEPT_SECONDS:
                Path(entry).unlink()


def _file(home: Path, run: RunStatus) -> Path:
    # By token: a backup from before the confirmation would give the run another id.
    return home / "sent" / hashlib.sha256(run.plan.token.encode()).hexdigest()[:32]
