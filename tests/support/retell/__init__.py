"""A stand-in for Retell's HTTP API, which takes only requests that fit the SDK's own types."""

from tests.support.retell.service import FROM_NUMBER, RetellStandIn

__all__ = ["FROM_NUMBER", "RetellStandIn"]
