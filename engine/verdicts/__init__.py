"""From a report to evidence, a verdict and a ranking. All pure."""

from muster.engine.verdicts.answers import Answers
from muster.engine.verdicts.business_contacts import read_contacts
from muster.engine.verdicts.claims import claims_of, read_claim
from muster.engine.verdicts.confirming import confirm_answers, confirmable
from muster.engine.verdicts.criteria import Assessment, Shortfall, Weight
from muster.engine.verdicts.facts import Record
from muster.engine.verdicts.judging import judge
from muster.engine.verdicts.ranking import best, closest, rank, tally
from muster.engine.verdicts.slots import read_slots
from muster.engine.verdicts.verdict import (
    Evidence,
    Fact,
    Judgement,
    Slot,
    Standing,
    Verdict,
    verdict_label,
)

__all__ = [
    "Answers", "Assessment", "Evidence", "Fact", "Judgement", "Record", "Shortfall", "Slot",
    "Standing", "Verdict", "Weight", "best", "claims_of", "closest", "confirm_answers",
    "confirmable", "judge", "rank", "read_claim", "read_contacts", "read_slots", "tally",
    "verdict_label",
]  # fmt: skip
