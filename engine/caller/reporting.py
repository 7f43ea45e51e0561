"""What the caller has to show for a call: while it lasts, and once it has ended."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from muster.engine.caller.closing import open_condition
from muster.engine.caller.findings import Findings
from muster.engine.caller.moves import Person
from muster.engine.caller.questions_back import respond
from muster.engine.caller.talk import Talk
from muster.engine.languages import redact
from muster.engine.listening import Said, does_without, nobody_answered, promises_to_ring
from muster.engine.scripts import UNKNOWN, CallSpec, Ending, Report, Turn
from muster.engine.verdicts import Fact, Record, read_contacts

_QUESTION = re.compile(r"(?:[^.!?]|\.(?=\w))+\?")


def settled(spec: CallSpec, turns: Sequence[Turn]) -> tuple[Fact, ...]:
    """The answers that have been heard so far, with their quotes redacted."""
    answers = Findings(Talk(spec, turns, Person())).answers
    asked = (each for each in spec.points if not each.line and not each.items)
    unsaid = {each.name for each in asked if each.name in answers and not answers[each.name].said}
    heard = {name: each for name, each in answers.items() if each.holds and name not in unsaid}
    return Record(spec, heard, turns).facts


def report_of(
    talk: Talk, found: Findings, claims: Mapping[str, str], last_words: str = ""
) -> Report:
    """`claims` say how the call ended."""
    about_the_call = {
        "answered_by": "menu" if nobody_answered(talk.dialogue) else "person",
        "finished": "yes",
        "declined": "no",
        "do_not_call": "no",
        # Whether the business let go of what was ordered is for the person to check.
        "committed": UNKNOWN if talk.has_committed else "no",
    }
    known = about_the_call | _ways_back(talk) | found.claims | dict(claims)
    stands = known["committed"] == "yes"
    unanswered = [talk.words_of(each) for each in _left_open(talk, found, stands)]
    return Report(
        Ending.CONNECTED,
        {field.name: known.get(field.name, UNKNOWN) for field in talk.spec.fields},
        (*talk.turns, *([Turn("agent", last_words)] if last_words else [])),
        connected=True,
        typed_words=bool(talk.typed),
        open_questions=tuple(
            dict.fromkeys(redact(questions_of(each), talk.spec.references) for each in unanswered)
        ),
    )


def _ways_back(talk: Talk) -> dict[str, str]:
    spoken = [each for each in talk.dialogue.business if not each.is_recording]
    contacts = read_contacts(talk.spec, " | ".join(map(talk.words_of, spoken)))
    return {
        "business_contact": " | ".join(contacts) or UNKNOWN,
        "will_ring_back": "yes" if any(map(promises_to_ring, spoken)) else UNKNOWN,
    }


def questions_of(text: str) -> str:
    """A turn without what leads up to its questions."""
    return " ".join(each.strip() for each in _QUESTION.findall(text)) or text


def _left_open(talk: Talk, found: Findings, stands: bool) -> Iterator[Said]:
    say = talk.say
    admissions = (
        say("caller.remark.unknown"),
        say("caller.remark.unknown_now"),
        say("caller.remark.unknown_rest"),
        say("caller.remark.subject", subject=talk.spec.subject),
    )
    left: list[Said] = []
    for round_, following in pairwise(talk.rounds):
        if round_.reply and any(each in following.text for each in admissions):
            left.append(round_.reply)
        asked = say("caller.aside.without") in following.text
        if asked and following.reply and does_without(following.reply):
            left.clear()
    # A shop that has gone on to give every answer did not need to know.
    yield from left if talk.spec.lines.commit or found.assessment.shortfall else ()
    if query := respond(talk).unknown:
        yield query.said
    if talk.spec.lines.commit and not stands and (condition := open_condition(talk, found)):
        yield condition
