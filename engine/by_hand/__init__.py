"""The person dials: what to say, the form for what they are told, and taking turns."""

from muster.engine.by_hand.checklist import Prompt
from muster.engine.by_hand.entered import EnteredCheck
from muster.engine.by_hand.quick_form import Blank
from muster.engine.by_hand.your_call import NOT_REACHED, TYPED, ByHand, YourCall

__all__ = ["NOT_REACHED", "TYPED", "Blank", "ByHand", "EnteredCheck", "Prompt", "YourCall"]
