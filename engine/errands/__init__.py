"""Kinds of job. Each is one TOML file, and the engine knows none of them by name."""

from muster.engine.errands.loading import load_errands, parse_errand
from muster.engine.errands.model import MAX_RADIUS_KM, Concession, Errand, Field, Kind, Option

__all__ = [
    "MAX_RADIUS_KM",
    "Concession",
    "Errand",
    "Field",
    "Kind",
    "Option",
    "load_errands",
    "parse_errand",
]
