"""Reported answers that the person confirms after reading the reply."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from muster.engine.scripts import CallSpec, Ending, Report, Turn
from muster.engine.verdicts.judging import judge
from muster.engine.verdicts.verdict import Judgement, Standing, Verdict

_FROM_THE_REPORT = (
    "recording_unannounced", "open_questions", "slots", "contacts", "will_ring_back",
)  # fmt: skip
"""What cannot be judged again from the evidence and a redacted transcript."""


def confirmable(judgement: Judgement) -> tuple[str, ...]:
    """The answers that are only reported, by the names of their facts."""
    return tuple(
        fact.name
        for fact in judgement.facts
        if fact.standing is Standing.REPORTED and not fact.doubt and fact.name != "notes"
    )


def confirm_answers(
    spec: CallSpec,
    judgement: Judgement,
    transcript: Sequence[Turn],
    names: Iterable[str],
    now: datetime,
) -> Judgement:
    """Judge a call again, with these of its reported answers taken as the person's own."""
    confirmed = set(names) & set(confirmable(judgement))
    if not confirmed:
        return judgement
    evidence = judgement.evidence
    confirmed |= {name for name, each in evidence.items() if each.standing is Standing.ENTERED}
    result = {**judgement.answer, **{name: each.value for name, each in evidence.items()}}
    endings = {"cut_off": Ending.FAILED, "taken_over": Ending.TAKEN_OVER}
    ending = endings.get(judgement.reason, Ending.CONNECTED)
    report = Report(ending, result, tuple(transcript), connected=True, entered=frozenset(confirmed))
    again = judge(spec, replace(report, typed_words=judgement.reason == "typed_words"), now)
    again = replace(again, **{name: getattr(judgement, name) for name in _FROM_THE_REPORT})
    # Confirming an answer is no evidence that nothing was ordered.
    if judgement.committed and again.verdict not in (Verdict.FIT, Verdict.MAY_STAND):
        return replace(judgement, facts=again.facts, evidence=again.evidence)
    return replace(again, call_back_at=judgement.call_back_at, do_not_call=judgement.do_not_call)
