"""Muster's own side of a conversation: from the spec and the turns so far to one move. All pure.

Carry out what `next_move` returns, add the turns, and call it again. An interrupted turn is added
with the words that were spoken so far. Its own words are in `locales/*/caller.po`.
"""

from muster.engine.caller.deciding import next_move, report_so_far
from muster.engine.caller.getting_through import SILENCE_SECONDS
from muster.engine.caller.moves import (
    Act,
    AskPerson,
    EndCall,
    Listen,
    LiveQuestion,
    NextMove,
    Person,
    PersonAct,
    PressKey,
    QuestionKind,
    Say,
)
from muster.engine.caller.reporting import settled

__all__ = [
    "SILENCE_SECONDS", "Act", "AskPerson", "EndCall", "Listen", "LiveQuestion", "NextMove",
    "Person", "PersonAct", "PressKey", "QuestionKind", "Say", "next_move", "report_so_far",
    "settled",
]  # fmt: skip
