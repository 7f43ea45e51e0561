"""A plan, its run, and the story and outcomes that they add up to. All pure."""

from muster.engine.runs.headline import activity, headline, is_out_of_sight
from muster.engine.runs.identity import identity, request_to
from muster.engine.runs.outcome import (
    SETTLED,
    STANDS,
    Attempt,
    Outcome,
    Status,
    in_words,
    waits_for_an_answer,
)
from muster.engine.runs.plan import TOKEN_LIFE, Earlier, GateClosed, Mode, Plan
from muster.engine.runs.run import (
    OPEN,
    OPEN_QUESTION,
    RULED_OUT,
    UNFINISHED,
    Call,
    CallState,
    Choice,
    Halt,
    HangUp,
    PastCall,
    Resolution,
    Run,
    RunState,
    RunStatus,
    Trouble,
    UnknownRun,
    Upcoming,
)
from muster.engine.runs.steering import TIME_TO_REPLY, Attention, Steering, TalkSoFar
from muster.engine.runs.story import Story, TableSection

__all__ = [
    "OPEN", "OPEN_QUESTION", "RULED_OUT", "SETTLED", "STANDS", "TIME_TO_REPLY", "TOKEN_LIFE",
    "UNFINISHED", "Attempt", "Attention", "Call", "CallState", "Choice", "Earlier", "GateClosed",
    "Halt", "HangUp", "Mode", "Outcome", "PastCall", "Plan", "Resolution", "Run", "RunState",
    "RunStatus", "Status", "Steering", "Story", "TableSection", "TalkSoFar", "Trouble",
    "UnknownRun", "Upcoming", "activity", "headline", "identity", "in_words", "is_out_of_sight",
    "request_to", "waits_for_an_answer",
]  # fmt: skip
