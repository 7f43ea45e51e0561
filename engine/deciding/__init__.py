"""What to say on a call and what to make of it. Everything here is pure."""

from muster.engine.deciding.assignment import Assignment, Purpose, can_book
from muster.engine.deciding.authority import Authority, describe
from muster.engine.deciding.identity import Identity, identity
from muster.engine.deciding.judging import judge, verdict_label
from muster.engine.deciding.ranking import Section, best, closest, rank, tally
from muster.engine.deciding.script import Script, write_script

__all__ = [
    "Assignment",
    "Authority",
    "Identity",
    "Purpose",
    "Script",
    "Section",
    "best",
    "can_book",
    "closest",
    "describe",
    "identity",
    "judge",
    "rank",
    "tally",
    "verdict_label",
    "write_script",
]
