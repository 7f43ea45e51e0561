"""The one way to CALL-E, for real calls and rehearsals alike.

Whatever the service or the network does comes back as a value. What matters most about an answer
to `create` is whether a phone may ring because of it, and any doubt makes it `Uncertain`.
"""

from muster.engine.calle.client import CallE
from muster.engine.calle.outcomes import (
    Accepted,
    Cause,
    Deferred,
    Refused,
    Snapshot,
    Uncertain,
    Unreadable,
)
from muster.engine.calle.progress import Caption, Phase, Progress

__all__ = [
    "Accepted",
    "CallE",
    "Caption",
    "Cause",
    "Deferred",
    "Phase",
    "Progress",
    "Refused",
    "Snapshot",
    "Uncertain",
    "Unreadable",
]
