"""A stand-in for Retell's HTTP API, which takes only requests that fit the SDK's own types."""

from muster.engine.providers.retell.standin.service import FROM_NUMBER, StandIn

__all__ = ["FROM_NUMBER", "StandIn"]
