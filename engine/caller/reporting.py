"""What the caller has to show for a call: while it lasts, and once it has ended."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from muster.engine.caller.closing import cash_only, open_condition
from muster.engine.caller.findings import Findings
from muster.engine.caller.moves import Person
from muster.engine.caller.questions_back import respond
from muster.engine.caller.talk import Round, Talk
from muster.engine.listening import Said, does_without, nobody_answered, promises_to_ring
from muster.engine.scripts import UNKNOWN, CallSpec, Ending, Report, Turn
from muster.engine.verdicts import Fact, Record, read_contacts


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
    return Report(
        Ending.CONNECTED,
        {field.name: known.get(field.name, UNKNOWN) for field in talk.spec.fields},
        (*talk.turns, *([Turn("agent", last_words)] if last_words else [])),
        connected=True,
        typed_words=bool(talk.typed),
        open_questions=tuple(dict.fromkeys(_left_open(talk, found, stands))),
    )


def _ways_back(talk: Talk) -> dict[str, str]:
    spoken = [each for each in talk.dialogue.business if not each.is_recording]
    contacts = read_contacts(talk.spec, " | ".join(map(talk.words_of, spoken)))
    return {
        "business_contact": " | ".join(contacts) or UNKNOWN,
        "will_ring_back": "yes" if any(map(promises_to_ring, spoken)) else UNKNOWN,
    }


def _left_open(talk: Talk, found: Findings, stands: bool) -> Iterator[str]:
    commits = talk.spec.lines.commit
    # A shop that has gone on to give every answer did not need to know.
    if commits or found.assessment.shortfall:
        yield from (talk.quote(each, whole=False) for each in _unanswered(talk))
    if query := respond(talk).unknown:
        yield talk.quote(query.said, whole=False)
    conditions = (None if stands else open_condition(talk, found), cash_only(talk))
    yield from (talk.quote(each, whole=True) for each in conditions if each and commits)


def _unanswered(talk: Talk) -> Iterator[Said]:
    """What the caller could not answer or passed over, unless the business has let it go."""
    admissions = [talk.say(f"caller.remark.unknown{each}") for each in ("", "_now", "_rest")]
    left: list[Said] = []
    for round_, following in pairwise(talk.rounds):
        if round_.reply and any(each in following.text for each in admissions):
            left.append(round_.reply)
        elif round_.queries and not following.typed:
            yield from _passed_over(talk, following)
        lets_go = following.reply and does_without(following.reply)
        left = [] if lets_go and following.text.endswith(talk.ways_on) else left
    yield from left


def _passed_over(talk: Talk, following: Round) -> Iterator[Said]:
    """Going on to the order answers "What would you like?", and not "Any allergies?"."""
    then = Talk(talk.spec, talk.turns[: following.index], Person())
    query = respond(then, following.text).unknown
    counts = tuple(line.want for point in talk.spec.points for line in point.item_lines)
    if query and not (query.asks_what or following.text.endswith(counts)):
        yield query.said
