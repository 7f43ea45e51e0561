"""A stand-in for CALL-E's v2 HTTP API. It rings no real phone, and counts those it would have."""

from tests.support.calle.service import StandIn

__all__ = ["StandIn"]
