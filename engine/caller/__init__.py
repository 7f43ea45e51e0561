"""Muster's own side of a conversation: from the spec and the turns so far to one move. All pure."""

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

__all__ = [
    "Act", "AskPerson", "EndCall", "Listen", "LiveQuestion", "NextMove", "Person", "PersonAct",
    "PressKey", "QuestionKind", "Say",
]  # fmt: skip
