"""The person dials: what to say, the form for what they are told, taking turns, and correcting."""

from muster.engine.by_hand.checklist import Prompt
from muster.engine.by_hand.entered import EnteredCheck
from muster.engine.by_hand.entered_report import NOT_REACHED
from muster.engine.by_hand.quick_form import Blank
from muster.engine.by_hand.turn import TYPED, Seen, TurnId, YourCall
from muster.engine.by_hand.your_call import ByHand

__all__ = [
    "NOT_REACHED", "TYPED", "Blank", "ByHand", "EnteredCheck", "Prompt", "Seen", "TurnId",
    "YourCall",
]  # fmt: skip
