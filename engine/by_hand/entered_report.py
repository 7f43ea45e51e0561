"""From what the person typed to a report, and back into the form."""

from collections.abc import Mapping
from datetime import datetime
from zoneinfo import ZoneInfo

from muster.discovery import one_line
from muster.engine.by_hand.entered import check_entered
from muster.engine.errands import Kind
from muster.engine.listening import call_back_time
from muster.engine.runs import Call
from muster.engine.scripts import CallSpec, Ending, Report
from muster.locales import BadInput, message

MOST_ANSWER_CHARACTERS = 400
NOT_REACHED = ("no_answer", "busy", "voicemail")
_TALKED = {"answered_by": "person", "finished": "yes"}


def known_answers(spec: CallSpec, answers: Mapping[str, str]) -> dict[str, str]:
    """The answers that were given. One for a field that this call lacks is a slip of the pen."""
    names = [field.name for field in spec.fields]
    given = {name: value.strip() for name, value in answers.items() if value.strip()}
    for name, value in given.items():
        if name not in names:
            raise BadInput.in_fields({name: message("hand.no_field", name=name[:80], known=names)})
        if len(value) > MOST_ANSWER_CHARACTERS:
            raise BadInput.in_fields({name: message("hand.too_long", most=MOST_ANSWER_CHARACTERS)})
    return {name: text for name, value in given.items() if (text := _storable(value))}


def entered_report(answers: Mapping[str, str]) -> Report:
    """What the person entered, by result field. It has no transcript, and needs none."""
    result = {**_TALKED, **answers}
    return Report(Ending.CONNECTED, result, connected=True, entered=frozenset(result))


def not_reached_report(how: str) -> Report:
    if how not in NOT_REACHED:
        raise BadInput(message("run.no_such_choice"))
    machine = {"answered_by": "voicemail", "finished": "no", "committed": "no"}
    return entered_report(machine) if how == "voicemail" else Report(Ending(how))


def checked_report(spec: CallSpec, answers: Mapping[str, str], call: Call) -> Report:
    """`call` has the time at which it was made and, for a correction, its earlier verdict."""
    given = known_answers(spec, answers)
    check = check_entered(spec, given)
    if check.unreadable:
        raise BadInput.in_fields(check.unreadable)
    _check_call_back(spec, given, call.started_at)
    came_to_nothing = check.failure or _was_sent_away(given, fits=check.fits)
    before = as_entered(spec, call)
    dropped = [name for name in check.missing if name in before and name not in answers]
    if dropped and not came_to_nothing:
        also = [f"{name}={before[name]}" for name in dropped]
        raise BadInput.in_fields({dropped[0]: message("hand.correct_in_full", also=also)})
    agreed_before = call.judgement is not None and call.judgement.may_have_agreed
    if spec.can_commit and "committed" not in given:
        # Where everything fits, the person has probably ordered, and a guess could order again.
        if agreed_before or not came_to_nothing:
            raise BadInput.in_fields({"committed": message("hand.say_if_agreed")})
        given["committed"] = "no"
    if check.used:
        given.setdefault("concession", check.used[-1])
    return entered_report(given)


def as_entered(spec: CallSpec, call: Call) -> dict[str, str]:
    """What was recorded, such that it reads the same when it is entered again."""
    judgement, result = call.judgement, call.report and call.report.result
    if not (judgement and result):
        return {}
    answers = {name: str(text) for name, text in result.items() if _TALKED.get(name) != text}
    for name in answers.keys() & judgement.evidence.keys():
        if (point := spec.point(name)) and point.kind not in (Kind.TEXT, Kind.MONEY):
            answers[name] = judgement.evidence[name].value
    if judgement.call_back_at:
        answers["call_back_at"] = f"{judgement.call_back_at:%Y-%m-%d %H:%M}"
    if judgement.contacts and "business_contact" in answers:
        # The stored report is redacted.
        answers["business_contact"] = "; ".join(each.value for each in judgement.contacts)
    return answers


def _check_call_back(spec: CallSpec, given: Mapping[str, str], rung_at: datetime) -> None:
    typed = given.get("call_back_at", "unknown")
    if typed != "unknown" and not call_back_time(
        spec, typed, rung_at.astimezone(ZoneInfo(spec.zone))
    ):
        raise BadInput.in_fields({"call_back_at": message("hand.unreadable_call_back")})


def _was_sent_away(answers: Mapping[str, str], *, fits: bool) -> bool:
    put_off = answers.get("call_back_at", "unknown") != "unknown" and not fits
    machine = answers.get("answered_by", "person") != "person"
    return put_off or machine or answers.get("declined") == "yes"


def _storable(text: str) -> str:
    """A terminal in another encoding sends characters that no database or JSON takes."""
    return "\n".join(one_line(line, MOST_ANSWER_CHARACTERS) for line in text.splitlines()).strip()
