"""From a brief to a call spec and an agent's instructions, and the report that comes back."""

from muster.engine.scripts.assignment import Assignment, EarlierTerms, Purpose, assign, day_in
from muster.engine.scripts.build_spec import call_spec
from muster.engine.scripts.call_spec import (
    UNKNOWN,
    CallSpec,
    ConcessionStep,
    ItemLines,
    Limit,
    Point,
    slot_points,
)
from muster.engine.scripts.instructions import (
    LONGEST_HOLD_MINUTES,
    Script,
    write_instructions,
    write_script,
)
from muster.engine.scripts.report import (
    Caption,
    Ending,
    Phase,
    Progress,
    Report,
    Speaker,
    Turn,
    redact_turns,
)
from muster.engine.scripts.result_fields import choices_of, read_claims, result_schema
from muster.engine.scripts.street import street_of
from muster.engine.scripts.terms import Terms, terms_of
from muster.engine.scripts.wording import Voice, in_both

__all__ = [
    "LONGEST_HOLD_MINUTES", "UNKNOWN", "Assignment", "CallSpec", "Caption", "ConcessionStep",
    "EarlierTerms", "Ending", "ItemLines", "Limit", "Phase", "Point", "Progress", "Purpose",
    "Report", "Script", "Speaker", "Terms", "Turn", "Voice", "assign", "call_spec", "choices_of",
    "day_in", "in_both", "read_claims", "redact_turns", "result_schema", "slot_points", "street_of",
    "terms_of", "write_instructions", "write_script",
]  # fmt: skip
