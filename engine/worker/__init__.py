"""Carrying runs out. All state is in the ledger, so any worker can take any step."""

from muster.engine.worker.loop import Worker

__all__ = ["Worker"]
