"""From an errand as its file has it to the plain one that a brief asks for."""

from collections.abc import Mapping

from muster.engine.model.errand import Errand


def expand(errand: Errand, details: Mapping[str, object]) -> Errand:
    return errand
