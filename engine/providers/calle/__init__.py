"""CALL-E: `info` says what it can do, and `client` talks to it through its SDK."""

from muster.engine.providers.calle.client import CallE

__all__ = ["CallE"]
