"""Optional libraries, and what to say when one is not installed."""

from importlib.util import find_spec

from muster.locales.messages import BadInput, message


def has_module(module: str) -> bool:
    return find_spec(module) is not None


def require_extra(extra: str, module: str) -> None:
    """Call it before importing `module`, which the extra `muster[extra]` brings."""
    if not has_module(module):
        raise BadInput(message("extras.missing", extra=extra))
