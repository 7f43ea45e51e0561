"""What the caller tells about the person, and when."""

from collections.abc import Iterator, Set

from muster.engine.caller.talk import Talk
from muster.engine.listening import CONTACT, Query, Speech, Topic, topics_in

_ABOUT_COVER = frozenset({Topic.INSURER, Topic.INSURANCE})


def facts_for(talk: Talk, query: Query) -> Iterator[str]:
    """Each is given only for that very thing: "which date?" gets no date of birth."""
    for fact in talk.spec.facts:
        if _is_asked_for(talk.dialogue.read(fact.label), query):
            # The answer to an open question is kept under that question.
            key = "answer" if fact.label.endswith("?") else "fact"
            yield talk.say(f"caller.remark.{key}", label=fact.label, value=fact.value.rstrip("."))


def _is_asked_for(label: Speech, query: Query) -> bool:
    topics = topics_in(label)
    if topics & _ABOUT_COVER and query.topics & _ABOUT_COVER:
        # An insurance number is not the insurer.
        return (Topic.REFERENCE in topics) == (Topic.REFERENCE in query.topics)
    return Topic.BIRTH in topics & query.topics or bool(label.stems and label.stems <= query.stems)


def contact_for(talk: Talk, query: Query, upcoming: str) -> list[str] | None:
    """The name comes at once. The rest waits for the read-back, unless the business insists."""
    lines, later = talk.spec.lines, talk.say("caller.remark.details_later")
    if _comes_next(talk, query, upcoming):
        return []
    if not (lines.commit or lines.cancel):
        return [talk.say("caller.remark.no_details")]
    earlier = {topic for each in talk.rounds[:-1] for q in each.queries for topic in q.topics}
    insists = talk.said(later) and earlier & query.topics & CONTACT
    only_the_name = query.topics & CONTACT <= {Topic.NAME, Topic.SPELLING}
    if only_the_name or talk.said(lines.read_back) or lines.cancel or insists:
        return contact_lines(talk, query.topics) or None
    return [later]


def contact_lines(talk: Talk, topics: Set[Topic]) -> list[str]:
    spec = talk.spec
    surname = (spec.name or "").rpartition(" ")[2]
    values = {
        "name": spec.name,
        "spelling": "-".join(filter(str.isalpha, surname.upper())),
        "address": spec.address,
        "phone": spec.callback,
    }
    asked = ((name, value) for name, value in values.items() if value and Topic(name) in topics)
    return [talk.say(f"caller.remark.{name}", value=value) for name, value in asked]


def details_again(talk: Talk) -> str:
    """For a commit line that was not heard, and is never spoken twice."""
    details = contact_lines(talk, CONTACT - {Topic.SPELLING})
    return " ".join([*details, talk.say("caller.remark.got_that")])


def _comes_next(talk: Talk, query: Query, upcoming: str) -> bool:
    """The question about delivery has the street, and that about a booking has its name."""
    if not any(each in upcoming for each in talk.spec.private):
        return False
    if upcoming == talk.spec.lines.commit:
        return True
    if talk.spec.address:
        unheard = query.said.speech.cues.topics.again.within(query.said.speech.text)
        return Topic.ADDRESS in query.topics and (unheard or not talk.said(upcoming))
    return Topic.NAME in query.topics
