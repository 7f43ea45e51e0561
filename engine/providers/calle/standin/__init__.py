"""A stand-in for CALL-E's v2 HTTP API. It rings no real phone, and counts those it would have."""

from muster.engine.providers.calle.standin.service import StandIn
from muster.engine.providers.simulation import Fault

__all__ = ["Fault", "StandIn"]
