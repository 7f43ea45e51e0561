"""A stand-in for CALL-E's v2 HTTP API. It rings no real phone, and counts those it would have."""

from muster.engine.providers.calle.standin.faults import Fault
from muster.engine.providers.calle.standin.service import Request, Ring, StandIn

__all__ = ["Fault", "Request", "Ring", "StandIn"]
