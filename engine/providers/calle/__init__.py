"""The one way to CALL-E, for real calls and rehearsals alike.

Whatever the service or the network does comes back as a value. What matters most about an answer
to `create` is whether a phone may ring because of it, and any doubt makes it `Uncertain`.
"""

from muster.engine.providers.calle.client import CallE

__all__ = ["CallE"]
