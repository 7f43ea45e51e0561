"""From a transcript to what was said about each question. It judges nothing. All pure."""

from muster.engine.listening.agent_moves import Move
from muster.engine.listening.assent import (
    added_items,
    changes_the_terms,
    does_without,
    has_reservations,
    sets_a_condition,
)
from muster.engine.listening.calling_off import (
    gave_up,
    hear_cancellation,
    was_called_off,
    was_offered_a_move,
)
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
from muster.engine.listening.figures import Figure
from muster.engine.listening.heard_slots import HeardSlot, hear_slots, time_said_with
from muster.engine.listening.last_word import LastWord
from muster.engine.listening.machines import hands_over, is_screener, is_voicemail, menu_key
from muster.engine.listening.mentions import Mention
from muster.engine.listening.orders import HeardOrder, unit_price
from muster.engine.listening.queries import (
    CONTACT,
    PERSONAL,
    Query,
    Topic,
    asks_to_call_later,
    asks_to_repeat,
    hear_queries,
    promises_to_ring,
    time_to_ring,
    topics_in,
    will_not_talk,
)
from muster.engine.listening.speech import Speech, Stance, in_any_language

__all__ = [
    "CONTACT", "PERSONAL", "Dialogue", "Figure", "HeardOrder", "HeardSlot", "LastWord", "Mention",
    "Move", "Query", "Said", "Speech", "Stance", "Topic", "added_items", "agent_committed",
    "announced_phone_hours",
    "asked_never_to_call", "asks_to_call_later", "asks_to_repeat", "call_back_time",
    "changes_the_terms", "discloses_ai", "does_without", "ended_early", "gave_up", "hands_over",
    "has_reservations", "hear_cancellation", "hear_choice", "hear_queries", "hear_slots",
    "in_any_language", "is_screener", "is_sealed", "is_voicemail", "mentions_recording", "menu_key",
    "nobody_answered", "promises_to_ring", "sets_a_condition", "time_said_with", "time_to_ring",
    "topics_in", "unit_price", "was_called_off", "was_offered_a_move", "will_not_talk",
]  # fmt: skip
