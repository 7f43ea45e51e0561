"""What the parts of the caller hand to `next_move`, besides a line to say."""

from dataclasses import dataclass, field

from muster.engine.caller.moves import LiveQuestion, Say


@dataclass(frozen=True, slots=True)
class Leave:
    """End the call. Unless it is `agreed`, the last words say that nothing is."""

    why: str = ""
    agreed: bool = False
    stuck: bool = False
    """No limit is broken, so the person may know a way on."""
    claims: dict[str, str] = field(default_factory=dict)
    """What the report says about the call itself, such as `declined`."""


Step = str | Say | LiveQuestion | Leave
"""A bare line is never the commit line."""

STUCK = Leave(stuck=True)
