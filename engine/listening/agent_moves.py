"""What a sentence of the agent does, by the spec's lines, the brief's values and its own words."""

from collections.abc import Set
from datetime import date
from enum import Enum, auto
from functools import cached_property, lru_cache

from muster.engine.errands import MOMENTS, SPANS, Kind
from muster.engine.languages import Cue, Cues
from muster.engine.listening.speech import Sentence, Speech, read_as, read_speech
from muster.engine.scripts import CallSpec, Point, slot_points
from muster.locales import Language
from muster.locales.translator import catalogue

_ALIKE = 0.6
"""The share of a line's telling words that a sentence must have to be that line."""
_WORD_FOR_WORD = 2.0


class Move(Enum):
    OPEN = auto()
    """Says who is calling, and what for."""
    ASK = auto()
    CONCEDE = auto()
    READ_BACK = auto()
    COMMIT = auto()
    AGREED = auto()
    GIVE_UP = auto()
    WITHDRAW = auto()
    """Takes a request back in its own words."""
    CALL_OFF = auto()
    """Says that nothing is ordered, in the spec's words or close to them."""
    FAREWELL = auto()
    SMALL_TALK = auto()
    ASIDE = auto()
    """Leaves the question at hand, so that the next yes or no is not about it."""
    OTHER = auto()


CLOSING = (Move.READ_BACK, Move.COMMIT, Move.AGREED)
TAKING_BACK = (Move.CALL_OFF, Move.WITHDRAW)
COURTESIES = (Move.FAREWELL, Move.SMALL_TALK)


Match = tuple[Move, tuple[str, ...]]
"""A move, and the names of the points that it is about."""


class LineMatcher:
    """A spec's lines, read as speech so that they compare with what was said."""

    def __init__(self, spec: CallSpec) -> None:
        self.spec = spec

    def read(self, text: str) -> Speech:
        return read_speech(text, self.spec.language, self.spec.today)

    def topic(self, point: Point) -> frozenset[str]:
        """The words that belong to a point."""
        return self.read(". ".join((point.line, self._label(point), *point.values))).stems

    def names(self, stems: Set[str], value: str) -> bool:
        """Whether these words name a value of the brief, if only by half of it."""
        return _share(stems, self.read(value.partition(",")[0]).stems) >= 1 / 2

    def names_the_request(self, speech: Speech) -> bool:
        """Whether it has any value of the brief, or a day or a time."""
        dated = any(each.is_a_moment for each in speech.figures)
        return dated or any(self.names(speech.stems, value) for value in self.spec.values)

    @cached_property
    def moves_a_booking(self) -> bool:
        request = self.read(self.spec.lines.request)
        return request.cues.moving.within(request.text)

    @cached_property
    def cancels(self) -> bool:
        """Whether to cancel something is what the call is for."""
        request = self.read(self.spec.lines.request)
        return request.cues.cancelled.within(request.text)

    def match(self, sentence: Sentence, turn: Speech) -> Match:
        if aside := self._as_aside(sentence):
            return aside
        move = self._by_caller(sentence) or self._by_line(sentence, turn.cues)
        move = move or self._by_deal(sentence, turn.cues)
        if move is None and self._reads_back(sentence, turn):
            move = Move.READ_BACK
        if move is None and self._gives_up(sentence, turn.cues):
            move = Move.GIVE_UP
        return (move, ()) if move else self._question(sentence, turn)

    def _as_aside(self, sentence: Sentence) -> Match | None:
        """The lines that neither ask for a point nor agree, whatever words they have."""
        lines, slots = self.spec.lines, tuple(p.name for p in slot_points(self.spec.points))
        asides = {
            lines.unasked: (Move.OPEN, ()),
            lines.find_out: (Move.SMALL_TALK, ()),
            lines.other_slots: (Move.ASK, slots),
        }
        said = (line for line in asides if self._likeness(sentence, line) >= _WORD_FOR_WORD)
        return next(map(asides.get, said), None)

    def _label(self, point: Point) -> str:
        return str(getattr(point.question.label, self.spec.language))

    def _by_caller(self, sentence: Sentence) -> Move | None:
        """Muster's own caller has set words for whatever is no step of the spec."""
        lines = _caller_lines(self.spec.language, self.spec.today)
        return next((move for start, move in lines if sentence.text.startswith(start)), None)

    def _by_line(self, sentence: Sentence, cues: Cues) -> Move | None:
        lines = self.spec.lines
        fixed = {
            Move.COMMIT: (lines.commit,),
            Move.AGREED: (lines.agreed,),
            Move.CALL_OFF: (lines.not_agreed,),
            Move.OPEN: (lines.opening, lines.opening_recorded, lines.request, lines.cancel),
            Move.READ_BACK: (lines.confirm,),
            Move.GIVE_UP: lines.refusals,
            Move.FAREWELL: (lines.sorry,),
        }
        # "The booking is cancelled" is an ending, however like the commit line it may be.
        if lines.agreed and sentence.text == self.read(lines.agreed).sentences[0].text:
            return Move.AGREED
        move = next((move for move in fixed if self._is_in(sentence, fixed[move], cues)), None)
        # The ending that lets a cascade move on is no line to be loosely like.
        exact = any(sentence.text == own.text for own in self.read(lines.not_agreed).sentences)
        return None if move is Move.CALL_OFF and not exact else move

    def _is_in(self, sentence: Sentence, lines: tuple[str, ...], cues: Cues) -> bool:
        """Whether it is one of these lines' sentences, courtesies apart."""

        def telling(each: Sentence) -> frozenset[str]:
            return each.stems - self.read(_found(cues.farewell, each.text)).stems

        said = telling(sentence)
        return any(
            min(_share(said, telling(own)), _share(telling(own), said)) >= _ALIKE
            and (sentence.negated, sentence.asked) == (own.negated, own.asked)
            for line in lines
            for own in self.read(line).sentences
        )

    def _by_deal(self, sentence: Sentence, cues: Cues) -> Move | None:
        """By the words that any such line has, among them the lines of earlier releases."""
        move = None
        for clause in (each for each in sentence.clauses if not each.asked):
            text = clause.text
            if self._says_only(sentence, text, cues, cues.nothing_ordered):
                move = Move.CALL_OFF
            elif self._says_only(sentence, text, cues, cues.withdrawing):
                own_purpose = self.cancels and cues.cancelled.within(text)
                move = move if own_purpose or move is Move.CALL_OFF else Move.WITHDRAW
            elif cues.committing.within(text) and not clause.negated:
                move = Move.COMMIT
            elif cues.agreed.within(text) and not sentence.negated:
                move = Move.AGREED
        return move

    def _says_only(self, sentence: Sentence, clause: str, cues: Cues, cue: Cue) -> bool:
        """Unlike "no drinks are ordered", "nothing else" and "if it rains, I will cancel"."""
        if not cue.within(clause) or sentence.supposed or cues.harmless.within(clause):
            return False
        return not self.read(cues.deal.pattern.sub("", cue.pattern.sub("", clause))).stems

    def _reads_back(self, sentence: Sentence, turn: Speech) -> bool:
        lines = self.spec.lines
        if not lines.confirm:
            return False
        if lines.read_back and sentence.text.startswith(self.read(lines.read_back).text):
            return True
        # "Can you confirm your address?" reads nothing back.
        detailed = bool(turn.figures) or self.names_the_request(turn)
        return turn.cues.reading_back.within(sentence.text) and (detailed or self.cancels)

    def _gives_up(self, sentence: Sentence, cues: Cues) -> bool:
        return any(cues.giving_up.within(each.text) for each in sentence.clauses if not each.asked)

    def _question(self, sentence: Sentence, turn: Speech) -> Match:
        for point, step in self.spec.steps:
            if self._likeness(sentence, step.line) >= _ALIKE:
                return Move.CONCEDE, (point.name,)
        scores = {point.name: self._score(sentence, point, turn) for point in self.spec.points}
        enough = _WORD_FOR_WORD if max(scores.values(), default=0) >= _WORD_FOR_WORD else _ALIKE
        # One sentence can ask two things. Of two points of a kind, it asks the more alike.
        best: dict[Kind, str] = {}
        for point in sorted(self.spec.points, key=lambda point: -scores[point.name]):
            if scores[point.name] >= enough:
                best.setdefault(point.kind, point.name)
        asked = tuple(name for name in scores if name in best.values())
        return Move.ASK if asked else self._courtesy(sentence, turn.cues), asked

    def _likeness(self, sentence: Sentence, line: str) -> float:
        """How much it has of the most alike sentence of a line."""
        own = self.read(line).sentences
        if any(sentence.text == each.text for each in own):
            return _WORD_FOR_WORD
        return max((_share(sentence.stems, each.stems) for each in own), default=0)

    def _score(self, sentence: Sentence, point: Point, turn: Speech) -> float:
        cues = turn.cues
        lines = [
            point.line,
            *(line for item in point.item_lines for line in (*item.have, item.want)),
        ]
        lines += [self.spec.lines.firm_price] if point.kind is Kind.MONEY else []
        likeness = max(self._likeness(sentence, line) for line in lines)
        named = any(self.names(sentence.stems, value) for value in point.values)
        if likeness >= _WORD_FOR_WORD:
            return likeness
        if point.items and _is_a_quantity(sentence, point):
            return _WORD_FOR_WORD
        # "The job is this: brakes. Do you do that?" names its point before it asks.
        if point.items or (named and not sentence.asked and turn.sentences[-1].asked):
            return _ALIKE if named else 0
        if not point.line or not (sentence.asked or cues.wanting.within(sentence.text)):
            return 0
        # "How long will the delivery take?" does not ask whether they deliver.
        words = (cues.how_much, cues.how_long, cues.how_many, cues.what_day, cues.what_time)
        open_question = any(word.within(sentence.text) for word in words)
        if sentence.asked and not (open_question and point.question.answers):
            label = _share(sentence.stems, self.read(self._label(point)).stems)
            likeness = max(likeness, label, _share(self.topic(point), sentence.stems))
        word = _question_word(point.kind, cues)
        by_kind = sentence.asked and word is not None and word.within(sentence.text)
        return likeness + (_ALIKE if named or by_kind or self._by_figure(sentence, point) else 0)

    def _by_figure(self, sentence: Sentence, point: Point) -> bool:
        """A question with a time in it asks for the time, and one with the day for room on it."""
        figures = [each for clause in sentence.clauses for each in clause.figures if each.marked]
        if point.kind in MOMENTS:
            return point.needed and any(point.kind in each.readings for each in figures)
        on_the_day = any(self.spec.day in each.values(Kind.DATE) for each in figures)
        return on_the_day and point is self.spec.points[0]

    def _courtesy(self, sentence: Sentence, cues: Cues) -> Move:
        if cues.ai.within(sentence.text):
            return Move.OPEN
        if not any(clause.figures for clause in sentence.clauses):
            for cue, move in ((cues.small_talk, Move.SMALL_TALK), (cues.farewell, Move.FAREWELL)):
                rest = self.read(cue.pattern.sub("", sentence.text)).stems
                if cue.within(sentence.text) and len(rest) <= 1:
                    return move
        return Move.OTHER


@lru_cache(maxsize=8)
def _caller_lines(language: Language, today: date) -> tuple[tuple[str, Move], ...]:
    """Each as far as its first placeholder."""
    moves = {"remark": Move.SMALL_TALK, "aside": Move.ASIDE}
    return tuple(
        (read_as(forms[0].partition("{")[0], language, today).text, move)
        for key, forms in catalogue(language, "caller").items()
        if (move := moves.get(key.split(".")[1]))
    )


@lru_cache(maxsize=1024)
def _found(cue: Cue, text: str) -> str:
    """The caller reads the whole call anew for each move, so the same lines come again."""
    return " ".join(word[0] for word in cue.matches(text))


def _is_a_quantity(sentence: Sentence, point: Point) -> bool:
    """It says how many of an item and nothing else, in whichever words."""
    counts = [each.values(Kind.NUMBER) for clause in sentence.clauses for each in clause.figures]
    # "Yes, two" may take an offer.
    takes_a_side = any(each.stance for each in sentence.clauses)
    is_bare = len(counts) == 1 and not (sentence.stems or sentence.asked or takes_a_side)
    return is_bare and any(item.quantity in counts[0] for item in point.items)


def _share(said: Set[str], line: Set[str]) -> float:
    return len(said & line) / len(line) if line else 0


def _question_word(kind: Kind, cues: Cues) -> Cue | None:
    by_kind = {
        **dict.fromkeys(SPANS, cues.how_long),
        Kind.MONEY: cues.how_much,
        Kind.NUMBER: cues.how_many,
        Kind.DATE: cues.what_day,
        Kind.TIME: cues.what_time,
    }
    return by_kind.get(kind)
