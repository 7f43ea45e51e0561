"""Kinds of job. Each is one TOML file, and the engine knows none of them by name."""

from muster.engine.errands.loading import load_errands, parse_errand

__all__ = ["load_errands", "parse_errand"]
