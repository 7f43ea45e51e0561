"""What the business asks of the caller, or tells it to do."""

import re
from collections.abc import Set
from dataclasses import dataclass
from enum import StrEnum, auto

from muster.engine.errands import MOMENTS, Kind
from muster.engine.languages import Cue, Cues
from muster.engine.listening.dialogue import Said
from muster.engine.listening.speech import Sentence, Speech, Stance


class Topic(StrEnum):
    """Each has the cue of its name in `languages.Topics`."""

    PRESENCE = auto()
    CALLER = auto()
    NAME = auto()
    SPELLING = auto()
    PHONE = auto()
    ADDRESS = auto()
    BIRTH = auto()
    INSURER = auto()
    INSURANCE = auto()
    REFERENCE = auto()
    BUDGET = auto()
    PAYMENT = auto()
    HANDOVER = auto()
    MORE = auto()
    OFFER = auto()
    INVITATION = auto()


CONTACT = frozenset({Topic.NAME, Topic.SPELLING, Topic.PHONE, Topic.ADDRESS})
PERSONAL = CONTACT | {Topic.BIRTH, Topic.INSURER}
_PART_OF_THE_DAY = Cue("AM|PM")


@dataclass(frozen=True, slots=True)
class Query:
    said: Said
    topics: frozenset[Topic]
    kinds: frozenset[Kind]
    """The figures that it asks for, as "when?" does for a day and a time."""
    stems: frozenset[str]
    proposes: bool
    """It puts a figure forward, as "would half past seven do?" does."""
    is_choice: bool
    thing: frozenset[str]
    """The stem of "size" in "what size?", unless a topic or a kind already says what is meant."""
    asks_what: bool
    """It opens with "what" and names no such thing, so it may just ask what is wanted."""
    demands: bool
    """As "Can I take an e-mail address?" does, which only sounds like an offer."""
    waits: bool
    """The speaker did not go on to settle the matter, as after a question to themselves."""


def hear_queries(said: Said) -> list[Query]:
    found = (_query(said, n, each) for n, each in enumerate(said.speech.sentences))
    return [each for each in found if each]


def topics_in(speech: Speech, text: str | None = None) -> frozenset[Topic]:
    cues = speech.cues.topics
    return frozenset(each for each in Topic if getattr(cues, each).within(text or speech.text))


def asks_to_repeat(said: Said) -> bool:
    """Whether it asks for the last words again, and not for one detail of them."""
    speech = said.speech
    unheard = any(speech.cues.topics.again.within(each.text) for each in speech.sentences)
    answers = any(each.figures for each in speech.statements) or speech.stance() is Stance.YES
    return unheard and not answers and topics_in(speech).isdisjoint({Topic.CALLER, *PERSONAL})


def asks_to_call_later(said: Said) -> bool:
    cue, speech = said.speech.cues.topics.call_later, said.speech
    meant = [each for each in speech.sentences if not each.supposed and cue.within(each.text)]
    # After a yes it is a pleasantry, unless it is put as a question.
    return any(each.asked or speech.stance() is not Stance.YES for each in meant)


def time_to_ring(said: Said) -> str | None:
    """The last time that a turn names, as a report has it for `call_back_at`."""
    figures = [
        figure for each in said.speech.clauses if not each.negated for figure in each.figures
    ]
    days = [f"{day}T" for each in figures for day in each.values(Kind.DATE)[:1]] or [""]
    for figure in reversed(figures):
        if figure.marked and (minutes := figure.values(Kind.MINUTES)):
            return f"in {minutes[0]} minutes"
        if times := figure.low.get(Kind.TIME) or figure.values(Kind.TIME):
            return f"{days[-1]}{times[0]:%H:%M}"
    return None


def promises_to_ring(said: Said) -> bool:
    meant = (each for each in said.speech.statements if not (each.negated or each.supposed))
    return any(said.speech.cues.topics.rings_back.within(each.text) for each in meant)


def will_not_talk(said: Said) -> bool:
    """Unlike "I have never talked to a robot, go on then"."""
    speech = said.speech
    refuses = any(speech.cues.topics.not_with_you.within(each.text) for each in speech.sentences)
    relents = any(each.stance is Stance.YES or each.asked for each in speech.clauses[-1:])
    return refuses and not (relents or speech.cues.topics.contrast.within(speech.clauses[-1].text))


def _query(said: Said, number: int, sentence: Sentence) -> Query | None:
    speech, cues = said.speech, said.speech.cues
    # "What we can do is Friday." opens like a question, and a recogniser may write no marks at all.
    if sentence.asked and (not sentence.text.endswith((".", "!")) or _asks_which(sentence, cues)):
        text = _question_in(speech, sentence)
        demand = _demand_in(sentence, cues)
        topics = topics_in(speech, text) | (topics_in(speech, demand or text) & PERSONAL)
    else:
        text = _demand_in(sentence, cues)
        if not (text and (topics := topics_in(speech, text) & PERSONAL)):
            return None
    words = {Kind.NUMBER: cues.how_many, Kind.DATE: cues.what_day, Kind.TIME: cues.what_time}
    clauses = [each for each in sentence.clauses if each.text in text]
    later = (e for each in speech.sentences[number + 1 :] if not each.asked for e in each.clauses)
    is_choice = any(cues.either.opens(each.text) for each in clauses[1:])
    figures = (figure for each in sentence.clauses for figure in each.figures)
    names_a_slot = any(each.marked and MOMENTS & {*each.readings} for each in figures)
    kinds = frozenset(kind for kind, cue in words.items() if cue.within(text))
    stems = frozenset(stem for each in clauses for stem in each.subject)
    if is_choice and _PART_OF_THE_DAY.within(text):
        kinds |= {Kind.TIME}
    if _completes_the_street(said, topics, kinds, stems):
        topics, kinds = topics | {Topic.ADDRESS}, frozenset()
    thing = stems & {_thing(each, cues) for each in cues.topics.which.matches(text) if not kinds}
    return Query(
        said,
        topics,
        kinds,
        stems,
        proposes=names_a_slot or (any(map(str.isdigit, text)) and not is_choice),
        is_choice=is_choice,
        thing=thing,
        asks_what=cues.topics.what.within(text) and not thing,
        demands=topics == {Topic.OFFER} and _demands(text, cues),
        waits=not any(each.stance or (each.figures and not is_choice) for each in later),
    )


def _asks_which(sentence: Sentence, cues: Cues) -> bool:
    """As "Which floor." does, whatever mark a recogniser has put after it."""
    last = sentence.clauses[-1]
    named = (_thing(each, cues) for each in cues.topics.which.matches(last.text))
    return cues.how_many.opens(last.text) or (last.asked and not last.subject.isdisjoint(named))


def _demands(text: str, cues: Cues) -> bool:
    offer = next(cues.topics.offer.matches(text))
    return cues.topics.needing.opens(text[offer.end() :]) and not cues.deal.within(text)


def _thing(match: re.Match[str], cues: Cues) -> str:
    word = next(filter(None, match.groups()))
    known = (getattr(cues.topics, each) for each in Topic)
    is_known = cues.deal.within(word) or any(each.within(match[0]) for each in known)
    return "" if is_known else word[:5]


def _completes_the_street(
    said: Said, topics: Set[Topic], kinds: Set[Kind], stems: Set[str]
) -> bool:
    """As "Number?" does after the question whether they deliver there."""
    asked = said.prompt.speech if said.prompt else None
    if not (asked and asked.asks and Topic.HANDOVER in topics_in(asked)):
        return False
    if Kind.NUMBER in kinds:
        return bool(stems) and stems <= asked.stems
    return topics == {Topic.REFERENCE} and len(stems) == 1


def _demand_in(sentence: Sentence, cues: Cues) -> str:
    """As in "Your name, please" and "I cannot book it without a name"."""
    stated = " ".join(each.text for each in sentence.clauses if not each.negated)
    cannot = cues.negation.within(sentence.text) and cues.topics.without.within(sentence.text)
    if not (cannot or cues.topics.needing.within(stated)):
        return ""
    # "The birthday can wait, but I need a name" asks for one thing.
    rest = cues.topics.contrast.pattern.split(sentence.text)[-1]
    is_the_demand = cues.topics.needing.within(rest) and not cannot
    return rest if is_the_demand and cues.topics.name.within(rest) else sentence.text


def _question_in(speech: Speech, sentence: Sentence) -> str:
    """Without what leads up to it: "We deliver there, anything else?" is not about delivery."""
    first = next(each for each in sentence.clauses if each.asked)
    start = sentence.text.rfind(", ", 0, sentence.text.rfind(first.text)) + 1
    is_tag = not any(each.subject for each in sentence.clauses if each.asked)
    # "Any drinks, salad?" and "A phone number, though?"
    is_tag |= not (speech.cues.asking.opens(first.text) or topics_in(speech, sentence.text[start:]))
    is_whole = is_tag and not any(each.stance or each.figures for each in sentence.clauses)
    return sentence.text if is_whole else sentence.text[start:].lstrip()
