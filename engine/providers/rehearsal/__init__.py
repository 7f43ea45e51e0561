"""The simulated businesses: what each is like, and how it talks."""

from muster.engine.providers.rehearsal.talking import rehearse

__all__ = ["rehearse"]
