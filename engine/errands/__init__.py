"""Kinds of job. Each is one TOML file, and the engine knows none of them by name."""

from muster.engine.errands.loading import (
    BUILT_IN,
    RESERVED,
    built_in_errand,
    load_errands,
    parse_errand,
)

__all__ = ["BUILT_IN", "RESERVED", "built_in_errand", "load_errands", "parse_errand"]
