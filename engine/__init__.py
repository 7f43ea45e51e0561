"""Muster as a library. `__all__` is the public API, which later releases keep.

The names load on first use, so that `muster --help` does not wait for the database layer.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from muster.engine.muster import Muster
    from muster.engine.settings import Settings
    from muster.engine.verdicts import Verdict
    from muster.locales import BadInput, Failure, Translator

__all__ = ["BadInput", "Failure", "Muster", "Settings", "Translator", "Verdict"]

_HOMES = {
    "Muster": "engine.muster",
    "Settings": "engine.settings",
    "Verdict": "engine.verdicts",
}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"muster.{_HOMES.get(name, 'locales')}"), name)
