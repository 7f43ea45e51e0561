"""Answers that the person types while ringing by hand, or confirms after reading the reply."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from muster.engine.model.errand import FIGURES, Kind
from muster.engine.model.report import Ending, Report, Turn
from muster.engine.model.spec import UNKNOWN, CallSpec, Point, Step
from muster.engine.model.verdict import EnteredCheck, Judgement, Standing, Verdict
from muster.engine.verdicts.answers import Answers
from muster.engine.verdicts.claims import claims_of, read_claim
from muster.engine.verdicts.criteria import Assessment, Shortfall, Weight
from muster.engine.verdicts.dialogue import Dialogue
from muster.engine.verdicts.judging import judge
from muster.locales import Message, message


def check_entered(spec: CallSpec, answers: Mapping[str, str]) -> EnteredCheck:
    """Where a call stands while the person is still on the line."""
    typed = {name: text for name, text in answers.items() if text.strip() not in ("", UNKNOWN)}
    problems = {name: _unreadable(spec, name, text.strip()) for name, text in typed.items()}
    unreadable = {name: why for name, why in problems.items() if why}
    claims = claims_of(spec, {name: typed[name] for name in typed if name not in unreadable})
    names = [step.concession.id for _, step in spec.steps]
    played = names.index(claims["concession"]) + 1 if claims.get("concession") in names else 0
    heard = Answers(Dialogue(spec, ()), claims, claims.keys())
    assessment = Assessment(_without_waivers(spec, names[played:]), heard)
    failures, missing = _sorted_out(spec, assessment.shortfalls, claims)
    check = EnteredCheck(
        unreadable,
        tuple(name for name in missing if name not in unreadable),
        used=tuple(step.concession.id for step in assessment.used),
    )
    if failure := min(failures, key=lambda each: each.weight, default=None):
        steps = (step for point, step in spec.steps[played:] if point.name == failure.field)
        mend = next((step.concession.id for step in steps), None)
        return replace(check, failure=failure.explanation, reason=failure.reason, next_step=mend)
    return check


def _without_waivers(spec: CallSpec, unplayed: Sequence[str]) -> CallSpec:
    """That the terrace is full does not show that there is room indoors. Someone has to ask."""

    def kept(point: Point) -> tuple[Step, ...]:
        return tuple(s for s in point.steps if s.limit or s.concession.id not in unplayed)

    return replace(spec, points=tuple(replace(each, steps=kept(each)) for each in spec.points))


def _sorted_out(
    spec: CallSpec, shortfalls: Sequence[Shortfall], claims: Mapping[str, str]
) -> tuple[list[Shortfall], list[str]]:
    """The failures, and the fields still to ask. A must can wait for its stand-in to be asked."""
    missing = [each.field for each in shortfalls if each.weight is Weight.UNANSWERED]
    failures = [each for each in shortfalls if each.weight is not Weight.UNANSWERED]
    for point in (each for each in spec.points if each.name not in claims):
        if mendable := [each for each in failures if each.field in point.question.instead_of]:
            failures = [each for each in failures if each not in mendable]
            missing.append(point.name)
    return failures, missing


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
    ending = Ending.FAILED if judgement.reason == "cut_off" else Ending.CONNECTED
    report = Report(ending, result, tuple(transcript), connected=True, entered=frozenset(confirmed))
    again = judge(spec, report, now)
    # Confirming an answer is no evidence that nothing was ordered.
    if judgement.committed and again.verdict not in (Verdict.FIT, Verdict.MAY_STAND):
        return replace(judgement, facts=again.facts, evidence=again.evidence)
    return replace(again, call_back_at=judgement.call_back_at, do_not_call=judgement.do_not_call)


def _unreadable(spec: CallSpec, name: str, text: str) -> Message | None:
    field = next((each for each in spec.fields if each.name == name), None)
    if field is None:
        known = [each.name for each in spec.fields]
        return message("verdicts.unreadable.field", name=name[:50], known=known)
    if field.answers:
        fits = text.lower() in field.answers
        return None if fits else message("verdicts.unreadable.choice", answers=list(field.answers))
    point = spec.point(name)
    of_item = {"quantity": Kind.NUMBER, "price": Kind.MONEY}.get(name.rpartition("_")[2])
    kind = point.kind if point else of_item
    if kind is None or kind not in FIGURES:
        return None
    claim = read_claim(spec, kind, text)
    if claim and (len(claim.readings) == 1 or kind is not Kind.MONEY):
        return None
    example = kind if kind in (Kind.MONEY, Kind.DATE, Kind.TIME) else Kind.NUMBER
    return message(f"verdicts.unreadable.{example}")
