"""The person dials, with no key, switch or network. What they enter becomes the report."""

from muster.engine.providers.by_hand.provider import BY_HAND, ByHand, report_of

__all__ = ["BY_HAND", "ByHand", "report_of"]
