"""Refusals that a caller may want to tell apart."""

from muster.discovery import Place
from muster.locales import BadInput, message


class GateClosed(BadInput):
    """A real call was asked for, and something that it needs is missing."""

    code = "gate_closed"


class UnknownRun(BadInput):
    """No run has this id, or it was deleted."""

    code = "unknown_run"


class AmbiguousPlace(BadInput):
    """Several places match. Pass one of `choices` as the brief's `place`."""

    code = "ambiguous_place"

    def __init__(self, text: str, choices: list[Place]) -> None:
        listed = [f"{each.label} ({each.lat:.5f},{each.lon:.5f})" for each in choices]
        reason = message("find.ambiguous", text=text, choices=listed)
        super().__init__(reason, {"near": reason})
        self.choices = choices
