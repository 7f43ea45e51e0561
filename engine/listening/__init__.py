"""From a transcript to what was said about each question. It judges nothing. All pure."""

from muster.engine.listening.agent_moves import Move
from muster.engine.listening.calling_off import gave_up, hear_cancellation, was_called_off
from muster.engine.listening.choices import hear_choice
from muster.engine.listening.circumstances import (
    announced_phone_hours,
    asked_never_to_call,
    call_back_time,
    discloses_ai,
    mentions_recording,
    nobody_answered,
)
from muster.engine.listening.commitment import agent_committed, is_sealed
from muster.engine.listening.dialogue import Dialogue, Said
from muster.engine.listening.early_end import ended_early
from muster.engine.listening.heard_slots import HeardSlot, hear_slots
from muster.engine.listening.last_word import LastWord
from muster.engine.listening.mentions import Mention
from muster.engine.listening.orders import HeardOrder
from muster.engine.listening.speech import Speech, Stance, in_any_language

__all__ = [
    "Dialogue", "HeardOrder", "HeardSlot", "LastWord", "Mention", "Move", "Said", "Speech",
    "Stance", "agent_committed", "announced_phone_hours", "asked_never_to_call", "call_back_time",
    "discloses_ai", "ended_early", "gave_up", "hear_cancellation", "hear_choice", "hear_slots",
    "in_any_language", "is_sealed", "mentions_recording", "nobody_answered", "was_called_off",
]  # fmt: skip
