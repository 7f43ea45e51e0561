"""One turn of speech, taken apart into sentences and clauses that say yes, no or neither."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from functools import lru_cache

from muster.discovery import words
from muster.engine.errands import Kind
from muster.engine.languages import Cue, Cues, is_number, rules_for
from muster.engine.listening.figures import Figure, find_figures
from muster.engine.scripts import CallSpec
from muster.locales import LANGUAGES, Language

_SENTENCE = re.compile(r"(?:[^.!?]|\.(?=\w))+[.!?]*")
_COMMA = re.compile(r"[,;:](?!\d)| - ")
_LONG_PIECE = re.compile(r"\S.{0,1999}(?= |$)|\S{1,2000}")
_PIECE = re.compile(r"\S.{0,299}(?= |$)|\S{1,300}")
"""Long turns and long sentences are read in pieces, which keeps every rule linear in time."""
_STEM = 5


class Stance(Enum):
    YES = auto()
    NO = auto()
    GUESS = auto()
    WAIT = auto()


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    sentence: int
    """Which of the turn's sentences it is in."""
    figures: tuple[Figure, ...]
    asked: bool
    stance: Stance | None
    negated: bool
    supposed: bool
    """It is a condition, or follows from one."""
    subject: frozenset[str]
    """The stems of the words that say what it is about."""

    @property
    def has_content(self) -> bool:
        return bool(self.subject or self.figures or self.months)

    @property
    def months(self) -> list[int]:
        return [int(each) for each in re.findall(r"\bM(\d+)", self.text)]

    def is_about(self, topic: Set[str]) -> bool:
        """It names the topic, or nothing else."""
        return not self.subject or not self.subject.isdisjoint(topic)


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    clauses: tuple[Clause, ...]
    stems: frozenset[str]
    """Of all but the common words."""

    @property
    def asked(self) -> bool:
        return any(clause.asked for clause in self.clauses)

    @property
    def supposed(self) -> bool:
        return any(clause.supposed for clause in self.clauses)

    @property
    def negated(self) -> bool:
        return any(clause.negated for clause in self.clauses)


@dataclass(frozen=True, slots=True)
class Speech:
    """What one turn says, in the shared notation."""

    text: str
    cues: Cues
    sentences: tuple[Sentence, ...]
    clauses: tuple[Clause, ...]
    stems: frozenset[str]

    @property
    def statements(self) -> list[Clause]:
        return [clause for clause in self.clauses if not clause.asked]

    @property
    def figures(self) -> list[Figure]:
        return [figure for clause in self.clauses for figure in clause.figures]

    @property
    def asked_figures(self) -> list[Figure]:
        asked = (clause for each in self.sentences if each.asked for clause in each.clauses)
        return [figure for clause in asked for figure in clause.figures]

    @property
    def takes_back(self) -> bool:
        return self.corrects or any(clause.negated for clause in self.clauses)

    @property
    def asks(self) -> bool:
        return any(clause.asked for clause in self.clauses)

    @property
    def corrects(self) -> bool:
        return self.cues.correction.within(self.text)

    @property
    def has_second_thoughts(self) -> bool:
        return self.corrects or self.cues.no.within(self.text)

    @property
    def is_unfinished(self) -> bool:
        """As "yes, but" is, where the rest is still to come."""
        return self.cues.topics.leading_on.closes(self.text.rstrip(" .,-"))

    @property
    def is_recording(self) -> bool:
        return self.cues.recording.within(self.text)

    def is_only(self, cue: Cue) -> bool:
        """Whether it has words of this class, and says nothing besides."""
        rest = _stems(cue.pattern.sub("", self.text), self.cues)
        return cue.within(self.text) and not (rest or self.figures)

    def has(self, kind: Kind) -> bool:
        return any(kind in figure.readings for figure in self.figures)

    def _needs_a_reply(self, clause: Clause) -> bool:
        """Unlike "okay?" or a question to a colleague, either of which may follow "one moment"."""
        cues, topics = self.cues, self.cues.topics
        about = (topics.caller, topics.name, topics.address, topics.birth, topics.insurance)
        asks = (*about, topics.which, cues.what_day, cues.what_time, cues.how_many)
        return clause.asked and any(each.within(clause.text) for each in asks)

    def stance(self, topic: Set[str] = frozenset()) -> Stance | None:
        """How it answers a question on this topic. None if that is unclear.

        The last clause on the topic decides, or else the first that takes a side.
        """
        sided = [clause for clause in self.clauses if clause.stance]
        telling = (e for e in self.clauses[::-1] if e.stance or e.figures or self._needs_a_reply(e))
        last = next(telling, None)
        if last and last.stance is Stance.WAIT and not last.figures:
            return Stance.WAIT
        sided = [clause for clause in sided if clause.stance is not Stance.WAIT]
        if not sided:
            return None
        guesses = [each for each in sided if each.stance is Stance.GUESS]
        decisive = next((e for e in reversed(sided) if e.is_about(topic)), (guesses or sided)[0])
        position = sided.index(decisive)
        earlier, later = sided[:position], sided[position + 1 :]
        if decisive.stance is Stance.NO:
            # "Yes, but not the large one" may or may not be about what was asked.
            yes_first = any(each.stance is Stance.YES for each in earlier)
            lacking = decisive.subject & topic or self.cues.unavailable.within(decisive.text)
            meant = (lacking or self.has_second_thoughts) and len(decisive.subject - topic) <= 1
            return None if yes_first and not meant else Stance.NO
        if decisive.stance is Stance.YES:
            if any(each.stance is Stance.GUESS for each in (*earlier[-1:], *later)):
                return Stance.GUESS
            if any(self.cues.unavailable.within(each.text) for each in later):
                return None
        return decisive.stance


@lru_cache(maxsize=1024)
def read_speech(text: str, expected: Language, today: date) -> Speech:
    return read_as(text, _language_of(text, expected), today)


@lru_cache(maxsize=1024)
def read_as(text: str, language: Language, today: date) -> Speech:
    rules = rules_for(language)
    written = " ".join(map(rules.notation.write, _LONG_PIECE.findall(" ".join(text.split()))))
    pieces = (piece for each in _SENTENCE.findall(written) for piece in _PIECE.findall(each))
    spoken = (piece for piece in pieces if any(map(str.isalnum, piece)))
    sentences = tuple(_sentence(text, n, rules.cues, today) for n, text in enumerate(spoken))
    clauses = tuple(clause for sentence in sentences for clause in sentence.clauses)
    stems = frozenset(stem for sentence in sentences for stem in sentence.stems)
    return Speech(written, rules.cues, sentences, clauses, stems)


def _language_of(text: str, expected: Language) -> Language:
    """A business may answer in another language than that of the call."""
    said = words(text[:300])

    def known(language: Language) -> int:
        common = rules_for(language).cues.common
        return sum(word in common or is_number(word, language) for word in said)

    return max((expected, *LANGUAGES), key=known)


def _stems(text: str, cues: Cues) -> frozenset[str]:
    spoken = re.findall(r"(?<!\w)[^\W\dA-Z_]{2,}", text)
    return frozenset(word[:_STEM] for word in spoken if word not in cues.common)


def _sentence(text: str, number: int, cues: Cues, today: date) -> Sentence:
    figures = find_figures(text, today)
    spans = list(_clause_spans(text, figures, cues))
    clauses: list[Clause] = []
    asking = follows_condition = False
    for start, end in spans:
        said = text[start:end].rstrip(" .!?,;:")
        asking = asking or cues.asking.opens(said)
        asked = asking or (end == spans[-1][1] and text.endswith("?"))
        is_condition = cues.condition.opens(said)
        stance, negated, subject = _meaning(said, cues)
        if is_condition or (follows_condition and stance is Stance.NO):
            stance, negated = None, False
        inside = tuple(
            replace(each, start=each.start - start, end=each.end - start)
            for each in figures
            if start <= each.start < end
        )
        supposed, follows_condition = is_condition or follows_condition, is_condition
        stance = None if asked and not (stance is Stance.WAIT and asking) else stance
        clauses.append(Clause(said, number, inside, asked, stance, negated, supposed, subject))
    return Sentence(text, tuple(clauses), _stems(text, cues))


def _clause_spans(text: str, figures: list[Figure], cues: Cues) -> Iterator[tuple[int, int]]:
    conditions = (cues.topics.cash_only, cues.topics.time_limit)
    idioms = (cues.harmless, cues.no_problem, cues.hedge, *conditions)
    whole = [match.span() for cue in idioms for match in cue.matches(text)]
    whole += [(each.start, each.end) for each in figures]
    cuts = {match.end() for match in _COMMA.finditer(text)}
    cuts |= {match.start() for match in cues.clause_start.matches(text)}
    # "yes which floor", where a recogniser writes no commas.
    asks = (cues.topics.which, cues.how_many)
    starts = (match.start() for cue in asks for match in cue.matches(text))
    cuts |= {each for each in starts if cues.yes.closes(text[:each])}
    start = 0
    for cut in (*sorted(cuts), len(text)):
        said = text[start:cut]
        if any(first < cut < last for first, last in whole) or not any(map(str.isalnum, said)):
            continue
        yield start + len(said) - len(said.lstrip()), cut
        start = cut


def _meaning(text: str, cues: Cues) -> tuple[Stance | None, bool, frozenset[str]]:
    """A clause's stance, whether it is negated, and its subject. "Never full" is not negated."""
    meant, relieved = cues.no_problem.pattern.subn("", cues.harmless.pattern.sub("", text))
    negation, lacking = cues.negation.within(meant), cues.unavailable.within(meant)
    stance = None
    if cues.guess.within(meant) and not lacking:
        stance = Stance.GUESS
    elif negation != lacking:
        stance = Stance.NO
    elif cues.wait.within(meant):
        stance = Stance.WAIT
    elif cues.no.within(meant):
        stance = Stance.NO
    elif relieved or negation or cues.yes.within(meant) or cues.booked.within(meant):
        stance = None if cues.only.within(meant) else Stance.YES
    for cue in (cues.unavailable, cues.negation, cues.no, cues.guess, cues.yes, cues.hedge):
        meant = cue.pattern.sub("", meant)
    return stance, negation != lacking, _stems(meant, cues)


def in_any_language(text: str, spec: CallSpec) -> Speech:
    """A claim is too short to show its language, so it is read in the one that finds the most."""
    readings = (read_as(text, language, spec.today) for language in (spec.language, *LANGUAGES))
    return max(readings, key=lambda speech: [each.marked for each in speech.figures[:1]])
